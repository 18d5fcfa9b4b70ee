#include "benchmark/measure.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "benchmark/frame_buffer.h"
#include "benchmark/host.h"
#include "image/hash.h"
#include "os/machine.h"

namespace softvox::bench {
namespace {

constexpr double kDefaultMilliseconds = 1000;
constexpr int kFewestDefaultPasses = 6;
constexpr int kMostDefaultPasses = 2000;
constexpr int kStagePasses = 3;
/// A pass that is shorter than the scheduler's time slice can seem to do nothing but wait, so the share is capped.
constexpr double kMostStarved = 0.75;

/// Runs the different kinds of pass over one scene in one setting.
class Meter {
 public:
  Meter(Playback& playback, const Setting& setting)
      : playback_(playback), size_(setting.size), drawer_(setting.isa), renderer_(setting.isa), buffer_(size_) {}

  std::vector<double> time_pass() {
    return playback_.time_pass([&] { playback_.draw(drawer_, buffer_.target()); });
  }

  /// Each frame is drawn over `fill`. Two passes with different fills then differ if any pixel is left unwritten.
  std::vector<std::string> hash_pass(Pixel fill) {
    std::vector<std::string> hashes;
    for_each_step([&](int) {
      buffer_.fill(fill);
      playback_.remesh();
      playback_.draw(drawer_, buffer_.target());
      hashes.push_back(last_hash());
    });
    return hashes;
  }

  std::string last_hash() { return hash_of(buffer_.image()); }

  Work count_pass() {
    raster::Counters sum;
    std::int64_t remeshed = 0;
    for_each_step([&](int) {
      remeshed += playback_.remesh();
      sum += playback_.draw(drawer_, buffer_.target());
    });
    const auto mean = [&](std::int64_t count) { return static_cast<double>(count) / playback_.step_count(); };
    constexpr int kSamplesPerCell = 16;
    const double samples = static_cast<double>(size_.x) * size_.y * playback_.shot().frame.samples;
    return {mean(remeshed),
            mean(sum.chunks_set_up),
            mean(sum.chunks_drawn),
            mean(sum.quads_set_up),
            mean(sum.quads_drawn),
            mean(sum.pixels_shaded),
            mean(sum.cells_tested) * kSamplesPerCell / samples};
  }

  /// As for Summary::best, each step's shortest time for a stage is taken, and those are averaged.
  Stages time_stages() {
    constexpr std::array kAll{&Stages::remesh, &Stages::describe, &Stages::dispatch, &Stages::hud,
                              &Stages::set_up, &Stages::coverage, &Stages::shading,  &Stages::output};
    std::vector<Stages> least(playback_.step_count());
    for (int pass = 0; pass < kStagePasses; ++pass)
      for_each_step([&](int step) {
        const Stages now = stages_of_frame();
        for (const auto stage : kAll)
          least[step].*stage = pass == 0 ? now.*stage : std::min(least[step].*stage, now.*stage);
      });
    Stages mean;
    for (const Stages& stages : least)
      for (const auto stage : kAll) mean.*stage += stages.*stage / playback_.step_count();
    return mean;
  }

 private:
  template <class Visit>
  void for_each_step(const Visit& visit) {
    for (int step = 0; step < playback_.step_count(); ++step) {
      playback_.go_to(step);
      visit(step);
    }
  }

  Stages stages_of_frame() {
    Stages stages;
    raster::Frame frame;
    stages.remesh = milliseconds_of([&] { playback_.remesh(); });
    stages.describe = milliseconds_of([&] { frame = playback_.describe(drawer_, size_); });
    stages.dispatch = milliseconds_of([&] { draw_nothing(frame); });
    const raster::StageSeconds seconds = playback_.draw(drawer_, buffer_.target(), true).seconds;
    stages.set_up = seconds.set_up * 1000;
    stages.coverage = seconds.coverage * 1000;
    stages.shading = seconds.shading * 1000;
    stages.output = seconds.output * 1000;
    if (playback_.shot().hud)
      stages.hud =
          milliseconds_of([&] { drawer_.draw_hud(playback_.game(), playback_.scenery().pack(), buffer_.target()); });
    return stages;
  }

  /// Draws one pixel of empty sky over the same grid. The time for that is what the rasterizer spends on any frame.
  void draw_nothing(raster::Frame frame) {
    frame.camera = {{0, raster::Camera::kMaxCoordinate, 0}, {}, {-1, 0}};
    frame.quads = {};
    frame.sheets = {};
    frame.sky.reset();
    Pixel pixel = 0;
    renderer_.draw(frame, {&pixel, 1, 1, 1});
  }

  Playback& playback_;
  glm::ivec2 size_;
  GameDrawer drawer_;
  raster::Renderer renderer_;
  FrameBuffer buffer_;
};

Measurement measure_with(Meter meter, std::optional<int> passes) {
  Measurement result;
  result.frame_hashes = meter.hash_pass(make_pixel(255, 0, 255));
  result.work = meter.count_pass();  // This pass is also the warm-up.

  double spent = 0;
  const auto is_done = [&](int count) {
    if (passes) return count >= *passes;
    return count >= kMostDefaultPasses || (count >= kFewestDefaultPasses && spent >= kDefaultMilliseconds);
  };
  const double waited_before = milliseconds_kept_waiting();
  const double cpu_before = cpu_milliseconds();
  for (int pass = 0; !is_done(pass); ++pass) {
    const std::vector<double>& times = result.times.emplace_back(meter.time_pass());
    spent = std::accumulate(times.begin(), times.end(), spent);
  }
  const auto frames = static_cast<double>(result.times.size() * result.frame_hashes.size());
  result.cpu_ms = (cpu_milliseconds() - cpu_before) / frames;
  result.starved =
      std::clamp((milliseconds_kept_waiting() - waited_before) / (spent * raster::thread_count()), 0.0, kMostStarved);
  result.steady = meter.last_hash() == result.frame_hashes.back();

  result.stages = meter.time_stages();
  if (meter.hash_pass(make_pixel(0, 255, 0, 0)) != result.frame_hashes) result.steady = false;
  result.summary = summarise(result.times);
  std::string all;
  for (const std::string& hash : result.frame_hashes) all += hash;
  result.hash = hash_of_text(all);
  return result;
}

}  // namespace

Measurement measure(Playback& playback, const Setting& setting, std::optional<int> passes) {
  invariant(setting.threads <= raster::thread_count(), "an inner limit on threads is not above the outer one");
  Measurement result;
  raster::with_threads(setting.threads, [&] { result = measure_with(Meter(playback, setting), passes); });
  return result;
}

}  // namespace softvox::bench
