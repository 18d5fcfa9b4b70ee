softvox_module(base PUBLIC glm::glm fmt::fmt)
target_compile_definitions(softvox_base PRIVATE SOFTVOX_VERSION="${PROJECT_VERSION}")
