softvox_test(terminal softvox_terminal)
if(NOT WIN32)
  target_link_libraries(test_terminal PRIVATE softvox_test_program)
endif()
