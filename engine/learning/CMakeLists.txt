# Found by its files: Torch's own package file asks for Protobuf and CUDA settings that nothing here uses.
find_path(TORCH_INCLUDE_DIR torch/csrc/api/include/torch/types.h REQUIRED)
find_library(TORCH_CPU_LIBRARY torch_cpu REQUIRED)
find_library(TORCH_C10_LIBRARY c10 REQUIRED)

twintrack_library(engine_learning PUBLIC engine_estimation PRIVATE ${TORCH_CPU_LIBRARY} ${TORCH_C10_LIBRARY})
target_include_directories(engine_learning SYSTEM PRIVATE ${TORCH_INCLUDE_DIR} ${TORCH_INCLUDE_DIR}/torch/csrc/api/include)
# LibTorch's headers take longer than all of this folder's own code, so they are read once.
set_target_properties(engine_learning PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(TWINTRACK_LINT OR CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_compile_options(engine_learning PRIVATE -include ${PROJECT_SOURCE_DIR}/cmake/vector_without_constexpr.h)
endif()
