softvox_module(light PUBLIC softvox_world softvox_raster PRIVATE softvox_os)
