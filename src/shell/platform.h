// All that the game asks of the operating system besides a window and plain files. A port starts here.
#pragma once

#include <ctime>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace softvox::shell {

/// The game's own folders among the user's. They need not exist. Both throw an Error where the user has no home.
std::filesystem::path config_folder();
std::filesystem::path data_folder();

/// Local time, in the notation of strftime.
std::string format_local_time(std::time_t time, const char* format);

/// When a file was last written, in nanoseconds since 1970; 0 if that cannot be read.
std::int64_t modification_time(const std::filesystem::path& file);

/// Whether this process maps memory that it shares with a display server. Where that cannot be told, true.
bool has_shared_memory();

/// From now on SIGINT, SIGTERM and SIGHUP only make quit_signalled() true, and a write into a closed pipe fails
/// rather than ending the process.
void catch_signals();
bool quit_signalled();

/// While this lives, `action` is run if a library ends the process through exit(), as Xlib does when the connection to
/// the display breaks. One at a time.
class ExitHook {
 public:
  explicit ExitHook(std::function<void()> action);
  ~ExitHook();
  ExitHook(const ExitHook&) = delete;
  ExitHook& operator=(const ExitHook&) = delete;
};

/// Keeps out all others who lock the same path, until it is destroyed or the process ends in any way.
class FileLock {
 public:
  /// Makes the file, which the destructor removes. Null if it is locked already; throws an Error if it cannot be made.
  static std::unique_ptr<FileLock> try_lock(const std::filesystem::path& path);

  FileLock(std::filesystem::path path, int descriptor) : path_(std::move(path)), descriptor_(descriptor) {}
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace softvox::shell
