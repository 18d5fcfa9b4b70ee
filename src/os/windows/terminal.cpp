#include "os/terminal.h"

#include <windows.h>
// The rest of the system's headers need that one first.
#include <timeapi.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <csignal>
#include <span>
#include <utility>

#include "base/error.h"
#include "os/windows/console.h"

namespace softvox {
namespace {

HANDLE keyboard() { return GetStdHandle(STD_INPUT_HANDLE); }
HANDLE screen() { return GetStdHandle(STD_OUTPUT_HANDLE); }

}  // namespace

struct RawTerminal::State {
  /// Signal handlers take no argument of ours, and find the state here.
  static inline std::atomic<State*> current = nullptr;
  /// The C library turns crashes into these signals.
  static constexpr std::array kFatalSignals{SIGABRT, SIGFPE, SIGILL, SIGSEGV};

  DWORD input_mode = console_mode(keyboard()).value_or(0);
  DWORD output_mode = console_mode(screen()).value_or(0);
  std::string last_words;
  std::wstring typed;  ///< Between reads, at most the first half of a surrogate pair.

  static void on_fatal_signal(int number) {
    if (const State* state = current.exchange(nullptr)) {
      write_to_console(screen(), state->last_words);
      state->restore_modes();
    }
    std::signal(number, SIG_DFL);
    std::raise(number);
  }

  void restore_modes() const {
    FlushConsoleInputBuffer(keyboard());
    SetConsoleMode(keyboard(), input_mode);
    SetConsoleMode(screen(), output_mode);
  }
};

bool output_goes_to_terminal() { return console_mode(screen()).has_value(); }

bool errors_go_to_terminal() { return console_mode(GetStdHandle(STD_ERROR_HANDLE)).has_value(); }

bool owns_terminal() { return console_mode(keyboard()) && output_goes_to_terminal(); }

TerminalSize terminal_size() {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  if (!GetConsoleScreenBufferInfo(screen(), &info)) return {};
  return {.cells = {info.srWindow.Right - info.srWindow.Left + 1, info.srWindow.Bottom - info.srWindow.Top + 1}};
}

RawTerminal::RawTerminal(std::string last_words) : state_(std::make_unique<State>()) {
  state_->last_words = std::move(last_words);
  // ENABLE_EXTENDED_FLAGS alone turns Quick Edit off, which would take the mouse for selecting text.
  if (!SetConsoleMode(keyboard(), ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS) ||
      !SetConsoleMode(screen(),
                      state_->output_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING | DISABLE_NEWLINE_AUTO_RETURN)) {
    state_->restore_modes();
    throw Error("this console does not take escape sequences; use Windows Terminal, or turn off the legacy console");
  }
  State::current = state_.get();
  timeBeginPeriod(1);  // Otherwise every wait is rounded up to a step of 16 ms.
  for (const int number : State::kFatalSignals) std::signal(number, State::on_fatal_signal);
}

RawTerminal::~RawTerminal() {
  state_->restore_modes();
  for (const int number : State::kFatalSignals) std::signal(number, SIG_DFL);
  State::current = nullptr;
  timeEndPeriod(1);
}

// In this mode the console turns keys and the mouse into escape sequences, and hands each letter over as a key press.
std::string RawTerminal::read() {
  constexpr DWORD kMostEvents = 1024;
  std::array<INPUT_RECORD, kMostEvents> events{};
  DWORD count = 0;
  is_lost_ |= !GetNumberOfConsoleInputEvents(keyboard(), &count);
  if (count == 0 || !ReadConsoleInputW(keyboard(), events.data(), kMostEvents, &count)) return {};
  std::wstring& typed = state_->typed;
  for (const INPUT_RECORD& event : std::span(events).first(count)) {
    const KEY_EVENT_RECORD& key = event.Event.KeyEvent;
    if (event.EventType == KEY_EVENT && key.bKeyDown && key.uChar.UnicodeChar != 0)
      typed.append(key.wRepeatCount, key.uChar.UnicodeChar);
  }
  const std::size_t whole = typed.size() - (!typed.empty() && IS_HIGH_SURROGATE(typed.back()) ? 1 : 0);
  std::string text = to_utf8(std::wstring_view(typed).substr(0, whole));
  typed.erase(0, whole);
  return text;
}

// A console cannot be asked whether it has room, so this waits until it has taken everything.
std::size_t RawTerminal::write(std::string_view bytes) {
  is_lost_ |= !bytes.empty() && !write_to_console(screen(), bytes);
  return is_lost_ ? 0 : bytes.size();
}

void RawTerminal::wait(double milliseconds, bool to_write) const {
  const auto whole = static_cast<DWORD>(std::ceil(std::max(milliseconds, 0.0)));
  if (is_lost_) return Sleep(whole);
  if (!to_write) WaitForSingleObject(keyboard(), whole);
}

JobSignal RawTerminal::take_job_signal() { return JobSignal::none; }

void stop_process(bool /*whole_job*/) {}

}  // namespace softvox
