# The target `libtorch`: the system's, or the one below TORCH_ROOT. It is found by its files, because Torch's own
# package file asks for Protobuf and CUDA settings that nothing here uses.
set(TORCH_ROOT "" CACHE PATH "A folder with LibTorch's include/ and lib/, in place of the system's")
if(TORCH_ROOT)
    set(where PATHS ${TORCH_ROOT}/include ${TORCH_ROOT}/lib NO_DEFAULT_PATH)
endif()
find_path(torch_headers torch/csrc/api/include/torch/types.h ${where} NO_CACHE REQUIRED)
find_library(torch_cpu torch_cpu ${where} NO_CACHE REQUIRED)
find_library(torch_c10 c10 ${where} NO_CACHE REQUIRED)

add_library(libtorch INTERFACE)
target_link_libraries(libtorch INTERFACE ${torch_cpu} ${torch_c10})
if(TORCH_ROOT)
    # Only LibTorch's own folders are shown to the compiler: beside them lies an fmt that would hide the system's.
    string(MD5 root_key ${TORCH_ROOT})
    set(own_headers ${CMAKE_CURRENT_BINARY_DIR}/torch-${root_key})
    file(MAKE_DIRECTORY ${own_headers})
    foreach(folder ATen c10 caffe2 torch)
        file(CREATE_LINK ${torch_headers}/${folder} ${own_headers}/${folder} SYMBOLIC)
    endforeach()
    set(torch_headers ${own_headers})
    target_link_options(libtorch INTERFACE LINKER:--allow-shlib-undefined) # it brings a newer libstdc++ of its own
endif()
target_include_directories(libtorch SYSTEM INTERFACE ${torch_headers} ${torch_headers}/torch/csrc/api/include)
