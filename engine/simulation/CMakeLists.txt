find_package(pugixml REQUIRED)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

twintrack_library(engine_simulation
    PUBLIC engine_vehicle
    PRIVATE engine_formats PkgConfig::Zip pugixml::pugixml Qt6::Core)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set(kernel_options -mavx2 -mfma -ffp-contract=fast)
    if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize) # with both, this file takes many minutes
        list(APPEND kernel_options $<$<CONFIG:Release>:-O3>)
    endif()
    set_source_files_properties(kernels/avx2.cpp PROPERTIES COMPILE_OPTIONS "${kernel_options}")
endif()
