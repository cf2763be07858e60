# Every target is made by these functions, from all the sources of its folder.

add_library(twintrack_options INTERFACE)
target_include_directories(twintrack_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(twintrack_options INTERFACE QT_NO_KEYWORDS) # LibTorch has a method named `slots`
target_compile_options(twintrack_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
    -Wno-missing-field-initializers) # designated initialisers leave the rest at their defaults

# clang-tidy needs moc's output, and nothing else, to be built.
add_custom_target(moc_files)

function(twintrack_use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    add_dependencies(moc_files ${target}_autogen)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # so that clang-tidy can leave it out
endfunction()

# twintrack_library(NAME [PUBLIC library...] [PRIVATE library...]): the current folder and those below it.
function(twintrack_library name)
    cmake_parse_arguments(LINK "" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(${name} PUBLIC twintrack_options ${LINK_PUBLIC} PRIVATE ${LINK_PRIVATE})
endfunction()

# twintrack_gtest(FOLDER library...): one GoogleTest program from tests/FOLDER. It links only the libraries named,
# so a call into a layer that they may not use fails to link.
function(twintrack_gtest folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(NOT sources)
        return()
    endif()
    string(REPLACE "/" "_" name "test_${folder}")
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE test_support GTest::gmock GTest::gtest_main rapidcheck ${ARGN})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

# twintrack_use_qt(TARGET): moc, and Qt's headers precompiled once for all such targets.
function(twintrack_use_qt target)
    twintrack_use_moc(${target})
    target_link_libraries(${target} PRIVATE qt_options)
    if(target STREQUAL "widgets")
        target_precompile_headers(widgets PRIVATE <QtWidgets> <filesystem> <stop_token> <span> <fmt/core.h>)
    elseif(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM widgets)
    endif()
endfunction()

# twintrack_qttest(FOLDER library...): one Qt Test program from tests/FOLDER, which needs no display.
function(twintrack_qttest folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(name test_${folder})
    add_executable(${name} ${sources})
    twintrack_use_qt(${name})
    target_link_libraries(${name} PRIVATE test_qt_main test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()
