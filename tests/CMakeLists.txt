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
if(TWINTRACK_FUZZ)
    add_subdirectory(fuzz)
endif()
add_dependencies(test_app twintrack) # the commands are tested through the program itself
