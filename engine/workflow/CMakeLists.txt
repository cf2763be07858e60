twintrack_library(engine_workflow PUBLIC engine_project engine_formats PRIVATE engine_estimation ${CMAKE_DL_LIBS})

file(GLOB profiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/profiles/*.json)
target_link_libraries(engine_workflow PRIVATE Qt6::Core)
qt_add_resources(engine_workflow profiles PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${profiles})

file(GLOB demo CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/datasets/demo/*.csv ${PROJECT_SOURCE_DIR}/datasets/demo/*.json)
qt_add_resources(engine_workflow demo PREFIX / BASE ${PROJECT_SOURCE_DIR}/datasets FILES ${demo})

file(GLOB bumper CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/datasets/bumper-car/*.csv ${PROJECT_SOURCE_DIR}/datasets/bumper-car/*.json)
qt_add_resources(engine_workflow bumper_car PREFIX / BASE ${PROJECT_SOURCE_DIR}/datasets FILES ${bumper})

# An exported model is made of the engine's own lines.
file(GLOB steps CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/vehicle/lab/step/*.h)
qt_add_resources(engine_workflow model_steps PREFIX / BASE ${PROJECT_SOURCE_DIR}
    FILES ${steps} ${PROJECT_SOURCE_DIR}/engine/core/numbers/scalar.h)
