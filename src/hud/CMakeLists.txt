softvox_module(hud PUBLIC softvox_world softvox_raster)
