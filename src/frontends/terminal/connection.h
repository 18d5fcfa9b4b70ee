#pragma once

#include <deque>

#include "os/terminal.h"
#include "terminal/features.h"

namespace softvox::terminal {

/// A steady clock.
double now_in_milliseconds();

/// The columns and rows of the terminal on stdout, or 80 by 24 if they are not known.
glm::ivec2 terminal_cells();

/// Talks to the terminal on stdin and stdout, and never waits for it without a limit.
class Connection {
 public:
  /// Sends `greeting`, and asks what the terminal can do. `farewell` is sent at the end, however that comes.
  Connection(std::string_view greeting, std::string farewell);
  /// Waits for what is still on its way back, so that none of it reaches the shell.
  ~Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  const Features& features() const { return features_; }
  RawTerminal& terminal() { return terminal_; }

  /// Sends `questions`, and returns how many milliseconds the answers took, or nothing if none came.
  std::optional<double> ask(std::string_view questions);

  /// What the terminal does not take at once goes out during wait().
  void send(std::string_view bytes);
  /// Whether it is worth sending more.
  bool is_clear() const { return unsent_.empty() && !terminal_.is_lost(); }

  /// Returns after `milliseconds`, or sooner if something has been read or written.
  void wait(double milliseconds);
  std::optional<Sequence> receive();

 private:
  void write_unsent();
  void learn_from(const Sequence& sequence);

  std::string farewell_;
  RawTerminal terminal_;
  Features features_{Environment::of_this_process()};
  SequenceReader reader_;
  std::deque<Sequence> received_;
  std::string unsent_;
  int unanswered_ = 0;
  bool has_answered_ = false;
};

}  // namespace softvox::terminal
