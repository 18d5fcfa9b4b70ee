softvox_test(world softvox_game)
