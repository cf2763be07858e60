pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
twintrack_library(test_support PUBLIC engine_core PRIVATE PkgConfig::Zip)
