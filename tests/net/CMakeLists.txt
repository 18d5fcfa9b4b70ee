softvox_test(net softvox_net)
