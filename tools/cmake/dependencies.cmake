# Finds the libraries that the chosen parts are built on. softvox-config.cmake.in finds those that they are linked with.
include(FetchContent)

# A project that embeds softvox may have made the target already, from a copy of its own.
macro(softvox_find package target)
  if(NOT TARGET ${target})
    find_package(${package} REQUIRED)
  endif()
endmacro()

# Makes the target softvox_NAME for a library of headers: those in `folder`, or else those that it fetches from Git.
function(softvox_headers name folder repository commit subfolder)
  if(NOT folder)
    # There is no folder "headers-only": the library's own build, and its install rules, stay out of ours.
    FetchContent_Declare(softvox_${name} GIT_REPOSITORY ${repository} GIT_TAG ${commit} SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(softvox_${name})
    set(folder ${softvox_${name}_SOURCE_DIR}/${subfolder})
  endif()
  add_library(softvox_${name} INTERFACE IMPORTED)
  target_include_directories(softvox_${name} INTERFACE ${folder})
endfunction()

if(SOFTVOX_STATIC)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
  list(PREPEND CMAKE_PREFIX_PATH ${PROJECT_SOURCE_DIR}/.cache/static) # Where tools/setup puts those for Linux.
  set(ZLIB_USE_STATIC_LIBS ON)
  find_package(Threads REQUIRED) # A static oneTBB links this, but does not look for it.
endif()

softvox_find(TBB TBB::tbb)

# Older xsimd, such as Debian 12's 8.1, computes OR for XOR on AVX-512 masks and does not ask whether the OS enabled AVX.
find_package(xsimd 14.2 QUIET HINTS ${PROJECT_SOURCE_DIR}/.cache/xsimd NO_CMAKE_FIND_ROOT_PATH) # Where tools/setup puts it.
if(NOT xsimd_FOUND)
  set(xsimd_INCLUDE_DIRS "") # A project that embeds softvox may have found an older one.
endif()
softvox_headers(xsimd "${xsimd_INCLUDE_DIRS}" https://github.com/xtensor-stack/xsimd.git
                80c23624ce008d937da7e845e528e82ce0cbf4e0 include) # 14.2.0

if(SOFTVOX_ENGINE)
  softvox_find(glm glm::glm)
  softvox_find(fmt fmt::fmt)
  softvox_find(tomlplusplus tomlplusplus::tomlplusplus)
  softvox_find(nlohmann_json nlohmann_json::nlohmann_json)
  softvox_find(ZLIB ZLIB::ZLIB)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(softvox_deflate REQUIRED IMPORTED_TARGET libdeflate)
  pkg_check_modules(softvox_isal REQUIRED IMPORTED_TARGET libisal)
  pkg_check_modules(softvox_png REQUIRED IMPORTED_TARGET libpng)
  pkg_check_modules(softvox_zip REQUIRED IMPORTED_TARGET libzip)
  foreach(library png zip) # In a static program, zlib must be linked after these.
    target_link_libraries(PkgConfig::softvox_${library} INTERFACE ZLIB::ZLIB)
  endforeach()
  pkg_check_modules(softvox_xxhash REQUIRED IMPORTED_TARGET libxxhash)
  pkg_check_modules(softvox_utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

  # stb is compiled privately into the file that includes it. Many programs have a copy of their own, and its global
  # settings, such as stbi_set_flip_vertically_on_load(), must not reach our textures.
  find_path(SOFTVOX_STB_FOLDER stb_image.h PATH_SUFFIXES stb)
  softvox_headers(stb "${SOFTVOX_STB_FOLDER}" https://github.com/nothings/stb.git 31c1ad37456438565541f4919958214b6e762fb4 .) # stb_image 2.30
  target_compile_definitions(softvox_stb INTERFACE STB_IMAGE_IMPLEMENTATION STB_IMAGE_STATIC
                                                   STB_IMAGE_WRITE_IMPLEMENTATION STB_IMAGE_WRITE_STATIC)
endif()

if(SOFTVOX_CLI)
  softvox_find(CLI11 CLI11::CLI11)
endif()
if(SOFTVOX_WINDOW)
  softvox_find(SDL2 SDL2::SDL2)
endif()
