#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <string>

namespace softvox {

/// Runs slow jobs one after another on a second thread, so that no frame waits for them. Only the jobs themselves run
/// there: the queue's functions and all callbacks run on the thread that owns it.
class JobQueue {
 public:
  using Callback = std::function<void()>;
  /// Does the work, and returns the callback that uses its result.
  using Job = std::function<Callback()>;
  /// Is called in place of the callback if the job throws.
  using OnError = std::function<void(const std::string& message)>;

  /// `threads` share whatever is parallel within a job.
  explicit JobQueue(int threads) : threads_(threads) {}

  void add(Job job, OnError on_error);

  /// If the running job has ended, starts the next one, calls the ended one's callback, and returns true.
  bool poll();

  bool is_busy() const { return running_.valid(); }

  /// Returns when all jobs have ended and their callbacks have been called.
  void finish();

  /// Returns when no job is running, but calls no callback.
  void wait() const;
  /// The same, but returns after `longest` in any case.
  void wait_for(std::chrono::nanoseconds longest) const;

 private:
  void start_next();

  int threads_;
  std::deque<Job> waiting_;
  std::future<Callback> running_;  ///< Its destructor waits for the job.
};

}  // namespace softvox
