cmake_minimum_required(VERSION 3.24)
project(
  softvox
  VERSION 0.1.0
  DESCRIPTION "A voxel game and renderer that needs no GPU"
  LANGUAGES CXX)

option(SOFTVOX_WINDOW "Build the game's window, which needs SDL2" ON)
option(SOFTVOX_TESTS "Build the tests and the art generator" ${PROJECT_IS_TOP_LEVEL})
option(SOFTVOX_BENCHMARKS "Build the Google Benchmark cases" OFF)
option(SOFTVOX_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON) # Most of a build's time goes into parsing the libraries' headers.
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(tools/cmake/dependencies.cmake)
include(tools/cmake/module.cmake)

add_subdirectory(raster)
add_subdirectory(assets)
add_subdirectory(src)

if(SOFTVOX_TESTS)
  enable_testing()
  add_subdirectory(tools/art)
  add_subdirectory(tests)
endif()
if(SOFTVOX_BENCHMARKS)
  add_subdirectory(bench)
endif()
