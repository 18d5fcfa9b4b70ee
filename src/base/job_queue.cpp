#include "base/job_queue.h"

#include <new>
#include <utility>

#include "softvox/raster/machine.h"

namespace softvox {

void JobQueue::add(Job job, OnError on_error) {
  waiting_.emplace_back([threads = threads_, work = std::move(job), fail = std::move(on_error)] {
    Callback callback;
    try {
      raster::with_threads(threads, [&] { callback = work(); });
    } catch (const std::bad_alloc&) {
      callback = [fail] { fail("there is not enough memory; close other programs, or choose a smaller world"); };
    } catch (const std::exception& error) {
      callback = [fail, message = std::string(error.what())] { fail(message); };
    }
    return callback;
  });
  if (!is_busy()) start_next();
}

bool JobQueue::poll() {
  if (!is_busy() || running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
  const Callback callback = running_.get();
  start_next();
  callback();
  return true;
}

void JobQueue::finish() {
  for (wait(); poll();) wait();
}

void JobQueue::wait() const {
  if (is_busy()) running_.wait();
}

void JobQueue::wait_for(std::chrono::nanoseconds longest) const {
  if (is_busy()) running_.wait_for(longest);
}

void JobQueue::start_next() {
  if (waiting_.empty()) return;
  running_ = std::async(std::launch::async, std::move(waiting_.front()));
  waiting_.pop_front();
}

}  // namespace softvox
