#pragma once

#include <algorithm>

#include "game/tick_timer.h"

namespace softvox::net {

/// How fast something may be done over time, and how much of it at once.
struct Rate {
  double per_second;
  double burst;
};

/// A token bucket, which starts full. It counts time in ticks.
class Allowance {
 public:
  explicit Allowance(const Rate& rate) : rate_(rate), left_(rate.burst) {}

  /// Takes `amount` and returns true, or takes nothing if there is not that much.
  bool take(Tick now, double amount = 1) {
    left_ = left_at(now);
    counted_at_ = now;
    if (amount > left_) return false;
    left_ -= amount;
    return true;
  }

  bool is_full(Tick now) const { return left_at(now) == rate_.burst; }

 private:
  double left_at(Tick now) const {
    return std::min(rate_.burst, left_ + static_cast<double>(now - counted_at_) * rate_.per_second / kTicksPerSecond);
  }

  Rate rate_;
  double left_;
  Tick counted_at_ = 0;
};

}  // namespace softvox::net
