softvox_module(terminal PUBLIC softvox_client)
