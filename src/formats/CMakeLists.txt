softvox_module(
  formats
  PUBLIC softvox_world softvox_game
  PRIVATE softvox_assets TBB::tbb ZLIB::ZLIB PkgConfig::deflate PkgConfig::stb PkgConfig::xxhash PkgConfig::zip
          tomlplusplus::tomlplusplus)
