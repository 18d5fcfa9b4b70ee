// Random numbers that are the same on every machine, which <random>'s distributions are not.
#pragma once

#include <cstdint>

namespace softvox {

/// The SplitMix64 generator. Draw once a statement: C++ leaves the order of operands and arguments to the compiler.
class Random {
 public:
  /// Any value is a good seed, and `Random(r.state())` continues where `r` stands.
  explicit Random(std::uint64_t state) : state_(state) {}

  std::uint64_t state() const { return state_; }

  std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
  }

  /// In [0, 1).
  double uniform() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

  /// In [low, high).
  double uniform(double low, double high) { return low + (high - low) * uniform(); }

  /// In [0, count), for a positive count.
  int below(int count) { return static_cast<int>((bits() >> 32) * static_cast<std::uint64_t>(count) >> 32); }

  /// In [low, high].
  int between(int low, int high) { return low + below(high - low + 1); }

  bool operator==(const Random&) const = default;

 private:
  std::uint64_t state_;
};

}  // namespace softvox
