softvox_module(scene PUBLIC softvox_mesh softvox_game softvox_hud PRIVATE TBB::tbb)
