# What `cmake --install` installs: the components "program" and "library".
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/softvox)

# Each public library has a file of its own, so that softvox::raster can be had without the engine's dependencies.
install(TARGETS softvox_raster EXPORT softvox-raster FILE_SET HEADERS INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT softvox-raster NAMESPACE softvox:: DESTINATION ${package_folder})
if(SOFTVOX_ENGINE)
  install(TARGETS softvox_engine EXPORT softvox-engine FILE_SET HEADERS INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  foreach(module assets base os encoding image world game light mesh hud scene formats shot golden report_files)
    set_target_properties(softvox_${module} PROPERTIES EXPORT_NAME internal_${module})
    install(TARGETS softvox_${module} EXPORT softvox-engine DESTINATION ${CMAKE_INSTALL_LIBDIR}/softvox)
  endforeach()
  install(EXPORT softvox-engine NAMESPACE softvox:: DESTINATION ${package_folder})
endif()

configure_file(${CMAKE_CURRENT_LIST_DIR}/softvox-config.cmake.in package/softvox-config.cmake @ONLY)
write_basic_package_version_file(package/softvox-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/softvox-config.cmake ${PROJECT_BINARY_DIR}/package/softvox-config-version.cmake
        DESTINATION ${package_folder})
install(DIRECTORY docs/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/softvox-dev PATTERN build EXCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/softvox-dev RENAME copyright)

if(NOT SOFTVOX_CLI)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS softvox)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/softvox PATTERN examples EXCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/softvox RENAME copyright)
if(SOFTVOX_WINDOW)
  install(FILES assets/softvox.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES assets/icon.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/64x64/apps RENAME softvox.png)
endif()

install(FILES assets/completion/softvox.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME softvox)
install(FILES assets/completion/softvox.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _softvox)
install(FILES assets/completion/softvox.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)

# The manual page is made from the program's --help, so the program must be able to run here.
find_program(SOFTVOX_HELP2MAN help2man)
if(NOT SOFTVOX_HELP2MAN OR (CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR))
  message(STATUS "The manual page is left out: it needs help2man, and a softvox that runs on this machine")
  return()
endif()
set(manual_tools ${PROJECT_SOURCE_DIR}/tools/manual)
set(program ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:softvox>)
add_custom_command(
  OUTPUT softvox.1
  COMMAND ${CMAKE_COMMAND} -E env "SOFTVOX=${program}" ${SOFTVOX_HELP2MAN} --no-info --version-string=${PROJECT_VERSION}
          --include=${manual_tools}/sections.h2m --output=softvox.1 ${manual_tools}/all-help
  DEPENDS softvox ${manual_tools}/all-help ${manual_tools}/sections.h2m
  COMMENT "Generating the manual page"
  VERBATIM)
add_custom_target(softvox_manual ALL DEPENDS softvox.1)
install(FILES ${PROJECT_BINARY_DIR}/softvox.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
