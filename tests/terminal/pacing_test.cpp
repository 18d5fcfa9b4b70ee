#include "support/catch.h"
#include "terminal/detail.h"
#include "terminal/link.h"

namespace softvox::terminal {

TEST_CASE("Frames are dropped, and do not queue, on a link that buffers everything") {
  const double rate = GENERATE(30.0, 125.0, 5000.0);
  const double round_trip = GENERATE(1.0, 40.0, 200.0);
  const double first_estimate = rate * GENERATE(0.1, 10.0);
  const bool answers_bunch = GENERATE(false, true);  // As when they queue behind frames on a shared medium.
  CAPTURE(rate, round_trip, first_estimate, answers_bunch);
  constexpr double kFrameMilliseconds = 60;
  constexpr int kSettled = 10'000;
  constexpr int kEnd = 15'000;

  Link link(round_trip, first_estimate, std::nullopt);
  std::deque<double> answers;
  double free_at = 0;
  double longest_queue = 0;
  double bytes_sent = 0;
  for (int now = 0; now < kEnd; ++now) {
    for (; !answers.empty() && answers.front() <= now; answers.pop_front()) link.note_answer(now);
    if (now % 16 != 0 || !link.is_ready(now)) continue;
    const double bytes = link.rate() * kFrameMilliseconds;
    link.note_sent(static_cast<std::size_t>(bytes), true, now);
    if (now > kSettled) longest_queue = std::max(longest_queue, free_at - now);
    if (now > kSettled) bytes_sent += bytes;
    free_at = std::max<double>(free_at, now) + bytes / rate;
    if (answers_bunch && answers.size() % 2 == 1) answers.back() = free_at + round_trip;
    answers.push_back(free_at + round_trip);
  }
  CHECK(longest_queue < kFrameMilliseconds);
  CHECK(bytes_sent > (answers_bunch ? 0.4 : 0.6) * rate * (kEnd - kSettled));
}

TEST_CASE("A link waits for an answer, but not for ever, and keeps to a limit without any") {
  Link link(10, 1000, std::nullopt);
  link.note_sent(1000, true, 0);
  CHECK_FALSE(link.is_ready(100));
  CHECK(link.is_ready(4000));

  Link limited(0, 1000, 100);
  limited.note_sent(10'000, false, 0);
  CHECK_FALSE(limited.is_ready(80));
  CHECK(limited.is_ready(100));
}

TEST_CASE("Pixels give way to blocks on a slow link, and come back on a fast one") {
  Features features;
  features.has_kitty_graphics = features.has_true_colour = true;
  features.cell_pixels = {8, 16};
  const auto after_frames = [&](Detail& detail, double rate, double start) {
    for (int frame = 0; frame < 200; ++frame) {
      const Layout layout = detail.layout(features, {80, 24});
      detail.accepts(layout, 80 * 24 * layout.cell_pixels.x * layout.cell_pixels.y, rate, start + 100 * frame);
    }
    return detail.layout(features, {80, 24});
  };
  Detail automatic(std::nullopt);
  CHECK(after_frames(automatic, 1000, 0).cell_pixels == glm::ivec2(4, 8));
  CHECK(after_frames(automatic, 125, 20'000).graphics == Graphics::blocks);
  CHECK(after_frames(automatic, 10'000, 40'000).cell_pixels == glm::ivec2(8, 16));
  Detail chosen(Graphics::kitty);
  CHECK(after_frames(chosen, 10, 0).graphics == Graphics::kitty);
}

}  // namespace softvox::terminal
