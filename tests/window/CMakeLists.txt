# The program itself, in a real window. Each script starts an X server of its own, and is skipped without Xvfb or xdotool.
if(SOFTVOX_WINDOW)
  foreach(name play saves kill displays)
    add_test(NAME window_${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${PROJECT_BINARY_DIR}/softvox)
    set_tests_properties(window_${name} PROPERTIES LABELS window SKIP_RETURN_CODE 77 TIMEOUT 300)
  endforeach()
endif()
