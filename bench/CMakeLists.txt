find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS cases/*.cpp)
add_executable(softvox_cases ${sources})
target_include_directories(softvox_cases PRIVATE ${PROJECT_SOURCE_DIR}/tests) # For the fixtures of the file formats.
target_link_libraries(softvox_cases PRIVATE softvox_options softvox_benchmark softvox_golden softvox_assets benchmark::benchmark)

add_executable(softvox_bots bots/bot.cpp bots/main.cpp)
target_link_libraries(softvox_bots PRIVATE softvox_options softvox_net)

# The only program of the project that links OpenGL.
pkg_check_modules(gl IMPORTED_TARGET egl glesv2)
if(gl_FOUND)
  file(GLOB sources CONFIGURE_DEPENDS peer/*.cpp)
  add_executable(softvox_peer ${sources})
  target_link_libraries(softvox_peer PRIVATE softvox_options softvox_cli softvox_terminal softvox_benchmark CLI11::CLI11 PkgConfig::gl)
else()
  message(STATUS "softvox_peer is left out, as EGL and OpenGL ES were not found")
endif()
