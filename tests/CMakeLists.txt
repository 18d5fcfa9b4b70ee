find_package(Catch2 REQUIRED)

add_library(softvox_test_main STATIC support/main.cpp)
target_include_directories(softvox_test_main PUBLIC .)
target_link_libraries(softvox_test_main PUBLIC Catch2::Catch2 softvox_options softvox_base)
target_compile_definitions(softvox_test_main PUBLIC SOFTVOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(softvox_test_main PUBLIC softvox_unoptimised) # Tests spend their time in the product, and compile far sooner so.

if(WIN32) # Parsing these headers would be half of the tests' build, for which tools/check-windows has little time.
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(softvox_test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(softvox_test_headers PRIVATE softvox_test_main)
  target_precompile_headers(softvox_test_headers PRIVATE support/files.h <glm/glm.hpp> <future> <map> <set> <variant>)
endif()

# softvox_test(NAME library...): makes the program test_NAME from the sources in the current folder, and the test NAME.
# Cases with the tag [samples] need files from outside the project. They are the test NAME_samples, which can be skipped.
# Cases with the tag [posix] need symbolic links or the like, and are not run on Windows.
function(softvox_test name)
  softvox_sources(sources)
  list(FILTER sources INCLUDE REGEX "^((posix|windows)/)?[^/]+$")
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE softvox_test_main ${ARGN})
  if(WIN32)
    target_precompile_headers(test_${name} REUSE_FROM softvox_test_headers)
  endif()
  add_test(NAME ${name} COMMAND test_${name} ~[samples]$<$<BOOL:${WIN32}>:~[posix]>)
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  foreach(source ${sources})
    file(STRINGS ${source} tagged REGEX "\\[samples\\]")
    if(tagged)
      add_test(NAME ${name}_samples COMMAND test_${name} [samples])
      set_tests_properties(${name}_samples PROPERTIES SKIP_RETURN_CODE 77)
      break()
    endif()
  endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists.txt$" "")
if(WIN32)
  # These run the program from a POSIX shell, or need more of the system than src/os offers. tests/wine runs softvox.exe.
  list(FILTER folders EXCLUDE REGEX "/(allocation|cli|determinism|engine|fuzz|peer|released|report|window)$")
endif()
foreach(folder ${folders})
  add_subdirectory(${folder})
endforeach()
