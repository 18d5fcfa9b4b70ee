# A project that embeds softvox, with settings that would break it or change its pixels if they reached it.
# tools/check-package builds it, and compares what its programs draw.
cmake_minimum_required(VERSION 3.24)
project(parent LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 14)
string(APPEND CMAKE_CXX_FLAGS " -ffast-math -ffp-contract=fast -march=native -fno-rtti")
add_compile_options(-Wpadded -Werror)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)

include(FetchContent)
FetchContent_Declare(softvox SOURCE_DIR ${root})
FetchContent_MakeAvailable(softvox)

foreach(setting CMAKE_BUILD_TYPE CMAKE_UNITY_BUILD CMAKE_RUNTIME_OUTPUT_DIRECTORY CMAKE_POSITION_INDEPENDENT_CODE
                CPACK_GENERATOR SOFTVOX_CLI SOFTVOX_WINDOW SOFTVOX_TESTS SOFTVOX_INSTALL)
  if(${setting})
    message(FATAL_ERROR "embedding softvox set ${setting}")
  endif()
endforeach()

add_compile_options(-Wno-padded)
add_executable(quads ${root}/docs/examples/quads/quads.cpp)
target_link_libraries(quads PRIVATE softvox::raster)

if(SOFTVOX_ENGINE)
  add_library(plugin SHARED plugin.cpp)
  target_link_libraries(plugin PRIVATE softvox::engine)
  add_executable(island island.cpp)
  target_link_libraries(island PRIVATE plugin)
endif()
