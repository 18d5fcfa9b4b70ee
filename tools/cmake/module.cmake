# Options of all our code. A fused multiply-add rounds differently, and would change pixels between machines.
add_library(softvox_options INTERFACE)
target_compile_options(softvox_options INTERFACE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion
                                                 -Wno-sign-conversion $<$<BOOL:${SOFTVOX_WERROR}>:-Werror>)

# softvox_module(NAME [PUBLIC library...] [PRIVATE library...])
#
# Makes the library softvox_NAME from the sources in the current folder. Its headers are included as "NAME/file.h",
# through a link that only its dependents can see, so that a wrong dependency fails to compile.
function(softvox_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  set(root ${PROJECT_BINARY_DIR}/modules/src/${name})
  file(MAKE_DIRECTORY ${root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${name} SYMBOLIC)
  add_library(softvox_${name} STATIC ${sources})
  target_include_directories(softvox_${name} PUBLIC $<BUILD_INTERFACE:${root}>)
  target_link_libraries(
    softvox_${name}
    PUBLIC ${arg_PUBLIC}
    PRIVATE $<BUILD_INTERFACE:softvox_options> ${arg_PRIVATE})
endfunction()
