if(SOFTVOX_WINDOW)
  softvox_test(shell softvox_shell SDL2::SDL2)
endif()
