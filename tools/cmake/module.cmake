# Lists the sources in and below the current folder. Of the folders posix/ and windows/, only this system's counts.
function(softvox_sources result)
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "(^|/)posix/")
  else()
    list(FILTER sources EXCLUDE REGEX "(^|/)windows/")
  endif()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Makes the headers in and below the current folder appear in `folder` too. On Windows few users may make symbolic links,
# so each header gets a file that includes it.
function(softvox_mirror_headers folder)
  if(NOT WIN32)
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${parent})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${folder} SYMBOLIC)
    return()
  endif()
  file(GLOB_RECURSE headers RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.h)
  foreach(header ${headers})
    file(CONFIGURE OUTPUT ${folder}/${header} CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n" @ONLY)
  endforeach()
endfunction()

# The modules that each value of SOFTVOX_OPTIMISE leaves optimised, beside the rasterizer. The others compile far sooner.
set(softvox_hot_modules base world game light mesh) # Where nearly all the time goes.
set(softvox_pixels_modules ${softvox_hot_modules} image hud scene formats shot) # All that computes a picture.
if(NOT SOFTVOX_OPTIMISE MATCHES "^(all|pixels|hot)$")
  message(FATAL_ERROR "SOFTVOX_OPTIMISE is '${SOFTVOX_OPTIMISE}', but must be all, pixels or hot")
endif()

# softvox_module(NAME [PUBLIC library...] [PRIVATE library...])
#
# Makes the library softvox_NAME from the sources in and below the current folder. Its headers are included as
# "NAME/file.h", from a folder that only its dependents can see, so that a wrong dependency fails to compile.
function(softvox_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  softvox_sources(sources)
  set(root ${PROJECT_BINARY_DIR}/modules/src/${name})
  softvox_mirror_headers(${root}/${name})
  add_library(softvox_${name} STATIC ${sources})
  target_include_directories(softvox_${name} PUBLIC $<BUILD_INTERFACE:${root}>)
  target_link_libraries(
    softvox_${name}
    PUBLIC ${arg_PUBLIC}
    PRIVATE $<BUILD_INTERFACE:softvox_options> ${arg_PRIVATE})
  if(NOT SOFTVOX_OPTIMISE STREQUAL all AND NOT name IN_LIST softvox_${SOFTVOX_OPTIMISE}_modules)
    # As a library's option, this comes after the module's own.
    target_link_libraries(softvox_${name} PRIVATE $<BUILD_INTERFACE:softvox_unoptimised>)
  endif()
endfunction()

# Offers softvox_NAME to other projects as softvox::NAME, with the headers in the current folder's include/.
function(softvox_public_library name)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/*.h)
  target_sources(softvox_${name} PUBLIC FILE_SET HEADERS BASE_DIRS include FILES ${headers})
  target_compile_features(softvox_${name} PUBLIC cxx_std_20)
  set_target_properties(softvox_${name} PROPERTIES EXPORT_NAME ${name})
  add_library(softvox::${name} ALIAS softvox_${name})
endfunction()

# softvox_embed(NAME file...)
#
# Makes the library softvox_NAME, which builds files into a program. In <softvox/NAME.h>, the file logo.png becomes the
# function softvox::NAME::logo_png(), which returns its bytes. softvox::NAME::all() lists every file with its name.
function(softvox_embed name)
  set(header "#pragma once\n#include <cstdint>\n#include <span>\n#include <string_view>\nnamespace softvox::${name} {\n")
  set(source "#include <softvox/${name}.h>\n")
  set(entries "")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  foreach(file ${ARGN})
    get_filename_component(file_name ${file} NAME)
    string(MAKE_C_IDENTIFIER ${file_name} function)
    string(APPEND entries "{\"${file_name}\", ${function}()},")
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
    string(APPEND header "std::span<const std::uint8_t> ${function}();\n")
    string(APPEND source "std::span<const std::uint8_t> softvox::${name}::${function}() {\n"
           "  static constexpr std::uint8_t kBytes[] = {${bytes}};\n  return kBytes;\n}\n")
  endforeach()
  string(APPEND header "struct File {\n  std::string_view name;\n  std::span<const std::uint8_t> bytes;\n};\n"
         "std::span<const File> all();\n")
  string(APPEND source "std::span<const softvox::${name}::File> softvox::${name}::all() {\n"
         "  static const File kFiles[] = {${entries}};\n  return kFiles;\n}\n")
  file(CONFIGURE OUTPUT include/softvox/${name}.h CONTENT "${header}}\n")
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${source}")
  add_library(softvox_${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_include_directories(softvox_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>)
endfunction()
