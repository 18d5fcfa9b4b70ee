#include "os/signals.h"

#include <atomic>
#include <csignal>

namespace softvox {
namespace {

/// A signal handler takes no argument of ours, so this has static duration.
std::atomic<bool>& quit_flag() {
  static constinit std::atomic<bool> flag = false;
  return flag;
}

}  // namespace

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

void catch_signals() {
  const auto ask_to_quit = [](int) { quit_flag() = true; };
  std::signal(SIGINT, ask_to_quit);
  std::signal(SIGTERM, ask_to_quit);
  if (std::signal(SIGHUP, ask_to_quit) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // As nohup asks.
  std::signal(SIGPIPE, SIG_IGN);
}

bool quit_signalled() { return quit_flag(); }

}  // namespace softvox
