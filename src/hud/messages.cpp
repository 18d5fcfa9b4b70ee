#include "hud/messages.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "hud/theme.h"

namespace softvox::hud {
namespace {

constexpr std::size_t kMostNotices = 4;
constexpr double kSecondsToNotice = 2;
constexpr double kSecondsPerLetter = 0.06;
constexpr double kLongestNotice = 8;  // Seconds; twice that for an alarm.
constexpr int kNoticeLineHeight = kLineHeight + 2;
constexpr int kPanelPadding = 6;

/// Draws the panel behind a line, and returns where its text starts.
Position draw_strip(Canvas& canvas, int top, int text_width) {
  const int height = canvas.row_height(kNoticeLineHeight);
  canvas.fill({kMargin, top, text_width + 2 * kMargin, height}, kPanelColour);
  return {2 * kMargin, top + top_of_text(height)};
}

/// Draws `text` so that it ends at `bottom`, and returns where it starts.
int draw_notice(Canvas& canvas, std::string_view text, Tone tone, int bottom) {
  const int width = canvas.size().x - 4 * kMargin;
  const int height = canvas.row_height(kNoticeLineHeight);
  int top = bottom;
  for (std::string_view rest = text; !rest.empty(); canvas.take_line(rest, width)) top -= height;
  for (int y = top; !text.empty(); y += height) {
    const std::string_view line = canvas.take_line(text, width);
    canvas.text(draw_strip(canvas, y, canvas.width_of(line)), line,
                tone == Tone::alarm ? kAlarmColour : raster::kWhite);
  }
  return top;
}

}  // namespace

void Notices::post(std::string text, Tone tone) {
  withdraw(text);
  if (notices_.size() == kMostNotices) notices_.erase(notices_.begin());
  const double seconds =
      std::min(kSecondsToNotice + kSecondsPerLetter * static_cast<double>(text.size()), kLongestNotice);
  notices_.push_back({std::move(text), tone, tone == Tone::alarm ? 2 * seconds : seconds});
}

void Notices::withdraw(std::string_view text) {
  std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
}

bool Notices::age(double seconds) {
  for (Notice& notice : notices_) notice.seconds_left -= seconds;
  return std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; }) > 0;
}

int Notices::draw(Canvas& canvas, int room_below) const {
  int bottom = draw_notice(canvas, pinned_, Tone::alarm, canvas.size().y - kMargin - room_below);
  std::for_each(notices_.rbegin(), notices_.rend(),
                [&](const Notice& notice) { bottom = draw_notice(canvas, notice.text, notice.tone, bottom); });
  return bottom;
}

int draw_chat_line(Canvas& canvas, const ColouredText& text, int bottom) {
  const std::vector<ColouredText> lines = canvas.lines_of(text, canvas.size().x - 4 * kMargin);
  const int height = canvas.row_height(kNoticeLineHeight);
  const int top = bottom - height * static_cast<int>(lines.size());
  for (int y = top; const ColouredText& line : lines) {
    canvas.text(draw_strip(canvas, y, canvas.width_of(line)), line);
    y += height;
  }
  return top;
}

void draw_hint(Canvas& canvas, std::span<const HintLine> lines) {
  constexpr int kHintTop = 3 * kLineHeight;
  int keys_width = 0;
  int effects_width = 0;
  for (const HintLine& line : lines) {
    keys_width = std::max(keys_width, canvas.width_of(line.keys) + kLetterSide);
    effects_width = std::max(effects_width, canvas.width_of(line.effect));
  }
  const Rect text{kMargin + kPanelPadding, kHintTop + kPanelPadding, keys_width + effects_width,
                  static_cast<int>(lines.size()) * kLineHeight - kMargin};
  canvas.fill(text.grown(kPanelPadding), kPanelColour);
  int y = text.y;
  for (const HintLine& line : lines) {
    canvas.text({text.x, y}, line.keys, kAccentColour);
    canvas.text({text.x + keys_width, y}, line.effect);
    y += kLineHeight;
  }
}

void draw_progress(Canvas& canvas, std::string_view label, std::optional<double> fraction, double seconds) {
  constexpr int kBarLength = 200;
  constexpr int kBarHeight = 6;
  constexpr int kPieceLength = kBarLength / 5;
  const Position centre = canvas.size() / 2;
  const Rect bar{centre.x - kBarLength / 2, centre.y + kLineHeight, kBarLength, kBarHeight};
  canvas.fill_frame(kVeilColour);
  canvas.centred_text({0, centre.y - kLineHeight, canvas.size().x, kLineHeight}, label);
  canvas.fill(bar.grown(1), kButtonColour);
  if (fraction) {
    canvas.fill({bar.x, bar.y, static_cast<int>(*fraction * kBarLength), kBarHeight}, kGoodColour);
    return;
  }
  const double along = 1 - std::abs(std::fmod(seconds, 2) - 1);
  canvas.fill({bar.x + static_cast<int>(along * (kBarLength - kPieceLength)), bar.y, kPieceLength, kBarHeight},
              kGoodColour);
}

}  // namespace softvox::hud
