twintrack_library(engine_project PUBLIC engine_sheets PRIVATE HDF5::HDF5)
