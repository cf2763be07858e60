# What every target that shares the precompiled header must have in common.
add_library(qt_options INTERFACE)
target_link_libraries(qt_options INTERFACE engine_core Qt6::Widgets Qt6::PrintSupport Qt6::Svg)
target_compile_options(qt_options INTERFACE -fPIC $<$<CONFIG:Release>:-O1>) # the window's own code is seldom the slow part

twintrack_library(widgets PUBLIC engine_log Qt6::Widgets PRIVATE QCustomPlotQt6::QCustomPlotQt6)
twintrack_use_qt(widgets)
set_source_files_properties(envelope.cpp outline.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2> SKIP_PRECOMPILE_HEADERS ON) # these walk the samples
