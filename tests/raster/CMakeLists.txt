softvox_test(raster softvox_raster)

# Sanitizers put their own inline functions and data into every object.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  get_property(objects GLOBAL PROPERTY SOFTVOX_KERNEL_OBJECTS)
  add_test(NAME kernel_symbols COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_symbols ${CMAKE_NM} ${objects})
endif()
