#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace softvox {

/// A count such as "12 of 1000 shots" on stderr, if that is a terminal and the work is slow enough to watch. It is
/// wiped when this object goes. For one thread at a time.
class Progress {
 public:
  Progress(std::size_t total, std::string things);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void advance();

 private:
  std::size_t total_;
  std::string things_;
  bool on_terminal_;
  std::chrono::steady_clock::time_point last_shown_ = std::chrono::steady_clock::now();
  std::size_t done_ = 0;
  std::size_t shown_width_ = 0;
};

}  // namespace softvox
