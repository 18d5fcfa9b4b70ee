softvox_module(
  formats
  PUBLIC softvox_world softvox_game
  PRIVATE softvox_assets $<BUILD_INTERFACE:softvox_stb> TBB::tbb PkgConfig::softvox_deflate PkgConfig::softvox_xxhash
          PkgConfig::softvox_zip ZLIB::ZLIB tomlplusplus::tomlplusplus)
