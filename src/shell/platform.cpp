#include "shell/platform.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "base/error.h"

namespace softvox::shell {
namespace {

// Signal handlers and exit handlers take no argument, so these two are the program's only variables of static duration.

std::atomic<bool>& quit_flag() {
  static constinit std::atomic<bool> flag = false;
  return flag;
}

std::function<void()>& exit_action() {
  struct RunAtExit {
    std::function<void()> action;
    ~RunAtExit() {
      if (action) action();
    }
  };
  static RunAtExit hook;
  return hook.action;
}

std::filesystem::path user_folder(const char* variable, const char* under_home) {
  // The XDG specification has empty and relative values ignored.
  if (const char* folder = std::getenv(variable); folder != nullptr && *folder == '/')
    return std::filesystem::path(folder) / "softvox";
  if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0')
    return std::filesystem::absolute(home) / under_home / "softvox";
  throw Error("there is no folder for settings and saves, since neither HOME nor {} is set; set one of them", variable);
}

bool still_names(const std::filesystem::path& path, int descriptor) {
  struct stat named {};
  struct stat opened {};
  return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 && named.st_ino == opened.st_ino;
}

}  // namespace

std::filesystem::path config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }
std::filesystem::path data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

std::string format_local_time(std::time_t time, const char* format) {
  std::tm parts{};
  localtime_r(&time, &parts);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

std::int64_t modification_time(const std::filesystem::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return 0;
  return std::int64_t{status.st_mtim.tv_sec} * 1'000'000'000 + status.st_mtim.tv_nsec;
}

bool has_shared_memory() {
  std::ifstream maps("/proc/self/maps");
  if (!maps) return true;
  for (std::string line; std::getline(maps, line);)
    if (line.find("/SYSV") != std::string::npos) return true;
  return false;
}

void catch_signals() {
  const auto ask_to_quit = [](int) { quit_flag() = true; };
  std::signal(SIGINT, ask_to_quit);
  std::signal(SIGTERM, ask_to_quit);
  if (std::signal(SIGHUP, ask_to_quit) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // As nohup asks.
  std::signal(SIGPIPE, SIG_IGN);
}

bool quit_signalled() { return quit_flag(); }

ExitHook::ExitHook(std::function<void()> action) { exit_action() = std::move(action); }
ExitHook::~ExitHook() { exit_action() = nullptr; }

std::unique_ptr<FileLock> FileLock::try_lock(const std::filesystem::path& path) {
  for (;;) {
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    const bool locked = descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0;
    const int cause = errno;
    // The last holder may have removed the file between our opening and locking it.
    if (locked && still_names(path, descriptor)) return std::make_unique<FileLock>(path, descriptor);
    if (descriptor >= 0) close(descriptor);
    if (locked) continue;
    if (cause == EWOULDBLOCK) return nullptr;
    throw Error("{}: cannot save here: {}; mend that, or name another folder with --save-dir",
                path.parent_path().string(), std::strerror(cause));
  }
}

FileLock::~FileLock() {
  unlink(path_.c_str());
  close(descriptor_);
}

}  // namespace softvox::shell
