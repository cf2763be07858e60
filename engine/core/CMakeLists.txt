twintrack_library(engine_core PUBLIC fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog PRIVATE TBB::tbb)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS TWINTRACK_VERSION="${PROJECT_VERSION}")
target_include_directories(engine_core SYSTEM PUBLIC ${XSIMD_INCLUDE_DIR})
