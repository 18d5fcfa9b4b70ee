softvox_module(sdl PUBLIC softvox_client PRIVATE softvox_assets SDL2::SDL2)

if(UNIX AND NOT APPLE)
  pkg_check_modules(softvox_x11 IMPORTED_TARGET x11)
  pkg_check_modules(softvox_wayland IMPORTED_TARGET wayland-client)
endif()
if(softvox_x11_FOUND)
  # With conda-forge, SDL brings in Xlib, but not the protocol's headers that Xlib's own need.
  include(CheckIncludeFileCXX)
  set(CMAKE_REQUIRED_INCLUDES ${softvox_x11_INCLUDE_DIRS})
  check_include_file_cxx(X11/Xlib.h SOFTVOX_HAS_XLIB)
endif()
if(SOFTVOX_HAS_XLIB)
  target_link_libraries(softvox_sdl PRIVATE PkgConfig::softvox_x11)
  set_source_files_properties(x11.cpp PROPERTIES COMPILE_DEFINITIONS SOFTVOX_X11=1)
endif()
set_source_files_properties(x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # Xlib's macros take common words.

if(softvox_wayland_FOUND)
  target_link_libraries(softvox_sdl PRIVATE PkgConfig::softvox_wayland)
  set_source_files_properties(wayland.cpp PROPERTIES COMPILE_DEFINITIONS SOFTVOX_WAYLAND=1)
endif()
set_source_files_properties(wayland.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
