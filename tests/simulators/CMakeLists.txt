# A small vehicle as other people's simulators come: as a command, and as the library of an FMU.
add_executable(toy_command toy_command.cpp)
target_link_libraries(toy_command PRIVATE twintrack_options nlohmann_json::nlohmann_json)

add_library(toy_fmu MODULE toy_fmu.cpp)
target_link_libraries(toy_fmu PRIVATE twintrack_options)
set_target_properties(toy_fmu PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

add_custom_target(toy_simulators DEPENDS toy_command toy_fmu twintrack-runner)
