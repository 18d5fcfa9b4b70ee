softvox_module(snapshot PUBLIC softvox_scene softvox_formats PRIVATE PkgConfig::xxhash TBB::tbb tomlplusplus::tomlplusplus)
