find_package(EXPAT REQUIRED)
find_package(FastFloat REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
pkg_check_modules(FORMAT_LIBRARIES REQUIRED IMPORTED_TARGET libdeflate libzip matio muparser uchardet)

twintrack_library(engine_formats
    PUBLIC engine_log
    PRIVATE EXPAT::EXPAT FastFloat::fast_float HDF5::HDF5 ICU::uc OpenSSL::Crypto PkgConfig::FORMAT_LIBRARIES)
