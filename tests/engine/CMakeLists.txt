softvox_test(engine softvox::engine softvox_test_program)
