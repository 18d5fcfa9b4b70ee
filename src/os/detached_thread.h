#pragma once

#include <functional>

namespace softvox {

/// Runs `work` on a thread that nobody waits for. Use this in place of std::thread::detach().
void run_detached(std::function<void()> work);

}  // namespace softvox
