#include "shell/worker.h"

#include <new>
#include <thread>
#include <utility>

#include "softvox/raster/machine.h"

namespace softvox::shell {

void Worker::add(Job job, Failure failure) {
  waiting_.emplace_back([threads = threads_, work = std::move(job), fail = std::move(failure)] {
    Sequel sequel;
    try {
      raster::with_threads(threads, [&] { sequel = work(); });
    } catch (const std::bad_alloc&) {
      sequel = [fail] { fail("there is not enough memory; close other programs, or choose a smaller world"); };
    } catch (const std::exception& error) {
      sequel = [fail, message = std::string(error.what())] { fail(message); };
    }
    return sequel;
  });
  if (!running_.valid()) start_next();
}

bool Worker::poll() {
  if (!running_.valid() || running_.wait_for(Clock::duration::zero()) != std::future_status::ready) return false;
  const Sequel sequel = running_.get();
  start_next();
  sequel();
  return true;
}

void Worker::wait_until(Clock::time_point time) const {
  if (running_.valid())
    running_.wait_until(time);
  else
    std::this_thread::sleep_until(time);
}

void Worker::wait() const {
  if (running_.valid()) running_.wait();
}

void Worker::start_next() {
  if (waiting_.empty()) return;
  running_ = std::async(std::launch::async, std::move(waiting_.front()));
  waiting_.pop_front();
}

}  // namespace softvox::shell
