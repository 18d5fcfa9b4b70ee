// The figures that only the game shows: its rates, and the panel under F3.
#pragma once

#include <array>
#include <cstdint>

#include "base/pose.h"
#include "hud/canvas.h"

namespace softvox::hud {

/// Where the time of one frame went, in milliseconds.
struct StageTimes {
  double ticks = 0;
  double mesh = 0;
  double draw = 0;
  double hud = 0;  ///< Includes scaling the picture up.
  double present = 0;

  double total() const { return ticks + mesh + draw + hud + present; }
};

/// The last few seconds of frames.
class FrameHistory {
 public:
  static constexpr int kLength = 240;

  /// `seconds` have passed since the frame before.
  void add(const StageTimes& times, int chunk_updates, double seconds);

  /// Both are updated once a second.
  int frames_per_second() const { return frames_per_second_; }
  int chunk_updates_per_second() const { return chunk_updates_per_second_; }

  int size() const { return static_cast<int>(glm::min<std::int64_t>(count_, kLength)); }
  /// The latest frame has age 0, and the oldest size() - 1.
  const StageTimes& at_age(int age) const { return frames_[(count_ - 1 - age) % kLength]; }
  StageTimes mean() const;
  /// The frame time that `percent` per cent of the frames do not exceed.
  double percentile(int percent) const;

 private:
  std::array<StageTimes, kLength> frames_{};
  std::int64_t count_ = 0;
  double seconds_counted_ = 0;
  int frames_counted_ = 0;
  int chunk_updates_counted_ = 0;
  int frames_per_second_ = 0;
  int chunk_updates_per_second_ = 0;
};

struct Statistics {
  Point feet{0};
  double yaw = 0;
  double pitch = 0;
  std::int64_t tick = 0;
  int zombies = 0;
  int particles = 0;
  std::int64_t quads = 0;
  glm::ivec2 picture{0};  ///< The size at which the world is drawn, in pixels.
  int threads = 1;
  std::string_view isa;
  std::string_view heat_map;      ///< The one that is shown.
  std::string_view heat_map_key;  ///< The key that changes it.
  double budget = 0;              ///< The milliseconds that a frame may take.
};

/// The HUD's second line: frames and chunk updates a second.
void draw_rates(Canvas& canvas, const FrameHistory& history);

/// Position, counts, stage times and a graph of frame times, whose line is the budget.
void draw_statistics(Canvas& canvas, const Statistics& statistics, const FrameHistory& history);

}  // namespace softvox::hud
