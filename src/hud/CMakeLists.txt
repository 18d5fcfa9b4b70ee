softvox_module(hud PUBLIC softvox_world softvox_raster PRIVATE PkgConfig::softvox_utf8proc)
