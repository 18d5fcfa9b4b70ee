# How our code is compiled.

if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON) # Most of a build's time goes into parsing the libraries' headers.
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# The libraries can be linked into a shared one, which then neither exports our symbols nor calls them indirectly.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

# clang-cl takes Clang's own options only behind this prefix.
set(clang "")
if(MSVC)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    message(FATAL_ERROR "softvox needs GCC or Clang. With Visual Studio, choose clang-cl: -T ClangCL")
  endif()
  set(clang /clang:)
endif()

# Fast math and fused multiply-adds round differently, and would change pixels between machines. These options come
# after any others, and so win.
add_library(softvox_options INTERFACE)
target_compile_options(softvox_options INTERFACE ${clang}-fno-fast-math ${clang}-ffp-contract=off ${clang}-fno-math-errno)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  # Takes back the vector and fused instructions of -march=native and the like. Each kernel then adds just its own set.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-mno-sse3>)
endif()

add_library(softvox_unoptimised INTERFACE)
target_compile_options(softvox_unoptimised INTERFACE ${clang}-O0)

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 _CRT_SECURE_NO_WARNINGS)
  add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>) # Each thread gets as much as on Linux.
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC does not align the stack for AVX on Windows, yet it moves vectors there with instructions that need that. And a
  # unity build has more sections than a plain object file can count.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
endif()

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_compile_options(softvox_options INTERFACE ${clang}-Wall -Wextra -Wconversion -Wno-sign-conversion
                                                   $<$<BOOL:${SOFTVOX_WERROR}>:-Werror>)
else()
  # We inherit the parent's flags, as we must for its sanitizers and its standard library. This overrides those that are
  # meant for its own code, and optimises in every build type.
  set_property(DIRECTORY PROPERTY INCLUDE_DIRECTORIES "")
  add_compile_options(${clang}-std=c++20 ${clang}-fexceptions ${clang}-frtti ${clang}-fno-lto -w
                      $<$<NOT:$<CONFIG:Release>>:-O2>)
endif()

if(SOFTVOX_STATIC)
  add_link_options(-static $<$<CONFIG:Release>:-s>)
endif()
