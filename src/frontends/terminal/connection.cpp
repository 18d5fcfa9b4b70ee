#include "terminal/connection.h"

#include <chrono>

namespace softvox::terminal {
namespace {

/// How long to wait for an answer: from a terminal that has given none yet, and may never, and from one that has.
constexpr double kFirstPatienceMilliseconds = 1000;
constexpr double kPatienceMilliseconds = 3000;

/// A crash may come in the middle of a picture or another sequence. CAN and ST end it, and then the
/// terminal is told not to wait for the rest of a synchronized frame.
constexpr std::string_view kEndOfAnySequence = "\x18\x1b\\\x1b[?2026l";

}  // namespace

double now_in_milliseconds() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

glm::ivec2 terminal_cells() {
  constexpr glm::ivec2 kUsualCells{80, 24};
  constexpr glm::ivec2 kMostCells{1000, 500};
  const glm::ivec2 cells = terminal_size().cells;
  return cells.x > 0 && cells.y > 0 ? glm::min(cells, kMostCells) : kUsualCells;
}

Connection::Connection(std::string_view greeting, std::string farewell)
    : farewell_(std::move(farewell)), terminal_(std::string(kEndOfAnySequence) + farewell_) {
  send(greeting);
  ask(features_.questions());
  if (const std::string further = features_.further_questions(); !further.empty()) ask(further);
  // As a VT340, xterm starts with 16 colours, and gives more to a program that asks.
  if (features_.sixel_colours < Features().sixel_colours) ask("\x1b[?1;3;256S");
}

Connection::~Connection() {
  if (has_answered_) {
    ask(farewell_);
    return;
  }
  send(farewell_);
  for (const double end = now_in_milliseconds() + kFirstPatienceMilliseconds;
       !unsent_.empty() && now_in_milliseconds() < end;)
    wait(end - now_in_milliseconds());
}

std::optional<double> Connection::ask(std::string_view questions) {
  const double start = now_in_milliseconds();
  const double end = start + (has_answered_ ? kPatienceMilliseconds : kFirstPatienceMilliseconds);
  send(std::string(questions) + std::string(kLastQuestion));
  ++unanswered_;
  while (unanswered_ > 0 && !terminal_.is_lost() && now_in_milliseconds() < end) wait(end - now_in_milliseconds());
  return unanswered_ == 0 ? std::optional(now_in_milliseconds() - start) : std::nullopt;
}

void Connection::send(std::string_view bytes) {
  unsent_ += bytes;
  write_unsent();
}

void Connection::wait(double milliseconds) {
  terminal_.wait(milliseconds, !unsent_.empty());
  write_unsent();
  const double now = now_in_milliseconds();
  const TerminalSize size = terminal_size();
  features_.learn_window(size.cells, size.pixels);
  reader_.add(terminal_.read(), now);
  while (std::optional<Sequence> sequence = reader_.next(now)) {
    learn_from(*sequence);
    received_.push_back(std::move(*sequence));
  }
}

std::optional<Sequence> Connection::receive() {
  if (received_.empty()) return std::nullopt;
  Sequence first = std::move(received_.front());
  received_.pop_front();
  return first;
}

void Connection::write_unsent() {
  if (!unsent_.empty()) unsent_.erase(0, terminal_.write(unsent_));
  if (terminal_.is_lost()) unsent_.clear();
}

void Connection::learn_from(const Sequence& sequence) {
  features_.learn(sequence);
  if (!is_last_answer(sequence)) return;
  has_answered_ = true;
  unanswered_ = glm::max(unanswered_ - 1, 0);
}

}  // namespace softvox::terminal
