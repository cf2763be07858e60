add_library(test_qt_main OBJECT main.cpp qt_test.h)
twintrack_use_qt(test_qt_main)
target_link_libraries(test_qt_main PUBLIC twintrack_options Qt6::Test)
