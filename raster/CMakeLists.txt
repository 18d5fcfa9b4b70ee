file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(softvox_raster STATIC ${sources})
target_include_directories(softvox_raster PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(softvox_raster PRIVATE $<BUILD_INTERFACE:softvox_options> $<BUILD_INTERFACE:xsimd> TBB::tbb)
