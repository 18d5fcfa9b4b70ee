file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(softvox_raster STATIC ${sources})
softvox_public_library(raster)
target_link_libraries(softvox_raster PRIVATE $<BUILD_INTERFACE:softvox_options> $<BUILD_INTERFACE:softvox_xsimd> TBB::tbb)

# Compiles the one kernel source for an instruction set, once for each projection. It is optimised even in a debug build.
# Otherwise it would leave copies of inline functions that use these instructions, and the linker could pick those for
# the whole program. A test checks the symbols.
function(softvox_kernel isa xsimd_arch)
  if(SOFTVOX_KERNELS AND NOT isa IN_LIST SOFTVOX_KERNELS)
    return()
  endif()
  set(built ${built} Isa::${isa} PARENT_SCOPE)
  foreach(projection perspective orthographic)
    set(kernel softvox_kernel_${isa}_${projection})
    add_library(${kernel} OBJECT src/kernel/kernel.cpp)
    target_include_directories(${kernel} PRIVATE include src)
    target_link_libraries(${kernel} PRIVATE softvox_options softvox_xsimd)
    target_compile_definitions(${kernel} PRIVATE SOFTVOX_ISA=${isa} SOFTVOX_XSIMD_ARCH=${xsimd_arch}
                               SOFTVOX_PROJECTION=${projection} SOFTVOX_KERNEL=${isa}::${projection})
    target_compile_options(${kernel} PRIVATE $<$<AND:$<CONFIG:Debug>,$<BOOL:${PROJECT_IS_TOP_LEVEL}>>:-O1> ${ARGN})
    set_target_properties(${kernel} PROPERTIES UNITY_BUILD OFF)
    target_sources(softvox_raster PRIVATE $<TARGET_OBJECTS:${kernel}>)
    set_property(GLOBAL APPEND PROPERTY SOFTVOX_KERNEL_OBJECTS $<TARGET_OBJECTS:${kernel}>)
  endforeach()
endfunction()

set(built "")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
  softvox_kernel(neon neon64 -Wno-psabi) # No vector crosses a library's boundary.
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  softvox_kernel(sse2 sse2)
  softvox_kernel(sse4_2 sse4_2 -msse4.2 -mpopcnt)
  softvox_kernel(avx2 avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
  softvox_kernel(avx512 avx512bw -mavx512f -mavx512cd -mavx512dq -mavx512bw -mavx512vl -mbmi -mbmi2 -mpopcnt
                 -mprefer-vector-width=512) # Tuning for Intel would copy vectors in halves, and cost a third of the speed.
else()
  message(FATAL_ERROR "softvox needs an x86-64 or AArch64 processor, not ${CMAKE_SYSTEM_PROCESSOR}")
endif()
if(NOT built)
  message(FATAL_ERROR "SOFTVOX_KERNELS names no instruction set of this processor: ${SOFTVOX_KERNELS}")
endif()
list(JOIN built , built)
target_compile_definitions(softvox_raster PRIVATE SOFTVOX_BUILT_ISAS=${built})
