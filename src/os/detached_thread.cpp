#include "os/detached_thread.h"

#include <future>
#include <thread>
#include <utility>

namespace softvox {

// The thread is held back until it has been detached. If it ended first, MinGW 10's pthreads would give its record to
// the next thread while it still wrote to it, and that thread might never run.
void run_detached(std::function<void()> work) {
  std::promise<void> detached;
  std::thread([work = std::move(work), gate = detached.get_future()] {
    gate.wait();
    work();
  }).detach();
  detached.set_value();
}

}  // namespace softvox
