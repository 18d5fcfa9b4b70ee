#include "snapshot/frame_pipeline.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_pipeline.h>

#include <algorithm>
#include <atomic>
#include <exception>

namespace softvox {
namespace {

/// Sixteen frames of 1920x1080. Larger ones keep all threads busy by themselves.
constexpr std::int64_t kMaxPixelsUnderWay = std::int64_t{1} << 25;

/// One to draw, and one that waits for an earlier frame.
constexpr int kFramesPerThread = 2;

/// A step that throws the exception now being handled.
template <class Step>
Step failing_step() {
  return [error = std::current_exception()](auto&...) -> typename Step::result_type { std::rethrow_exception(error); };
}

}  // namespace

// No exception may reach TBB. It would cancel the loops inside the other frames, which would be finished half drawn.
void run_frames(std::size_t count, std::int64_t largest_pixels, raster::Isa isa,
                const std::function<DrawFrame(std::size_t)>& prepare) {
  tbb::enumerable_thread_specific<FrameDrawer> drawers(isa);
  std::size_t next = 0;
  std::atomic<bool> stopped = false;
  std::exception_ptr first_error;

  const auto start = [&](tbb::flow_control& flow) -> DrawFrame {
    if (next == count || stopped) {
      flow.stop();
      return {};
    }
    try {
      return prepare(next++);
    } catch (...) {
      stopped = true;
      return failing_step<DrawFrame>();
    }
  };
  const auto draw = [&](const DrawFrame& step) {
    try {
      return step(drawers.local());
    } catch (...) {
      return failing_step<FinishFrame>();
    }
  };
  const auto finish = [&](const FinishFrame& step) {
    try {
      if (!first_error) step();
    } catch (...) {
      stopped = true;
      first_error = std::current_exception();
    }
  };
  const std::int64_t under_way = std::clamp<std::int64_t>(
      kMaxPixelsUnderWay / std::max<std::int64_t>(largest_pixels, 1), 1, kFramesPerThread * raster::thread_count());
  tbb::parallel_pipeline(under_way, tbb::make_filter<void, DrawFrame>(tbb::filter_mode::serial_in_order, start) &
                                        tbb::make_filter<DrawFrame, FinishFrame>(tbb::filter_mode::parallel, draw) &
                                        tbb::make_filter<FinishFrame, void>(tbb::filter_mode::serial_in_order, finish));
  if (first_error) std::rethrow_exception(first_error);
}

}  // namespace softvox
