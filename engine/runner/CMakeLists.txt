add_executable(twintrack-runner fmu_instance.cpp fmu_run.cpp main.cpp supervise.cpp)
target_link_libraries(twintrack-runner PRIVATE engine_simulation engine_formats Qt6::Core ${CMAKE_DL_LIBS})
