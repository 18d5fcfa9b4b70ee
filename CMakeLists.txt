cmake_minimum_required(VERSION 3.24)
project(
  softvox
  VERSION 0.1.0
  DESCRIPTION "A voxel game and renderer that needs no GPU"
  LANGUAGES CXX)

include(CMakeDependentOption)
option(SOFTVOX_ENGINE "Build softvox::engine, and not only softvox::raster" ON)
cmake_dependent_option(SOFTVOX_CLI "Build the softvox program" ${PROJECT_IS_TOP_LEVEL} SOFTVOX_ENGINE OFF)
cmake_dependent_option(SOFTVOX_WINDOW "Build the game's window, which needs SDL2" ${PROJECT_IS_TOP_LEVEL} SOFTVOX_CLI OFF)
cmake_dependent_option(SOFTVOX_TESTS "Build the tests and the art generator" ${PROJECT_IS_TOP_LEVEL} SOFTVOX_CLI OFF)
cmake_dependent_option(SOFTVOX_BENCHMARKS "Build the Google Benchmark cases" OFF SOFTVOX_CLI OFF)
cmake_dependent_option(SOFTVOX_PYTHON "Build the module of the Python package; pip turns this on" OFF SOFTVOX_ENGINE OFF)
option(SOFTVOX_INSTALL "Add the rules for cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(SOFTVOX_STATIC "Link the program with no shared library" OFF)
option(SOFTVOX_WERROR "Treat warnings as errors" OFF)
set(SOFTVOX_KERNELS "" CACHE STRING "Build only these instruction sets, such as sse2;avx2, to save time; empty for all")

# What is set from here on holds for this folder and those below it, and never for a project that embeds softvox.
include(tools/cmake/compiler.cmake)
include(tools/cmake/dependencies.cmake)
include(tools/cmake/module.cmake)

add_subdirectory(raster)
if(SOFTVOX_ENGINE)
  add_subdirectory(assets)
  add_subdirectory(src)
endif()
if(SOFTVOX_TESTS)
  enable_testing()
  add_subdirectory(tools/art)
  add_subdirectory(tools/sounds)
  add_subdirectory(tests)
endif()
if(SOFTVOX_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(SOFTVOX_INSTALL)
  include(tools/cmake/install.cmake)
endif()
if(SOFTVOX_INSTALL AND SOFTVOX_CLI AND PROJECT_IS_TOP_LEVEL)
  include(tools/cmake/debian.cmake)
endif()
