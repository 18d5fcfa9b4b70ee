# libFuzzer targets. They instrument the libraries, so give them a build folder of their own: see docs/formats.md.
option(SOFTVOX_FUZZ "Build the fuzz targets, which need Clang" OFF)
if(NOT SOFTVOX_FUZZ)
  return()
endif()

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(softvox_options INTERFACE ${sanitizers} -D_GLIBCXX_ASSERTIONS)
target_link_options(softvox_options INTERFACE ${sanitizers})
target_compile_options(softvox_formats PRIVATE -fsanitize=fuzzer-no-link) # Only the parsers' coverage guides the search.

add_executable(fuzz_seeds seeds.cpp)
target_include_directories(fuzz_seeds PRIVATE ..)
target_link_libraries(fuzz_seeds PRIVATE softvox_formats softvox_options)
add_custom_target(fuzzers COMMAND fuzz_seeds ${PROJECT_BINARY_DIR}/corpus)

add_library(fuzz_support OBJECT quick_spawn.cpp)
target_link_libraries(fuzz_support PUBLIC softvox_formats softvox_options)
target_link_options(fuzz_support INTERFACE -fsanitize=fuzzer LINKER:--wrap=_ZN7softvox10find_spawnERKNS_5WorldE)

foreach(parser cw dat lvl mclevel nbt png pnm vox)
  add_executable(fuzz_${parser} ${parser}.cpp)
  target_link_libraries(fuzz_${parser} PRIVATE fuzz_support)
  add_dependencies(fuzzers fuzz_${parser})
endforeach()
