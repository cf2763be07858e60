pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET openblas)
twintrack_library(engine_estimation PUBLIC engine_evaluation Eigen3::Eigen PRIVATE PkgConfig::OpenBLAS)
