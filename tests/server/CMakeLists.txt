softvox_test(server softvox_net softvox_saves)
