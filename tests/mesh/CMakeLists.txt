softvox_test(mesh softvox_mesh softvox_game)
