# `cpack` makes two Debian packages: softvox, the program, and softvox-dev, the libraries.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The softvox authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian-layout.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                                                WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME softvox)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS libcurl4) # It is opened at the first download.
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Plays in a window or renders with no display, with the same pixels on every machine.")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME softvox-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
    "libtbb-dev, libfmt-dev, libtomlplusplus-dev, zlib1g-dev, libdeflate-dev, libisal-dev, libpng-dev, libzip-dev, libxxhash-dev, libutf8proc-dev, pkg-config")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "Headers, static libraries and the CMake package of softvox::raster and softvox::engine.")

include(CPack)
