find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
target_link_libraries(benchmarks PRIVATE engine_workflow engine_estimation test_support benchmark::benchmark_main)

add_executable(simulator_runs EXCLUDE_FROM_ALL simulator_runs/main.cpp simulator_runs/problems.cpp simulator_runs/rivals.cpp)
target_link_libraries(simulator_runs PRIVATE engine_workflow engine_estimation)
add_dependencies(simulator_runs twintrack-runner learning)

add_executable(window_benchmark EXCLUDE_FROM_ALL window/window_benchmark.cpp)
twintrack_use_qt(window_benchmark)
target_link_libraries(window_benchmark PRIVATE test_qt_main test_support app)
add_dependencies(window_benchmark learning)
