softvox_module(
  encoding
  PUBLIC softvox_os
  PRIVATE PkgConfig::softvox_deflate PkgConfig::softvox_isal PkgConfig::softvox_zip tomlplusplus::tomlplusplus ZLIB::ZLIB)
