find_package(FastFloat REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)

twintrack_library(engine_formats PUBLIC engine_log PRIVATE FastFloat::fast_float ICU::uc ICU::i18n OpenSSL::Crypto)
