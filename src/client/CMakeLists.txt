softvox_module(client PUBLIC softvox_hud softvox_net softvox_saves softvox_sound PRIVATE tomlplusplus::tomlplusplus)
