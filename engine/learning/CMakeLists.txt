include(${PROJECT_SOURCE_DIR}/cmake/LibTorch.cmake)

twintrack_library(engine_learning PUBLIC engine_estimation PRIVATE libtorch)
# LibTorch's headers take longer than all of this folder's own code, so they are read once.
set_target_properties(engine_learning PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(TWINTRACK_LINT OR CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_compile_options(engine_learning PRIVATE -include ${PROJECT_SOURCE_DIR}/cmake/vector_without_constexpr.h)
endif()

add_library(learning MODULE main.cpp)
target_link_libraries(learning PRIVATE engine_learning)
target_link_options(learning PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(learning PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/twintrack)
