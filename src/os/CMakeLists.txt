softvox_module(os PUBLIC softvox_base)
if(WIN32)
  target_link_libraries(softvox_os PRIVATE iphlpapi winmm)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  set(codecvt_in _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_) # See windows/utf8_paths.cpp.
  target_compile_definitions(softvox_os PRIVATE SOFTVOX_CODECVT_IN="${codecvt_in}")
  target_link_options(softvox_os INTERFACE LINKER:--wrap=${codecvt_in})
endif()

# A program of ours that links softvox_resources gets the icon, the manifest and the version on Windows.
add_library(softvox_resources INTERFACE)
if(WIN32 AND SOFTVOX_CLI)
  set(icon ${PROJECT_SOURCE_DIR}/assets/icon.png)
  file(SIZE ${icon} icon_bytes)
  configure_file(windows/softvox.rc.in softvox.rc @ONLY)
  target_sources(softvox_resources INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/softvox.rc)
  target_link_options(softvox_resources INTERFACE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endif()
