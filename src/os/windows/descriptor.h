// What reading and writing files share on Windows.
#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <utility>

#include "base/bytes.h"
#include "os/access_failure.h"

namespace softvox {

/// Owns the handle of a file.
class Descriptor {
 public:
  static constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

  struct Options {
    DWORD access = 0;
    DWORD sharing = kShareAll;
    DWORD creation = OPEN_EXISTING;
    DWORD flags = 0;
    PSECURITY_DESCRIPTOR permissions = nullptr;  ///< Of a new file. With none, it inherits its folder's.
  };

  /// If opening fails, is_open() is false and GetLastError() says why.
  Descriptor(const std::filesystem::path& path, const Options& options);
  ~Descriptor() { close(); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  bool is_open() const { return handle_ != INVALID_HANDLE_VALUE; }
  HANDLE handle() const { return handle_; }

  /// Returns whether it succeeded.
  bool close() { return is_open() && CloseHandle(std::exchange(handle_, INVALID_HANDLE_VALUE)); }

 private:
  HANDLE handle_ = INVALID_HANDLE_VALUE;
};

/// Frees memory that a system call allocated for its result.
struct FreeLocal {
  void operator()(void* memory) const { LocalFree(memory); }
};

/// A time as a count of steps of 100 ns.
inline std::int64_t steps_in(const FILETIME& time) {
  return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
}

/// Whether the path is /dev/stdin, /dev/stdout or /dev/stderr.
bool names_standard_stream(const std::filesystem::path& path);

/// The absolute path with no "." or ".." in it, in the form that may be longer than 260 characters.
std::wstring long_path(const std::filesystem::path& path);

/// Writes all the bytes, or returns false with the cause in GetLastError().
bool write_to_handle(HANDLE handle, ByteSpan bytes);

/// The errno that is nearest to an error code of Windows.
int errno_for(DWORD code);

/// Turns an error code of Windows into a message with a remedy.
Error system_failure(Access access, DWORD code = GetLastError());

}  // namespace softvox
