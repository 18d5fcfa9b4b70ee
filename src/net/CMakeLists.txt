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

set_source_files_properties(download/address_scope.cpp download/posix/transfer.cpp download/windows/transfer.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
  target_link_libraries(softvox_net PRIVATE winhttp shlwapi)
elseif(NOT SOFTVOX_STATIC)
  # Only libcurl's header is needed, since the library is opened at the first download. A static program cannot do that.
  find_path(SOFTVOX_CURL_FOLDER curl/curl.h)
  if(SOFTVOX_CURL_FOLDER)
    target_include_directories(softvox_net SYSTEM PRIVATE ${SOFTVOX_CURL_FOLDER})
    target_link_libraries(softvox_net PRIVATE ${CMAKE_DL_LIBS})
    set_source_files_properties(download/posix/transfer.cpp PROPERTIES COMPILE_DEFINITIONS SOFTVOX_CURL=1)
  elseif(NOT CMAKE_CROSSCOMPILING)
    message(WARNING "libcurl's headers are missing, so this softvox will not download servers' textures and skins")
  endif()
endif()
