# Builds the art into the program: each PNG becomes a function in <softvox/assets.h> that returns the file's bytes.
set(header "#pragma once\n#include <cstdint>\n#include <span>\nnamespace softvox::assets {\n")
set(source "#include <softvox/assets.h>\n")
file(GLOB images CONFIGURE_DEPENDS *.png)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${images})
foreach(image ${images})
  get_filename_component(name ${image} NAME_WE)
  file(READ ${image} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
  string(APPEND header "std::span<const std::uint8_t> ${name}_png();\n")
  string(APPEND source "std::span<const std::uint8_t> softvox::assets::${name}_png() {\n"
         "  static constexpr std::uint8_t kBytes[] = {${bytes}};\n  return kBytes;\n}\n")
endforeach()
file(CONFIGURE OUTPUT include/softvox/assets.h CONTENT "${header}}\n")
file(CONFIGURE OUTPUT assets.cpp CONTENT "${source}")

add_library(softvox_assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
target_include_directories(softvox_assets PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>)
