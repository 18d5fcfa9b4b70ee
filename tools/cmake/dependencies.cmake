# Finds every library that the product is built on.

find_package(PkgConfig REQUIRED)
find_package(TBB REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
if(SOFTVOX_WINDOW)
  find_package(SDL2 REQUIRED)
endif()

# Older xsimd, such as Debian 12's 8.1, computes OR for XOR on AVX-512 masks and does not ask whether the OS enabled AVX.
find_package(xsimd 14 QUIET HINTS ${PROJECT_SOURCE_DIR}/.cache/xsimd) # Where tools/setup puts it.
if(NOT xsimd_FOUND)
  include(FetchContent)
  FetchContent_Declare(
    xsimd
    GIT_REPOSITORY https://github.com/xtensor-stack/xsimd.git
    GIT_TAG 80c23624ce008d937da7e845e528e82ce0cbf4e0 # 14.2.0
    SOURCE_SUBDIR headers-only) # No such folder: xsimd's own build, and its install rules, stay out of ours.
  FetchContent_MakeAvailable(xsimd)
  add_library(xsimd INTERFACE IMPORTED)
  target_include_directories(xsimd INTERFACE ${xsimd_SOURCE_DIR}/include)
endif()
