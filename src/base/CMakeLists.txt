softvox_module(base PUBLIC $<BUILD_INTERFACE:glm::glm> fmt::fmt)
target_compile_definitions(softvox_base PRIVATE SOFTVOX_VERSION="${PROJECT_VERSION}")
