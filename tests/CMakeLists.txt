find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_subdirectory(support)
add_subdirectory(qt_main)
add_subdirectory(benchmarks)

foreach(folder core log formats vehicle simulation evaluation estimation learning sheets project workflow)
    twintrack_gtest(engine/${folder} engine_${folder})
endforeach()

twintrack_qttest(widgets widgets)
twintrack_qttest(app app)
add_test(NAME test_install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/install_test ${PROJECT_BINARY_DIR})
if(TWINTRACK_FUZZ)
    add_subdirectory(fuzz)
elseif(TWINTRACK_LINT)
    add_library(fuzz_source OBJECT fuzz/fuzz.cpp)
    target_compile_definitions(fuzz_source PRIVATE FUZZED_PARSER=parserDelimited)
    target_link_libraries(fuzz_source PRIVATE engine_formats)
endif()
add_dependencies(test_app twintrack) # the commands are tested through the program itself
