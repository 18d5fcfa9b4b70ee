#include "terminal/game_screen.h"

#include "base/text.h"
#include "scene/frame.h"
#include "terminal/input/translator.h"

namespace softvox::terminal {
namespace {

constexpr std::string_view kGreeting =
    "\x1b[22;2t"                         // Remember the title.
    "\x1b[?1049h\x1b[?25l\x1b[?7l"       // The alternate screen, with no cursor and no wrapping.
    "\x1b[?1002h\x1b[?1003h\x1b[?1006h"  // Report the mouse's drags, or better all its motion, in the SGR form.
    "\x1b[?1004h\x1b[?2004h"             // Report the focus, and mark what is pasted.
    "\x1b[>31u";                         // All of kitty's keyboard protocol.
constexpr std::string_view kFarewell =
    "\x1b[<u\x1b[?2004l\x1b[?1004l\x1b[?1016l\x1b[?1006l\x1b[?1003l\x1b[?1002l"
    "\x1b[m\x1b[2J\x1b[?7h\x1b[?25h\x1b[?1049l\x1b[23;2t";

constexpr double kBytesPerMillisecondPerMegabit = 125;
/// For a terminal that answers nothing, and so cannot be measured.
constexpr double kAssumedMegabits = 16;
/// Behind tmux on the far side of ssh, the link cannot be measured either. tmux sends more bytes than it is given, and
/// this leaves room for those in 1 Mbit/s.
constexpr double kMegabitsBehindMultiplexer = 0.7;

}  // namespace

GameScreen::GameScreen(const TerminalOptions& options) : options_(options), detail_(options.graphics) {
  open();
  needs_frame();
  begin_frame();
}

void GameScreen::open() {
  connection_.emplace(kGreeting, std::string(kFarewell));
  link_ = measure_link();
  has_pixel_mouse_ = connection_->features().has_pixel_mouse && connection_->features().cell_pixels;
  if (has_pixel_mouse_) connection_->send("\x1b[?1016h");
  set_title(title_);
  forget_screen();
}

bool GameScreen::has_to_guess_rate() const {
  const Environment environment = Environment::of_this_process();
  return !options_.megabits_per_second && environment.is_in_multiplexer && environment.is_over_ssh;
}

Link GameScreen::measure_link() {
  std::optional<double> limit = options_.megabits_per_second;
  if (has_to_guess_rate()) limit = kMegabitsBehindMultiplexer;
  if (limit) *limit *= kBytesPerMillisecondPerMegabit;
  if (!connection_->features().answers_status)
    return {0, limit.value_or(kAssumedMegabits * kBytesPerMillisecondPerMegabit), limit};

  // The first estimate comes from sending orders that change nothing. They take a tenth of a second at 1 Mbit/s.
  std::string padding;
  while (padding.size() < 12'000) padding += "\x1b[0m";
  constexpr double kNoAnswer = 1000;
  const double idle = connection_->ask("").value_or(kNoAnswer);
  const double loaded = connection_->ask(padding).value_or(2 * kNoAnswer);
  return {idle, static_cast<double>(padding.size()) / glm::max(loaded - idle, 1 + idle / 10), limit};
}

glm::ivec2 GameScreen::mouse_places_per_cell() const {
  return has_pixel_mouse_ ? *connection_->features().cell_pixels : glm::ivec2(1);
}

bool GameScreen::needs_frame() {
  const glm::ivec2 cells = terminal_cells();
  // The number of cells also changes with the size of the font.
  if (cells != layout_.cells && connection_->features().tells_cell_size) connection_->send(kCellSizeQuestion);
  const Layout layout = detail_.layout(connection_->features(), cells);
  if (std::exchange(layout_, layout) != layout) forget_screen();
  return !writer_;
}

void GameScreen::refine() {
  if (writer_ && !writer_->is_exact() && !is_hidden()) present();
}

raster::Target GameScreen::begin_frame() {
  const glm::ivec2 size = layout_.cells * layout_.cell_pixels;
  if (size != glm::ivec2(frame_.width, frame_.height)) frame_ = Image(size.x, size.y);
  text_ = hud::TextGrid(layout_.cells, layout_.cell_pixels);
  return target_of(frame_);
}

void GameScreen::present() {
  const Features& features = connection_->features();
  if (!writer_) writer_.emplace(layout_, features);
  std::string bytes = writer_->write(frame_, text_, link_->rate());
  if (bytes.empty()) return;
  if (!detail_.accepts(layout_, bytes.size(), link_->rate(), now())) return forget_screen();
  if (features.has_synchronized_output) bytes.insert(0, "\x1b[?2026h").append("\x1b[?2026l");
  if (features.answers_status) bytes += kStatusQuestion;
  link_->note_sent(bytes.size(), features.answers_status, now());
  connection_->send(bytes);
}

void GameScreen::set_title(const std::string& title) {
  title_ = title;
  std::string safe;
  for (std::string_view rest = title_; !rest.empty();) safe += utf8_of(hud::take_grid_letter(rest).code);
  connection_->send("\x1b]2;" + safe + "\x1b\\");
}

std::string GameScreen::label_of(const client::Key& key) const {
  return label_in_terminal(key, connection_->features().reports_releases);
}

}  // namespace softvox::terminal
