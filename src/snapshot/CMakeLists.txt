softvox_module(
  snapshot
  PUBLIC softvox_scene softvox_formats
  PRIVATE PkgConfig::softvox_xxhash TBB::tbb tomlplusplus::tomlplusplus)
