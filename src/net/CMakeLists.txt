find_package(Threads REQUIRED)
find_path(SOFTVOX_ASIO_FOLDER asio.hpp REQUIRED)

softvox_module(net PUBLIC softvox_formats PRIVATE Threads::Threads $<$<PLATFORM_ID:Windows>:ws2_32>
                                                  $<$<PLATFORM_ID:Windows>:mswsock>)
target_include_directories(softvox_net SYSTEM PRIVATE ${SOFTVOX_ASIO_FOLDER})
# Asio's headers, and the system's that they include, stay out of the module's other files.
set_source_files_properties(transport/tcp.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
                                                         "ASIO_NO_DEPRECATED;$<$<PLATFORM_ID:Windows>:_WIN32_WINNT=0x0A00>")
