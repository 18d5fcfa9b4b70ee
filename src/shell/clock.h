#pragma once

#include <chrono>
#include <utility>

namespace softvox::shell {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

class Stopwatch {
 public:
  double milliseconds() const { return Milliseconds(Clock::now() - start_).count(); }

  /// Returns milliseconds(), and starts again.
  double lap() {
    const Clock::time_point now = Clock::now();
    return Milliseconds(now - std::exchange(start_, now)).count();
  }

 private:
  Clock::time_point start_ = Clock::now();
};

}  // namespace softvox::shell
