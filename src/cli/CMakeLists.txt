softvox_module(cli PRIVATE softvox_golden softvox_benchmark softvox_terminal softvox_net softvox_saves CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_options(softvox_cli PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>) # Nothing here is hot, and CLI11 compiles slowly.
if(SOFTVOX_WINDOW)
  target_link_libraries(softvox_cli PRIVATE softvox_sdl)
  target_compile_definitions(softvox_cli PRIVATE SOFTVOX_WINDOW)
endif()

add_executable(softvox ../main.cpp)
target_link_libraries(softvox PRIVATE softvox_cli softvox_os softvox_options softvox_resources)
