#include "terminal/output/runs.h"

#include <algorithm>

#include "terminal/output/colours.h"

namespace softvox::terminal {
namespace {

// What things cost, in bytes.
constexpr float kColourBytes = 18;
constexpr float kSavedByIndex = 7;
constexpr float kBlockBytes = 3;
constexpr float kJumpBytes = 4;

/// Over some cells, the sums of the channels of their upper halves and of their lower halves.
struct Sums {
  glm::vec3 top{0};
  glm::vec3 bottom{0};

  Sums operator-(const Sums& other) const { return {top - other.top, bottom - other.bottom}; }
};

glm::vec3 channels_of(Pixel colour) { return {red_of(colour), green_of(colour), blue_of(colour)}; }

/// Weighted as in squared_distance().
float squared_length(const glm::vec3& colour) { return glm::dot(colour * colour, glm::vec3(0.25F, 0.5F, 0.25F)); }

float error_of(const ScreenCell& cell, const ScreenCell& wanted) {
  return static_cast<float>(squared_distance(cell.first, wanted.first) + squared_distance(cell.second, wanted.second));
}

/// Works on a stretch of a row that holds only blocks.
class RunJoiner {
 public:
  RunJoiner(std::span<ScreenCell> cells, std::span<const ScreenCell> shown, float price)
      : cells_(cells), shown_(shown), price_(price), sums_(cells.size() + 1) {
    for (std::size_t x = 0; x < cells.size(); ++x)
      sums_[x + 1] = {sums_[x].top + channels_of(cells[x].first), sums_[x].bottom + channels_of(cells[x].second)};
  }

  /// Cuts the cells in two where that removes most error, for as long as that pays for another colour.
  void join(int first, int end) {
    int best_cut = first;
    float best_gain = price_ * kColourBytes;
    for (int cut = first + 1; cut < end; ++cut) {
      const auto left = static_cast<float>(cut - first);
      const auto right = static_cast<float>(end - cut);
      const Sums before = sums_[cut] - sums_[first];
      const Sums after = sums_[end] - sums_[cut];
      const float gain = (squared_length(before.top * right - after.top * left) +
                          squared_length(before.bottom * right - after.bottom * left)) /
                         (left * right * (left + right));
      if (gain <= best_gain) continue;
      best_gain = gain;
      best_cut = cut;
    }
    if (best_cut == first) return settle(first, end);
    join(first, best_cut);
    join(best_cut, end);
  }

 private:
  /// The colour for that many halves: their mean, or the nearest of the 256 if its shorter name makes up for it.
  Pixel colour_for(const glm::vec3& sum, float halves) const {
    constexpr float kDislikeOfTints = 4;  // A wrong hue is seen more than a lost texture with the same error.
    const glm::ivec3 mean(sum / halves + 0.5F);
    const Pixel exact = make_pixel(mean.x, mean.y, mean.z);
    const Pixel indexed = nearest_indexed(exact).colour;
    const float error = kDislikeOfTints * halves * static_cast<float>(squared_distance(indexed, exact));
    return error < price_ * kSavedByIndex ? indexed : exact;
  }

  /// Gives a run its colours, in the part of it where they gain most over what is shown.
  void settle(int first, int end) {
    const Sums sums = sums_[end] - sums_[first];
    const auto length = static_cast<float>(end - first);
    const bool has_two_colours =
        squared_length(sums.top - sums.bottom) / (2 * length) > price_ * (kColourBytes + (kBlockBytes - 1) * length);
    const Pixel top = has_two_colours ? colour_for(sums.top, length) : colour_for(sums.top + sums.bottom, 2 * length);
    const ScreenCell run{ScreenCell::Kind::halves, top, has_two_colours ? colour_for(sums.bottom, length) : top};

    constexpr double kMustBeSent = 1e12;
    double best_gain = price_ * (kJumpBytes + (has_two_colours ? 2 : 1) * kColourBytes);
    std::pair<int, int> best{first, first};
    double gain = 0;
    for (int x = first, start = first; x < end; ++x) {
      const double old_error = shown_[x].kind == run.kind ? error_of(shown_[x], cells_[x]) : kMustBeSent;
      gain += old_error - error_of(run, cells_[x]) - price_ * (has_two_colours ? kBlockBytes : 1);
      if (gain > best_gain) {
        best_gain = gain;
        best = {start, x + 1};
      } else if (gain <= 0) {
        gain = 0;
        start = x + 1;
      }
    }
    for (int x = first; x < end; ++x) cells_[x] = x >= best.first && x < best.second ? run : shown_[x];
  }

  std::span<ScreenCell> cells_;
  std::span<const ScreenCell> shown_;
  float price_;
  std::vector<Sums> sums_;  ///< Of the cells before each column.
};

}  // namespace

void join_into_runs(std::span<ScreenCell> row, std::span<const ScreenCell> shown, float price) {
  const auto is_block = [](const ScreenCell& cell) { return cell.kind == ScreenCell::Kind::halves; };
  for (auto first = row.begin(); (first = std::find_if(first, row.end(), is_block)) != row.end();) {
    const auto end = std::find_if_not(first, row.end(), is_block);
    RunJoiner({first, end}, shown.subspan(first - row.begin()), price).join(0, static_cast<int>(end - first));
    first = end;
  }
}

}  // namespace softvox::terminal
