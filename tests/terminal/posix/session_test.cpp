// The real program on a pseudo-terminal.
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <functional>

#include "formats/level.h"
#include "support/files.h"
#include "terminal/connection.h"

namespace softvox::terminal {
namespace {

/// Answers the game's questions as a plain terminal would.
class PseudoTerminal {
 public:
  explicit PseudoTerminal(const std::string& arguments) : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
    REQUIRE((grantpt(master_) == 0 && unlockpt(master_) == 0));
    slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY);
    resize(80, 24);
    const std::string command = fmt::format(
        R"(cd "{}" && ulimit -c 0 && exec env -u TMUX -u STY -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR XDG_CONFIG_HOME="$PWD" XDG_DATA_HOME="$PWD" {} "{}" {})",
        folder.path().string(), SOFTVOX_EMULATOR, SOFTVOX_PROGRAM, arguments);
    child_ = fork();
    if (child_ != 0) return;
    close(master_);
    setsid();
    ioctl(slave_, TIOCSCTTY, 0);
    for (const int stream : {0, 1, 2}) dup2(slave_, stream);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(127);
  }

  ~PseudoTerminal() {
    if (!status_ && child_ > 0 && kill(child_, SIGKILL) == 0) waitpid(child_, nullptr, 0);
    hang_up();
    close(slave_);
  }

  void type(std::string_view keys) const { CHECK(write(master_, keys.data(), keys.size()) == std::ssize(keys)); }
  void signal(int number) const { kill(child_, number); }
  void hang_up() { close(std::exchange(master_, -1)); }
  void resize(unsigned short columns, unsigned short rows) const {
    const winsize size{rows, columns, 0, 0};
    ioctl(slave_, TIOCSWINSZ, &size);
  }

  /// Reads until `text` has come, with or without colours between its letters, and forgets all up to there.
  void expect(const std::string& text) {
    INFO("waiting for " << text);
    wait_until([&] { return test::contains(output_, text); });
    output_.erase(0, output_.find(text) + text.size());
  }

  /// Returns the status that waitpid() gives.
  int finish() {
    wait_until([&] {
      if (int status = 0; waitpid(child_, &status, WNOHANG) == child_) status_ = status;
      return status_.has_value();
    });
    return *status_;
  }

  bool is_raw() const {
    termios settings{};
    return tcgetattr(slave_, &settings) != 0 || (settings.c_lflag & (ECHO | ICANON)) != (ECHO | ICANON);
  }

  test::ScratchFolder folder;

 private:
  void wait_until(const std::function<bool()>& is_done) {
    for (const double end = now_in_milliseconds() + 60'000; !is_done();) {
      if (now_in_milliseconds() > end) FAIL("the program has taken too long");
      pollfd ready{master_, POLLIN, 0};
      std::array<char, 1 << 14> bytes{};
      const ssize_t count = poll(&ready, 1, 10) > 0 ? read(master_, bytes.data(), bytes.size()) : 0;
      for (const char byte : std::string_view(bytes.data(), std::max<ssize_t>(count, 0))) take(byte);
    }
  }

  void take(char byte) {
    output_ += byte;
    if (output_.ends_with(kLastQuestion)) type("\x1b[?62c");
    if (output_.ends_with(kStatusQuestion)) type("\x1b[0n");
    const std::size_t start = byte == 'm' ? output_.find_last_not_of("0123456789;", output_.size() - 2) : 0;
    if (start > 0 && start < output_.size() && output_.compare(start - 1, 2, "\x1b[") == 0) output_.resize(start - 1);
  }

  int master_;
  int slave_ = -1;
  pid_t child_ = -1;
  std::optional<int> status_;
  std::string output_;
};

const std::string kSmallGame = "play --world-size 32x32x32 --terrain flat --seed 1 --save-dir saves";
const std::string kEnter = "\x1b[?1049h";
const std::string kLeave = "\x1b[?25h\x1b[?1049l";

}  // namespace

TEST_CASE("The game is offered with no display, follows the terminal, and saves when that hangs up") {
  PseudoTerminal terminal(kSmallGame);
  terminal.expect("[Y/n]");
  terminal.type("\n");
  terminal.expect("hotbar");
  CHECK(terminal.is_raw());
  terminal.resize(100, 30);
  terminal.expect("\x1b[30;1H");

  terminal.signal(SIGTSTP);  // With no shell above it, the process is not stopped, and so goes on at once.
  terminal.expect(kLeave);
  terminal.expect(kEnter);
  terminal.expect("Paused");

  terminal.type("\r/fill 1 30 1 2 30 2 gold\r");
  terminal.expect("Filled");
  terminal.hang_up();
  CHECK(terminal.finish() == 0);
  const World saved = load_level(terminal.folder / "saves/seed-1.cw").world;
  CHECK(saved.kind_at({2, 30, 2}).name == "gold");
}

TEST_CASE("The terminal is given back however the game ends") {
  const int number = GENERATE(0, SIGTERM, SIGQUIT);
  PseudoTerminal terminal(kSmallGame + " --terminal");
  terminal.expect("hotbar");
  number == 0 ? terminal.type("\x03") : terminal.signal(number);
  terminal.expect(kLeave);
  if (number != SIGQUIT) terminal.expect("Saved ");
  const int status = terminal.finish();
  CHECK((number == SIGQUIT ? WIFSIGNALED(status) : status == 0));
  CHECK_FALSE(terminal.is_raw());
}

TEST_CASE("A terminal is shown a picture, and never a file's bytes or a name's control characters") {
  const auto [arguments, expected] = GENERATE(
      table<std::string, std::string>({{"render --world-size 32x32x32 --size 48x32", "▄"},
                                       {"render --world-size 32x32x32 --size 48x32 -o -", "binary data"},
                                       {"play --terminal --world-size 32x32x32 --save-dir 'a\x1b\xc2\x9b'", "a??"}}));
  PseudoTerminal terminal(arguments);
  terminal.expect(expected);
}

}  // namespace softvox::terminal
