# For any test that runs the real program. tests/report has it too.
add_library(softvox_test_program INTERFACE)
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
target_compile_definitions(softvox_test_program INTERFACE SOFTVOX_PROGRAM="$<TARGET_FILE:softvox>"
                                                          SOFTVOX_EMULATOR="${emulator}")
target_link_libraries(softvox_test_program INTERFACE softvox_formats nlohmann_json::nlohmann_json)
add_dependencies(softvox_test_program softvox)

softvox_test(cli softvox_test_program)
