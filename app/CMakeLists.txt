twintrack_library(app PUBLIC engine_workflow widgets PRIVATE CLI11::CLI11)
twintrack_use_qt(app)

file(GLOB look CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(app look BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${look})
qt_add_resources(app rig_demo BASE ${PROJECT_SOURCE_DIR}/datasets PREFIX /
    FILES ${PROJECT_SOURCE_DIR}/datasets/tyre-rig/simulated-rig.csv)

add_executable(twintrack main.cpp)
target_link_libraries(twintrack PRIVATE app)
