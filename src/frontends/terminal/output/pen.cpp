#include "terminal/output/pen.h"

#include <fmt/format.h>

#include "base/text.h"
#include "terminal/output/colours.h"

namespace softvox::terminal {

std::string move_to(const glm::ivec2& place) { return fmt::format("\x1b[{};{}H", place.y + 1, place.x + 1); }

bool Pen::would_keep(const ScreenCell& shown, const ScreenCell& wanted) const {
  if (shown.kind != wanted.kind) return false;
  if (wanted.kind == ScreenCell::Kind::halves)
    return is_near(shown.first, showable(wanted.first)) && is_near(shown.second, showable(wanted.second));
  return shown.letter == wanted.letter && shown.first == showable(wanted.first) &&
         suits_text(shown.second, showable(wanted.second));
}

ScreenCell Pen::write(const ScreenCell& wanted) {
  if (wanted.kind == ScreenCell::Kind::halves) return write_halves(showable(wanted.first), showable(wanted.second));
  if (wanted.kind == ScreenCell::Kind::text) return write_text(wanted);
  set_colours(foreground_, kNoColour);
  out_ += ' ';
  return wanted;
}

ScreenCell Pen::write_halves(Pixel top, Pixel bottom) {
  const auto covers_both = [&](std::optional<Pixel> colour) { return is_near(colour, top) && is_near(colour, bottom); };
  const auto write_space = [&](Pixel colour) {
    set_colours(foreground_, colour);
    out_ += ' ';
    return ScreenCell{ScreenCell::Kind::halves, colour, colour};
  };
  if (covers_both(background_)) return write_space(*background_);

  const bool has_both = is_near(background_, top) && is_near(foreground_, bottom);
  if (const Pixel mean = showable(halfway(top, bottom)); !has_both && covers_both(mean)) return write_space(mean);

  // Always the lower half: in many fonts the upper one leaves a line of the other colour above it.
  set_colours(is_near(foreground_, bottom) ? *foreground_ : bottom, is_near(background_, top) ? *background_ : top);
  out_ += "▄";
  return {ScreenCell::Kind::halves, *background_, *foreground_};
}

ScreenCell Pen::write_text(const ScreenCell& wanted) {
  const Pixel behind = showable(wanted.second);
  set_colours(showable(wanted.first), suits_text(background_, behind) ? *background_ : behind);
  out_ += utf8_of(wanted.letter.code);
  if (wanted.letter.mark != 0) out_ += utf8_of(wanted.letter.mark);
  return {ScreenCell::Kind::text, *foreground_, *background_, wanted.letter};
}

Pixel Pen::showable(Pixel colour) const {
  return has_true_colour_ || colour == kNoColour ? colour : nearest_indexed(colour).colour;
}

bool Pen::is_near(std::optional<Pixel> shown, Pixel wanted) const {
  return shown && *shown != kNoColour && squared_distance(*shown, wanted) <= squared_tolerance_;
}

bool Pen::suits_text(std::optional<Pixel> background, Pixel wanted) const {
  if (background == wanted) return true;
  // The picture behind text matters little, so it may be twice as far off.
  return background && *background != kNoColour && wanted != kNoColour &&
         squared_distance(*background, wanted) <= 4 * squared_tolerance_;
}

void Pen::set_colours(std::optional<Pixel> foreground, Pixel background) {
  if (foreground == foreground_ && background == background_) return;
  out_ += "\x1b[";
  if (foreground != foreground_) append_colour('3', *foreground);
  if (background != background_) append_colour('4', background);
  out_.back() = 'm';
  foreground_ = foreground;
  background_ = background;
}

void Pen::append_colour(char layer, Pixel colour) {
  const auto append_parameter = [this](int number) {
    append_number(out_, number);
    out_ += ';';
  };
  out_ += layer;
  if (colour == kNoColour) return append_parameter(9);
  if (const IndexedColour indexed = nearest_indexed(colour); indexed.colour == colour) {
    out_ += "8;5;";
    return append_parameter(indexed.index);
  }
  out_ += "8;2;";
  for (const int channel : {red_of(colour), green_of(colour), blue_of(colour)}) append_parameter(channel);
}

}  // namespace softvox::terminal
