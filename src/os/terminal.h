// The terminal that the program was started in, if there is one. It reads and writes UTF-8 and VT escape sequences.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/vector.h"

namespace softvox {

/// Whether stdout leads to a terminal, where a person may be watching.
bool output_goes_to_terminal();
/// The same for stderr.
bool errors_go_to_terminal();

/// Whether stdin and stdout are both a terminal, and this program is the one in its foreground.
bool owns_terminal();

/// Of the terminal on stdout. What is not known is zero.
struct TerminalSize {
  glm::ivec2 cells{0};  ///< Columns and rows.
  glm::ivec2 pixels{0};
};

TerminalSize terminal_size();

/// What a shell's job control has done to the process. Systems without job control always have `none`.
enum class JobSignal : std::uint8_t {
  none,
  asked_to_stop,  ///< The owner of the RawTerminal should destroy it, and call stop_process().
  continued,      ///< The process was stopped without warning, so another program may have changed the terminal.
};

/// While this lives, the terminal hands over each byte as it is typed, Ctrl+C included, echoes nothing, and leaves
/// output as it is. Only one may exist at a time.
class RawTerminal {
 public:
  /// Throws an Error if stdin is no terminal. If a crash or a signal ends the process, `last_words` are written and the
  /// terminal gets its settings back. The destructor only does the second, and discards input that was not read.
  explicit RawTerminal(std::string last_words);
  ~RawTerminal();
  RawTerminal(const RawTerminal&) = delete;
  RawTerminal& operator=(const RawTerminal&) = delete;

  /// Returns the bytes that have arrived, without waiting.
  std::string read();
  /// Writes as much as the terminal takes without waiting, and returns how many bytes that is.
  std::size_t write(std::string_view bytes);
  /// Returns when there is something to read, or room to write if `to_write`, or after `milliseconds`.
  void wait(double milliseconds, bool to_write) const;

  /// Whether reading or writing has shown that the terminal is gone, as when a connection drops.
  bool is_lost() const { return is_lost_; }

  /// Returns the signal that has come since the last call.
  JobSignal take_job_signal();

 private:
  struct State;  ///< What this system has to put back.

  std::unique_ptr<State> state_;
  bool is_lost_ = false;
};

/// Returns when the shell lets the process go on, or at once where there is no job control. With `whole_job`, a script
/// that started the program stops too, as it does when Ctrl+Z is pressed in a terminal that is not raw.
void stop_process(bool whole_job);

}  // namespace softvox
