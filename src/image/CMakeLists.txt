softvox_module(image PUBLIC softvox_encoding PRIVATE $<BUILD_INTERFACE:softvox_stb> PkgConfig::softvox_isal ZLIB::ZLIB PkgConfig::softvox_png PkgConfig::softvox_xxhash)
