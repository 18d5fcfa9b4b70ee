add_test(NAME determinism COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/verify $<TARGET_FILE:softvox>)
