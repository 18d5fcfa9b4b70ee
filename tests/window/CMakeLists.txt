# The program itself, in a real window. Each scenario is a test with a display and a home folder of its own, and is
# skipped without the tools that it needs.
if(SOFTVOX_WINDOW)
  file(GLOB scenarios CONFIGURE_DEPENDS scenarios/*.sh)
  foreach(script ${scenarios})
    cmake_path(GET script STEM name)
    add_test(NAME window_${name} COMMAND bash ${script} ${PROJECT_BINARY_DIR}/softvox)
    set_tests_properties(window_${name} PROPERTIES LABELS window SKIP_RETURN_CODE 77 TIMEOUT 120)
  endforeach()
endif()
