pkg_check_modules(Deflate REQUIRED IMPORTED_TARGET libdeflate) # for its CRC-32
twintrack_library(engine_project PUBLIC engine_sheets PRIVATE HDF5::HDF5 PkgConfig::Deflate)
