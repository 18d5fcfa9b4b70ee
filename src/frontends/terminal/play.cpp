#include "terminal/play.h"

#include <deque>

#include "client/client.h"
#include "os/signals.h"
#include "terminal/game_screen.h"
#include "terminal/input/translator.h"

namespace softvox::terminal {
namespace {

/// Keeps the lines that the game prints, which would spoil its screen, and prints them when it is destroyed.
class HeldLines {
 public:
  HeldLines() = default;
  ~HeldLines() {
    for (const auto& [print, line] : lines_) print(line);
  }
  HeldLines(const HeldLines&) = delete;
  HeldLines& operator=(const HeldLines&) = delete;

  Notify holding(const Notify& print) {
    return [this, print](const std::string& line) {
      constexpr std::size_t kMostLines = 1000;
      if (lines_.size() == kMostLines) lines_.pop_front();
      lines_.emplace_back(print, line);
    };
  }

 private:
  std::deque<std::pair<Notify, std::string>> lines_;
};

class FrameLoop {
 public:
  FrameLoop(client::Client& client, GameScreen& screen) : client_(client), screen_(screen) {}

  /// If this returns before the game has ended, the client's destructor saves it.
  void run() {
    for (double due = screen_.now(); !client_.has_ended();) {
      do {
        screen_.connection().wait(due - screen_.now());
        take_input();
      } while (screen_.now() < due);
      // Counting from when the frame was due keeps the rate exact, though every wait is a little too long.
      due = glm::max(due + client_.frame_milliseconds(), screen_.now());

      RawTerminal& terminal = screen_.connection().terminal();
      const JobSignal signal = terminal.take_job_signal();
      if (quit_signalled() || terminal.is_lost()) {
        client_.handle(client::QuitRequest{.cannot_ask = true});
      } else if (is_suspending_ || signal != JobSignal::none) {
        step_aside(signal);
        if (quit_signalled()) return;  // A job that is ended while it is stopped has no terminal to go back to.
        screen_.open();
      }
      if (screen_.needs_frame()) client_.handle(client::Exposure{});
      client_.run_frame();
      if (client_.is_idle()) screen_.refine();
    }
  }

 private:
  void take_input() {
    while (const std::optional<Sequence> sequence = screen_.connection().receive()) {
      if (is_status_answer(*sequence)) screen_.note_status_answer();
      const client::Context& context = client_.context();
      const InputState state{.bindings = context.settings().keys,
                             .is_running = context.screens.pace() == client::Pace::running,
                             .is_typing = screen_.is_typing(),
                             .reports_releases = screen_.connection().features().reports_releases,
                             .places_per_cell = screen_.mouse_places_per_cell(),
                             .frame_pixels_per_cell = screen_.text_grid()->cell_pixels()};
      const Translation translation = translator_.translate(*sequence, state, screen_.now());
      for (const client::Event& event : translation.events) client_.handle(event);
      if (translation.request == Request::redraw) screen_.forget_screen();
      is_suspending_ |= translation.request == Request::suspend;
    }
    for (const client::Event& event : translator_.release_keys(screen_.now())) client_.handle(event);
  }

  /// Pauses and saves the game, and gives the terminal back. Unless the process has been stopped already, it stops
  /// here.
  void step_aside(JobSignal signal) {
    client_.handle(client::FocusLoss{});
    translator_ = {};
    client_.save_before_exit();  // A stopped job may never go on.
    screen_.close();
    if (signal != JobSignal::continued) stop_process(is_suspending_);
    is_suspending_ = false;
  }

  client::Client& client_;
  GameScreen& screen_;
  Translator translator_;
  bool is_suspending_ = false;  ///< Ctrl+Z has been pressed.
};

}  // namespace

void play(client::PlayOptions options, const TerminalOptions& terminal_options) {
  if (!output_goes_to_terminal()) throw Error("--terminal needs a terminal on the standard output; with ssh, add -t");
  catch_signals();
  HeldLines lines;
  options.print_result = lines.holding(options.print_result);
  options.print_notice = lines.holding(options.print_notice);
  client::Preferences preferences(options.files.settings, [&](client::Settings& settings) {
    if (options.adjust_settings) options.adjust_settings(settings);
    settings.mouse = client::MouseMode::drag;  // No terminal can capture the pointer.
  });
  GameScreen screen(terminal_options);
  client::Client client(options, std::move(preferences), screen);
  if (screen.has_to_guess_rate())
    client.context().messages.tell(
        "tmux or screen hides how fast the link is, so a slow one is assumed. Give its Mbit/s with --bandwidth.");
  FrameLoop(client, screen).run();
}

}  // namespace softvox::terminal
