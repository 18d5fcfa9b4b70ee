#include "os/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <system_error>
#include <utility>
#include <vector>

#include "base/error.h"

namespace softvox {
namespace {

/// The signals that end a process unless it catches them.
constexpr std::array kFatalSignals{SIGHUP,  SIGINT,  SIGQUIT, SIGILL,  SIGTRAP,   SIGABRT, SIGBUS,  SIGFPE, SIGUSR1,
                                   SIGSEGV, SIGUSR2, SIGALRM, SIGTERM, SIGVTALRM, SIGXCPU, SIGPIPE, SIGSYS};

/// The shell shares stdout's flags, so they are changed for no longer than the one call.
ssize_t write_without_waiting(std::string_view bytes) {
  const int flags = fcntl(STDOUT_FILENO, F_GETFL);
  fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
  const ssize_t count = write(STDOUT_FILENO, bytes.data(), bytes.size());
  const int cause = errno;
  fcntl(STDOUT_FILENO, F_SETFL, flags);
  errno = cause;
  return count;
}

bool is_worth_another_try(int cause) { return cause == EAGAIN || cause == EINTR; }

}  // namespace

struct RawTerminal::State {
  /// Signal handlers take no argument, and find the state here.
  static inline std::atomic<State*> current = nullptr;

  termios settings{};  ///< As they were found.
  termios raw{};
  std::string last_words;
  std::vector<int> caught;
  std::atomic<JobSignal> job_signal = JobSignal::none;

  /// A signal that the program ignores or handles in its own way is left alone.
  void catch_if_default(int number, void (*handler)(int)) {
    struct sigaction action {};
    if (sigaction(number, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) return;
    std::signal(number, handler);
    caught.push_back(number);
  }

  static void on_job_signal(int number) {
    State* state = current;
    if (state == nullptr) return;
    state->job_signal = number == SIGTSTP ? JobSignal::asked_to_stop : JobSignal::continued;
    if (number == SIGCONT) tcsetattr(STDIN_FILENO, TCSANOW, &state->raw);  // The shell has put its own settings back.
  }

  static void on_fatal_signal(int number) {
    if (const State* state = current.exchange(nullptr)) {
      constexpr int kPatienceMilliseconds = 200;
      pollfd output{STDOUT_FILENO, POLLOUT, 0};
      poll(&output, 1, kPatienceMilliseconds);
      write_without_waiting(state->last_words);
      poll(nullptr, 0, kPatienceMilliseconds);  // Answers that are on their way must not reach the shell.
      state->restore_settings();
    }
    std::signal(number, SIG_DFL);
    std::raise(number);
  }

  void restore_settings() const {
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
  }
};

bool output_goes_to_terminal() { return isatty(STDOUT_FILENO) == 1; }

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) == 1; }

bool owns_terminal() {
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);  // It fails for a terminal that has no job control over us.
  return isatty(STDIN_FILENO) == 1 && output_goes_to_terminal() && (foreground <= 0 || foreground == getpgrp());
}

TerminalSize terminal_size() {
  winsize size{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return {{size.ws_col, size.ws_row}, {size.ws_xpixel, size.ws_ypixel}};
}

RawTerminal::RawTerminal(std::string last_words) : state_(std::make_unique<State>()) {
  state_->last_words = std::move(last_words);
  // In the background, tcdrain() stops the process until it is in the foreground. Before then, the settings are those
  // of the shell's line editor, which are not the ones to put back.
  if (!owns_terminal()) tcdrain(STDIN_FILENO);
  const bool has_settings = tcgetattr(STDIN_FILENO, &state_->settings) == 0;
  termios& raw = state_->raw = state_->settings;
  cfmakeraw(&raw);
  raw.c_cc[VMIN] = 0;
  raw.c_cc[VTIME] = 0;
  if (!has_settings || tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0)
    throw Error("cannot read keys from the terminal: {}", std::generic_category().message(errno));
  State::current = state_.get();
  for (const int number : kFatalSignals) state_->catch_if_default(number, State::on_fatal_signal);
  for (const int number : {SIGTSTP, SIGCONT}) state_->catch_if_default(number, State::on_job_signal);
}

RawTerminal::~RawTerminal() {
  for (const int number : state_->caught) std::signal(number, SIG_DFL);
  state_->restore_settings();
  State::current = nullptr;
}

std::string RawTerminal::read() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, 0) <= 0) return {};
  std::array<char, 4096> bytes{};
  const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count > 0) return {bytes.data(), static_cast<std::size_t>(count)};
  is_lost_ |= count == 0 ? (input.revents & POLLHUP) != 0 : !is_worth_another_try(errno);
  return {};
}

std::size_t RawTerminal::write(std::string_view bytes) {
  const ssize_t count = write_without_waiting(bytes);
  is_lost_ |= count < 0 && !is_worth_another_try(errno);
  return count < 0 ? 0 : static_cast<std::size_t>(count);
}

void RawTerminal::wait(double milliseconds, bool to_write) const {
  std::array<pollfd, 2> ends{{{STDIN_FILENO, POLLIN, 0}, {STDOUT_FILENO, POLLOUT, 0}}};
  const nfds_t watched = is_lost_ ? 0 : to_write ? 2 : 1;  // A lost terminal is always "ready".
  poll(ends.data(), watched, static_cast<int>(std::ceil(glm::max(milliseconds, 0.0))));
}

JobSignal RawTerminal::take_job_signal() { return state_->job_signal.exchange(JobSignal::none); }

void stop_process(bool whole_job) { kill(whole_job ? 0 : getpid(), SIGTSTP); }

}  // namespace softvox
