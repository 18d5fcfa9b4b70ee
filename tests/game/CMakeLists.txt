softvox_test(game softvox_game)
