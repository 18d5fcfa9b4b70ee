# One libFuzzer program with a target for each family of parsers. tools/fuzz builds and runs it.
option(SOFTVOX_FUZZ "Add the fuzzer. It needs Clang and its sanitizers, as in the sanitize preset" OFF)
if(NOT SOFTVOX_FUZZ)
  return()
endif()

# Only the coverage of the modules that parse guides the search. The others stay quick.
foreach(module base encoding image formats game shot golden benchmark net client)
  target_compile_options(softvox_${module} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fuzzer EXCLUDE_FROM_ALL ${sources})
target_include_directories(fuzzer PRIVATE ..)
target_link_libraries(fuzzer PRIVATE softvox_golden softvox_benchmark softvox_client softvox_options)
target_compile_definitions(fuzzer PRIVATE SOFTVOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(fuzzer PRIVATE -O0)
set(find_spawn _ZN7softvox10find_spawnERKNS_5WorldEb)
target_compile_definitions(fuzzer PRIVATE SOFTVOX_FIND_SPAWN="${find_spawn}")
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer LINKER:--wrap=${find_spawn})
