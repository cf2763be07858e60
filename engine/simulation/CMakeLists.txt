find_package(pugixml REQUIRED)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

twintrack_library(engine_simulation
    PUBLIC engine_vehicle
    PRIVATE engine_formats PkgConfig::Zip pugixml::pugixml Qt6::Core)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set(kernel_options -mavx2 -mfma -ffp-contract=fast)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=address")
        # Watching every temporary makes a fit some 80 times slower. The portable kernels, of the same source, keep that.
        list(APPEND kernel_options -O2 -fno-sanitize=undefined -fno-sanitize-address-use-after-scope)
    elseif(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
        list(APPEND kernel_options $<$<CONFIG:Release>:-O3>)
    endif()
    set_source_files_properties(kernels/avx2.cpp PROPERTIES COMPILE_OPTIONS "${kernel_options}")
endif()
