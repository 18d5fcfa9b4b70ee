softvox_module(game PUBLIC softvox_world PRIVATE TBB::tbb)
