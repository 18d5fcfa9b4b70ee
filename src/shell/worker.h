#pragma once

#include <deque>
#include <functional>
#include <future>
#include <string>

#include "shell/clock.h"

namespace softvox::shell {

/// Does slow jobs one after the other on another thread, so that the window never waits for them. All of its functions,
/// and all sequels, run on the thread that owns it.
class Worker {
 public:
  using Sequel = std::function<void()>;
  /// Does the work, and returns what its owner's thread is to do then.
  using Job = std::function<Sequel()>;
  /// Takes the place of the sequel if the job throws.
  using Failure = std::function<void(const std::string& message)>;

  /// `threads` share what is parallel within a job.
  explicit Worker(int threads) : threads_(threads) {}

  void add(Job job, Failure failure);

  /// If a job is done, starts the next, runs its sequel, and returns true.
  bool poll();

  /// Sleeps until then, or until a job is done.
  void wait_until(Clock::time_point time) const;
  /// Until the job that is under way, if any, is done.
  void wait() const;

 private:
  void start_next();

  int threads_;
  std::deque<Job> waiting_;
  std::future<Sequel> running_;  ///< Its destructor waits.
};

}  // namespace softvox::shell
