#include "hud/text_entry.h"

#include <algorithm>

#include "hud/theme.h"

namespace softvox::hud {
namespace {

constexpr int kFieldHeight = 16;
constexpr int kFieldPadding = 4;

/// A text that is too long for the field is scrolled so that the cursor stays in view.
void draw_field(Canvas& canvas, const Rect& field, const TypedLine& line) {
  canvas.fill(field, kButtonColour);
  canvas.outline(field, raster::kWhite);
  const Rect inside{field.x + kFieldPadding, field.y + top_of_text(field.height), field.width - 2 * kFieldPadding,
                    kLetterSide};
  std::string_view shown = line.text;
  int cursor_x = canvas.width_of(line.text.substr(0, line.cursor));
  while (cursor_x > std::max(inside.width, 0)) cursor_x -= canvas.take_width(shown);
  canvas.text({inside.x, inside.y}, canvas.start_that_fits(shown, inside.width));
  canvas.cursor({inside.x + cursor_x, inside.y}, kAccentColour);
}

}  // namespace

void draw_prompt(Canvas& canvas, std::string_view title, const TypedLine& line, std::string_view help) {
  const int width = std::min(340, canvas.size().x - 2 * kLetterSide);
  const Rect field{(canvas.size().x - width) / 2, canvas.size().y * 2 / 5, width, canvas.row_height(kFieldHeight)};
  canvas.fill_frame(kVeilColour);
  canvas.centred_text({0, field.y - 2 * kLineHeight, canvas.size().x, kLineHeight}, title, kAccentColour);
  draw_field(canvas, field, line);
  std::string_view rest = line.refusal.empty() ? help : line.refusal;
  for (Rect row{field.x, field.bottom() + kFieldPadding, width, kLineHeight}; !rest.empty(); row.y += kLineHeight)
    canvas.centred_text(row, canvas.take_line(rest, width), line.refusal.empty() ? kQuietColour : kAlarmColour);
}

void draw_command_line(Canvas& canvas, const TypedLine& line, std::span<const std::string> notes,
                       std::span<const HintLine> commands) {
  constexpr int kMostRowsOfANote = 4;
  const Rect field{kMargin, kMargin, canvas.size().x - 2 * kMargin, canvas.row_height(kFieldHeight)};
  draw_field(canvas, field, line);
  Rect row{field.x, field.bottom(), field.width, canvas.row_height(kLineHeight + 1)};
  const int width = row.width - 2 * kFieldPadding;
  const auto write = [&](std::string_view text, Pixel colour) {
    for (int rows = 0; !text.empty() && rows < kMostRowsOfANote; ++rows, row.y += row.height) {
      canvas.fill(row, kPanelColour);
      canvas.text({row.x + kFieldPadding, row.y + top_of_text(row.height)}, canvas.take_line(text, width), colour);
    }
  };
  write(line.refusal, kAlarmColour);
  for (const std::string& note : notes) write(note, kQuietColour);

  constexpr int kNameWidth = 9 * kLetterSide;
  for (const HintLine& command : commands) {
    const int y = row.y + top_of_text(row.height);
    write(command.keys, kAccentColour);
    canvas.text({row.x + kFieldPadding + kNameWidth, y}, canvas.start_that_fits(command.effect, width - kNameWidth));
  }
}

}  // namespace softvox::hud
