softvox_test(base softvox_base)
