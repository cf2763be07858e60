twintrack_library(app PUBLIC engine_workflow widgets PRIVATE CLI11::CLI11)
twintrack_use_qt(app)

file(GLOB look CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(app look BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${look})
qt_add_resources(app rig_demo BASE ${PROJECT_SOURCE_DIR}/datasets PREFIX /
    FILES ${PROJECT_SOURCE_DIR}/datasets/tyre-rig/simulated-rig.csv)

find_program(LRELEASE lrelease PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NO_DEFAULT_PATH REQUIRED)
set(korean ${PROJECT_SOURCE_DIR}/translations/twintrack_ko.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/twintrack_ko.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${korean} COMMAND ${LRELEASE} -silent ${korean} -qm ${compiled})
qt_add_resources(app korean BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${korean})
qt_add_resources(app compiled_korean BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled})

add_executable(twintrack main.cpp)
target_link_libraries(twintrack PRIVATE app)
add_dependencies(twintrack twintrack-runner learning)
