#include "benchmark/chart.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "benchmark/columns.h"
#include "benchmark/statistics.h"
#include "encoding/markup.h"

namespace softvox::bench {
namespace {

constexpr double kMargin = 16;
constexpr double kLetterWidth = 6.8;  // Enough for the usual sans-serif fonts at 12 pixels.
constexpr double kPlotWidth = 560;
constexpr double kFigureWidth = 60;
constexpr double kLineHeight = 18;
constexpr double kRowHeight = 26;
constexpr double kBarHeight = 16;
constexpr std::string_view kInk = "#222";
constexpr std::string_view kBaselineInk = "#0072b2";

/// Okabe and Ito's palette, which colour-blind readers can tell apart.
constexpr std::array<std::string_view, 7> kPalette{"#cc79a7", "#e69f00", "#56b4e9", "#009e73",
                                                   "#f0e442", "#0072b2", "#d55e00"};

/// The axis reaches no further than this many times the longest bar, before it is rounded up to a tick.
constexpr double kMostAxisPerBar = 1.25;

double length_of(const Chart::Bar& bar) { return std::accumulate(bar.parts.begin(), bar.parts.end(), 0.0); }
double width_of(std::string_view text) { return kLetterWidth * static_cast<double>(text.size()); }

/// The distance between the axis's marks: 1, 2 or 5 times a power of ten, so that `range` has at most eight steps.
double tick_step(double range) {
  for (double power = 0.001;; power *= 10)
    for (const int factor : {1, 2, 5})
      if (range <= 8 * factor * power) return factor * power;
}

std::string svg_text(double x, double y, std::string_view text, std::string_view attributes = {}) {
  return fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", x, y + 4, attributes, as_markup(text));
}

/// Like all shapes here, it is centred on `y`.
std::string svg_box(double x, double y, double width, double height, std::string_view colour) {
  return fmt::format("<rect x='{:.1f}' y='{:.1f}' width='{:.1f}' height='{:.1f}' fill='{}'/>\n", x, y - height / 2,
                     width, height, colour);
}

std::string svg_dot(double x, double y, std::string_view colour) {
  return fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='3.5' fill='{}' stroke='{}'/>\n", x, y, colour, kInk);
}

std::string svg_arrow(double x, double y, std::string_view colour) {
  return fmt::format("<path d='M{:.1f} {:.1f}l8 4l-8 4z' fill='{}'/>\n", x, y - 4, colour);
}

struct Axis {
  double left;
  double step = 0;
  int ticks = 0;

  Axis(const Chart& chart, double left_end) : left(left_end) {
    double longest_bar = 0;
    double furthest_mark = 0;
    for (const Chart::Bar& bar : chart.bars) {
      longest_bar = std::max(longest_bar, length_of(bar));
      furthest_mark = std::max({furthest_mark, bar.baseline.value_or(0), bar.percentiles ? bar.percentiles->p99 : 0});
    }
    const double range = std::clamp(furthest_mark, longest_bar, kMostAxisPerBar * longest_bar);
    step = tick_step(range);
    ticks = static_cast<int>(std::ceil(range / step));
  }

  bool reaches(double time) const { return time <= ticks * step; }
  double x_of(double time) const { return left + kPlotWidth * std::min(time / (ticks * step), 1.0); }
};

/// A line from the median, past the 95th percentile, to the 99th.
std::string svg_percentiles(const Chart::Percentiles& times, const Axis& axis, double y) {
  const double end = axis.x_of(times.p99);
  return svg_box(axis.x_of(times.median), y, end - axis.x_of(times.median), 1, kInk) +
         (axis.reaches(times.p99) ? svg_box(end - 1, y, 2, 12, kInk) : svg_arrow(end, y, kInk)) +
         (axis.reaches(times.p95) ? svg_dot(axis.x_of(times.p95), y, "#fff") : "") +
         (axis.reaches(times.median) ? svg_dot(axis.x_of(times.median), y, kInk) : "");
}

std::string svg_baseline(double x, double y) { return svg_box(x - 1.5, y, 3, kRowHeight - 4, kBaselineInk); }

/// The text after a bar. It gives the 99th percentile if the axis does not reach that.
std::string remark_on(const Chart::Bar& bar, const Axis& axis) {
  if (!bar.percentiles || axis.reaches(bar.percentiles->p99)) return bar.remark;
  return fmt::format("p99 {}{}{}", time_cell(bar.percentiles->p99), bar.remark.empty() ? "" : "; ", bar.remark);
}

std::string svg_bar(const Chart::Bar& bar, const Axis& axis, double y) {
  const double time = length_of(bar);
  std::string svg =
      svg_text(kMargin, y, bar.label) +
      svg_text(axis.left - 14 - kFigureWidth, y, time_cell(time), "text-anchor='end' font-weight='bold'") +
      svg_text(axis.left - 14, y, rate_cell(frames_a_second(time)), "text-anchor='end'");
  double start = 0;
  for (std::size_t part = 0; part < bar.parts.size(); start += bar.parts[part++])
    if (bar.parts[part] > 0)
      svg += svg_box(axis.x_of(start), y, axis.x_of(bar.parts[part]) - axis.left, kBarHeight,
                     kPalette[part % kPalette.size()]);
  if (bar.baseline)
    svg += axis.reaches(*bar.baseline) ? svg_baseline(axis.x_of(*bar.baseline), y)
                                       : svg_arrow(axis.x_of(*bar.baseline), y - 8, kBaselineInk);
  if (bar.percentiles) svg += svg_percentiles(*bar.percentiles, axis, y);
  return svg + svg_text(axis.left + kPlotWidth + 14, y, remark_on(bar, axis));
}

/// Entries go on to further lines where they would pass `right`, which moves `y` down.
std::string svg_legend(const Chart& chart, double right, double& y) {
  std::string svg;
  double x = kMargin;
  const auto add = [&](std::string_view name, const auto& symbol) {
    if (x > kMargin && x + width_of(name) > right) {
      x = kMargin;
      y += kLineHeight;
    }
    svg += symbol() + svg_text(x + 17, y, name);
    x += 34 + width_of(name);
  };
  for (std::size_t part = 0; part < chart.legend.size(); ++part)
    add(chart.legend[part], [&] { return svg_box(x, y, 12, 12, kPalette[part % kPalette.size()]); });
  if (chart.bars.front().percentiles) {
    add("median", [&] { return svg_dot(x + 8, y, kInk); });
    add("p95", [&] { return svg_dot(x + 8, y, "#fff"); });
    add("p99", [&] { return svg_box(x + 7, y, 2, 12, kInk); });
  }
  if (std::ranges::any_of(chart.bars, [](const Chart::Bar& bar) { return bar.baseline.has_value(); }))
    add("baseline", [&] { return svg_baseline(x + 8, y); });
  return svg;
}

}  // namespace

std::string svg_of(const Chart& chart) {
  double label_width = 0;
  for (const Chart::Bar& bar : chart.bars) label_width = std::max(label_width, width_of(bar.label));
  const Axis axis(chart, kMargin + label_width + 2 * kFigureWidth + 14);
  double right = 0;
  for (const Chart::Bar& bar : chart.bars)
    right = std::max(right, axis.left + kPlotWidth + 14 + width_of(remark_on(bar, axis)));

  std::string svg = svg_text(kMargin, 22, chart.title, "font-size='15' font-weight='bold'");
  double y = 26;
  const auto add_line = [&](const std::string& line, std::string_view attributes) {
    svg += svg_text(kMargin, y += kLineHeight, line, attributes);
    right = std::max(right, kMargin + width_of(line));
  };
  for (const std::string& note : chart.notes) add_line(note, "fill='#555'");
  for (const std::string& warning : chart.warnings)
    add_line("Warning: " + warning, "fill='#b00020' font-weight='bold'");
  y += kRowHeight;
  svg += svg_legend(chart, right, y);

  y += kRowHeight;
  constexpr std::string_view kHeading = "text-anchor='end' fill='#555'";
  svg += svg_text(axis.left - 14 - kFigureWidth, y, "ms", kHeading) + svg_text(axis.left - 14, y, "fps", kHeading);
  const double height = kRowHeight * static_cast<double>(chart.bars.size());
  for (int tick = 0; tick <= axis.ticks; ++tick) {
    const double x = axis.x_of(tick * axis.step);
    svg += svg_box(x - 0.5, y + (kRowHeight + height) / 2, 1, height, "#ddd") +
           svg_text(x, y, fmt::format("{:g}", tick * axis.step), "text-anchor='middle' fill='#555'");
  }
  for (const Chart::Bar& bar : chart.bars) svg += svg_bar(bar, axis, y += kRowHeight);
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0:.0f}' height='{1:.0f}' viewBox='0 0 {0:.0f} {1:.0f}' "
      "font-family='Helvetica, Arial, sans-serif' font-size='12' fill='{2}'>\n"
      "<rect width='100%' height='100%' fill='#fff'/>\n{3}</svg>\n",
      right + kMargin, y + kRowHeight, kInk, svg);
}

}  // namespace softvox::bench
