#include "terminal/output/cell_writer.h"

#include <algorithm>
#include <array>

#include "terminal/output/pen.h"
#include "terminal/output/runs.h"

namespace softvox::terminal {
namespace {

/// A frame is sent at the first step whose bytes the link can carry within that step's time. Rougher steps may take
/// longer, so a slower link gives up some of the colours and some of the frames, and never all of either.
struct QualityStep {
  Roughness roughness;
  double milliseconds;
};

// clang-format off
constexpr auto kQualitySteps = std::to_array<QualityStep>({
    {{0, 0}, 12}, {{2, 0}, 12}, {{4, 0}, 14}, {{6, 0}, 18},
    {{3, 8}, 30}, {{3, 16}, 45}, {{4, 30}, 60}, {{4, 55}, 75}, {{5, 100}, 90}, {{6, 180}, 100}, {{8, 330}, 110},
    {{8, 600}, 125}, {{8, 1200}, 150}, {{8, 2500}, 150}});
// clang-format on

/// With more bytes than this for each cell, the terminal falls behind in reading them, however fast the link is.
constexpr double kMostBytesPerCell = 12;
/// A frame may always take this many bytes, since each pass spends some on setting its colours and its place anew.
constexpr double kFewestBytes = 256;

}  // namespace

void CellWriter::write_for_rate(std::span<const ScreenCell> wanted, double rate, std::string& out) {
  const std::size_t start = out.size();
  const auto budget = [&](std::size_t step) {
    const double most = kMostBytesPerCell * static_cast<double>(shown_.size());
    return static_cast<std::size_t>(std::max(std::min(rate * kQualitySteps[step].milliseconds, most), kFewestBytes));
  };
  for (const std::vector<ScreenCell> before = shown_;; ++quality_) {
    const std::size_t limit = quality_ + 1 == kQualitySteps.size() ? out.max_size() : start + budget(quality_);
    if (write(wanted, kQualitySteps[quality_].roughness, limit, out)) break;
    shown_ = before;
    out.resize(start);
  }
  while (quality_ > 0 && out.size() - start < budget(quality_ - 1) * 3 / 4 &&
         write(wanted, kQualitySteps[quality_ - 1].roughness, start + budget(quality_ - 1), out))
    --quality_;
}

bool CellWriter::write(std::span<const ScreenCell> wanted, const Roughness& roughness, std::size_t limit,
                       std::string& out) {
  Pen pen(out, has_true_colour_, roughness.tolerance);
  std::vector<ScreenCell> joined;
  for (int y = 0; y * columns_ < std::ssize(shown_); ++y) {
    const std::span<ScreenCell> shown_row = std::span(shown_).subspan(y * columns_, columns_);
    std::span<const ScreenCell> row = wanted.subspan(y * columns_, columns_);
    if (roughness.price > 0) {
      joined.assign(row.begin(), row.end());
      join_into_runs(joined, shown_row, roughness.price);
      row = joined;
    }
    std::optional<int> cursor;
    for (int x = 0; x < columns_; ++x) {
      const ScreenCell& cell = row[x];
      ScreenCell& shown = shown_row[x];
      if (cell.kind == ScreenCell::Kind::tail) shown = cell;  // It was written with the cell before it.
      if (cell.kind == ScreenCell::Kind::tail || pen.would_keep(shown, cell)) continue;
      if (out.size() >= limit) return false;
      if (!cursor) {
        out += move_to({x, y});
      } else if (*cursor != x) {
        out += "\x1b[";
        if (x - *cursor > 1) append_number(out, x - *cursor);
        out += 'C';
      }
      shown = pen.write(cell);
      // Terminals disagree on the width of some letters, so after any but ASCII the cursor is placed anew.
      cursor = cell.letter.code <= '~' && cell.letter.mark == 0 ? std::optional(x + 1) : std::nullopt;
    }
  }
  return true;
}

void CellWriter::forget_text(const glm::ivec2& first, const glm::ivec2& end) {
  for (int y = first.y; y < end.y; ++y)
    for (ScreenCell& cell : std::span(shown_).subspan(y * columns_ + first.x, end.x - first.x))
      if (cell.kind != ScreenCell::Kind::blank) cell.kind = ScreenCell::Kind::unknown;
}

}  // namespace softvox::terminal
