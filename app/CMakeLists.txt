twintrack_library(app PUBLIC engine_workflow CLI11::CLI11)

add_executable(twintrack main.cpp)
target_link_libraries(twintrack PRIVATE app)
