find_package(ICU REQUIRED COMPONENTS uc)
find_package(pugixml REQUIRED)
pkg_check_modules(EXPORT_LIBRARIES REQUIRED IMPORTED_TARGET matio xlsxwriter)

twintrack_library(engine_sheets
    PUBLIC engine_evaluation
    PRIVATE engine_estimation engine_formats ICU::uc PkgConfig::EXPORT_LIBRARIES pugixml::pugixml)
