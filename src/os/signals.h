// Signals, and other ways in which the process can be ended from outside.
#pragma once

#include <functional>

namespace softvox {

/// From now on, a write past the user's limit on file sizes fails like one to a full disk, and does not end the
/// process.
void survive_file_size_limit();

/// From now on SIGINT, SIGTERM and SIGHUP only make quit_signalled() true, and a write into a closed pipe fails
/// rather than ending the process.
///
/// On Windows the same goes for Ctrl+C, closing the console, logging off and shutting down. For the last three, the
/// system waits some seconds for the process to end.
void catch_signals();
bool quit_signalled();

/// While this lives, `action` is run if a library ends the process through exit(), as Xlib does when the connection to
/// the display breaks. Only one ExitHook may exist at a time.
class ExitHook {
 public:
  explicit ExitHook(std::function<void()> action);
  ~ExitHook();
  ExitHook(const ExitHook&) = delete;
  ExitHook& operator=(const ExitHook&) = delete;
};

}  // namespace softvox
