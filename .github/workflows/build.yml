# Builds, tests and packages softvox on each system. docs/installing.md says which of these routes have been run.
name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  debian:
    name: Debian, and Windows under Wine
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Test on Linux
        run: tools/test
      - name: Test softvox.exe under Wine
        run: tools/check-windows
      - name: Package
        run: |
          tools/setup package static
          cmake --build build --target package
          cmake --preset static
          cmake --build --preset static
          tools/windows
          tests/determinism/verify build/static/softvox
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/*.deb
            build/static/softvox
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/windows/softvox-*-windows.zip
          if-no-files-found: error

  packaged-on-windows:
    name: The packaged softvox.exe, on Windows itself
    needs: debian
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - name: Check the goldens
        shell: bash
        run: |
          unzip -q softvox-*-windows.zip
          tests/determinism/verify ./softvox-*-windows/softvox.exe

  mingw:
    name: Windows, with MSYS2's MinGW
    runs-on: windows-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: git diffutils
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p tbb:p glm:p fmt:p tomlplusplus:p nlohmann-json:p zlib:p libdeflate:p isa-l:p
            libpng:p libzip:p xxhash:p libutf8proc:p cli11:p asio:p SDL2:p catch:p
      - name: Build and test
        run: |
          cmake --preset release
          cmake --build build
          ctest --test-dir build --output-on-failure --parallel 4
          tests/determinism/verify build/softvox.exe

  clang-cl:
    name: Windows, with clang-cl and vcpkg
    runs-on: windows-latest
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Install the libraries
        run: >-
          vcpkg install --triplet x64-windows pkgconf tbb glm fmt tomlplusplus nlohmann-json zlib libdeflate isal libpng
          libzip xxhash utf8proc cli11 asio sdl2 catch2
      - name: Build and test
        run: |
          vcpkg=$(cygpath --mixed "$VCPKG_INSTALLATION_ROOT")
          cmake -B build -T ClangCL --toolchain "$vcpkg/scripts/buildsystems/vcpkg.cmake" -DSOFTVOX_INSTALL=OFF \
            -DPKG_CONFIG_EXECUTABLE="$vcpkg/installed/x64-windows/tools/pkgconf/pkgconf.exe"
          cmake --build build --config Release --parallel
          ctest --test-dir build --build-config Release --output-on-failure --parallel 4
          tests/determinism/verify build/Release/softvox.exe

  macos:
    name: macOS
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install the libraries
        run: >-
          brew install bash llvm ninja pkgconf tbb glm fmt tomlplusplus nlohmann-json libdeflate isa-l libpng libzip xxhash
          utf8proc cli11 asio sdl2 catch2
      - name: Build and test
        run: |
          CXX="$(brew --prefix llvm)/bin/clang++" cmake --preset release
          cmake --build build
          ctest --test-dir build --output-on-failure --parallel 3 --label-exclude 'browser|window'
