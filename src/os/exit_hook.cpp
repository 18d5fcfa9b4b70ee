#include <utility>

#include "os/signals.h"

namespace softvox {
namespace {

/// exit() destroys only variables of static duration.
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

}  // namespace

ExitHook::ExitHook(std::function<void()> action) { exit_action() = std::move(action); }
ExitHook::~ExitHook() { exit_action() = nullptr; }

}  // namespace softvox
