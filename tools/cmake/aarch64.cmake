# Cross-compiles for 64-bit ARM with Debian's multiarch libraries: see `tools/setup cross`.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)
set(ENV{PKG_CONFIG_LIBDIR}
    ${CMAKE_CURRENT_LIST_DIR}/../../.cache/aarch64:/usr/lib/aarch64-linux-gnu/pkgconfig:/usr/share/pkgconfig)
