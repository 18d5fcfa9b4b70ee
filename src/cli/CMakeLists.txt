softvox_module(cli PRIVATE softvox_snapshot CLI11::CLI11 nlohmann_json::nlohmann_json TBB::tbb)
target_compile_options(softvox_cli PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>) # Nothing here is hot, and CLI11 compiles slowly.
if(TARGET softvox_benchmark)
  target_link_libraries(softvox_cli PRIVATE softvox_benchmark)
endif()
if(TARGET softvox_shell)
  target_link_libraries(softvox_cli PRIVATE softvox_shell)
  target_compile_definitions(softvox_cli PRIVATE SOFTVOX_WINDOW)
endif()

add_executable(softvox ../main.cpp)
target_link_libraries(softvox PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,softvox_cli> softvox_options)
