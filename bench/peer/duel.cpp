#include "duel.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "benchmark/columns.h"
#include "benchmark/frame_buffer.h"
#include "benchmark/result.h"

namespace softvox::peer {
namespace {

/// Rounding, and fog that is found at the vertices, move a channel by less.
constexpr int kPlainDifference = 6;

constexpr int kMostDefaultPasses = 3;

/// No further pass starts once llvmpipe has taken this long. Its frames are then so slow that they hardly vary.
constexpr double kEnoughMilliseconds = 3000;

double share_unlike(const Image& a, const Image& b) {
  std::int64_t unlike = 0;
  for (std::size_t index = 0; index < a.pixels.size(); ++index) {
    const auto gap = [&](int (*channel)(Pixel)) {
      return std::abs(channel(a.pixels[index]) - channel(b.pixels[index]));
    };
    if (std::max({gap(red_of), gap(green_of), gap(blue_of)}) > kPlainDifference) ++unlike;
  }
  return static_cast<double>(unlike) / static_cast<double>(a.pixels.size());
}

std::string ratio_cell(double ratio) { return fmt::format("{:.1f}x", ratio); }

}  // namespace

void fight(Duel& duel, bench::Playback& playback, GlRenderer& gl, raster::Isa isa, std::optional<int> passes) {
  GameDrawer drawer(isa);
  bench::FrameBuffer buffer(duel.size);
  gl.resize(duel.size);
  const auto draw_ours = [&] { playback.draw(drawer, buffer.target()); };
  const auto draw_theirs = [&] { gl.draw(playback.game().world(), playback.describe(drawer, duel.size)); };
  const auto compare_pictures = [&] {
    draw_ours();
    Image ours = buffer.image();
    Image theirs = gl.picture();
    const double unlike = share_unlike(ours, theirs);
    if (unlike < duel.unlike) return;
    duel.unlike = unlike;
    duel.ours = std::move(ours);
    duel.theirs = std::move(theirs);
  };

  bench::FrameTimes our_times;
  bench::FrameTimes their_times;
  double their_total = 0;
  playback.go_to(0);
  for (int pass = 0; pass < passes.value_or(kMostDefaultPasses) && (passes || their_total < kEnoughMilliseconds);
       ++pass) {
    // Each side first draws a frame that is not timed, to take the caches back and to wake its threads.
    playback.rewind();
    draw_theirs();
    std::vector<double>& times = their_times.emplace_back(playback.step_count());
    for (int step = 0; step < playback.step_count(); ++step) {
      playback.go_to(step);
      playback.remesh();  // This is softvox's own meshing, so it is not timed here.
      times[step] = bench::milliseconds_of(draw_theirs);
      if (pass == 0) compare_pictures();
    }
    their_total = std::accumulate(times.begin(), times.end(), their_total);
    draw_ours();
    our_times.push_back(playback.time_pass(draw_ours));
  }
  duel.softvox_ms = bench::summarise(our_times).best;
  duel.llvmpipe_ms = bench::summarise(their_times).best;
}

std::string table_of(const std::vector<Duel>& duels, const std::vector<glm::ivec2>& sizes) {
  std::string table;
  for (const glm::ivec2& size : sizes) {
    std::vector<bench::Row> rows{{bench::size_text(size), "softvox ms", "llvmpipe ms", "ratio", "with cave culling ms",
                                  "ratio", "pixels unlike"}};
    std::vector<double> plain_ratios;
    std::vector<double> culled_ratios;
    for (const Duel& culled : duels) {
      if (culled.size != size || !culled.culls_caves) continue;
      const Duel& plain = *(&culled - sizes.size());
      const double ours = (plain.softvox_ms + culled.softvox_ms) / 2;
      rows.push_back({bench::printable(culled.scene), bench::time_cell(ours), bench::time_cell(plain.llvmpipe_ms),
                      ratio_cell(plain_ratios.emplace_back(plain.llvmpipe_ms / ours)),
                      bench::time_cell(culled.llvmpipe_ms),
                      ratio_cell(culled_ratios.emplace_back(culled.llvmpipe_ms / ours)),
                      fmt::format("{:.2f}%", 100 * std::max(plain.unlike, culled.unlike))});
    }
    rows.push_back(
        {"worst", "", "", ratio_cell(std::ranges::min(plain_ratios)), "", ratio_cell(std::ranges::min(culled_ratios))});
    rows.push_back({"geometric mean", "", "", ratio_cell(bench::geometric_mean(plain_ratios)), "",
                    ratio_cell(bench::geometric_mean(culled_ratios))});
    table += '\n' + bench::in_columns(rows);
  }
  return table;
}

}  // namespace softvox::peer
