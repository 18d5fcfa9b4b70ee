find_package(Threads REQUIRED)
find_path(SOFTVOX_ASIO_FOLDER asio.hpp REQUIRED)

softvox_module(net PUBLIC softvox_formats PRIVATE ZLIB::ZLIB Threads::Threads $<$<PLATFORM_ID:Windows>:ws2_32>
                                                  $<$<PLATFORM_ID:Windows>:mswsock>)
target_include_directories(softvox_net SYSTEM PRIVATE ${SOFTVOX_ASIO_FOLDER})
# Asio's headers, and the system's that they include, stay out of the module's other files.
set_source_files_properties(transport/tcp.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
                                                         "ASIO_NO_DEPRECATED;$<$<PLATFORM_ID:Windows>:_WIN32_WINNT=0x0A00>")

# Each folder is a unity file of its own, so that a change in one does not compile the others.
set_target_properties(softvox_net PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(folder protocol session server download)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
endforeach()
