softvox_module(saves PUBLIC softvox_shot)
