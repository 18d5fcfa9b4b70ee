#include "terminal/link.h"

#include <algorithm>

namespace softvox::terminal {
namespace {

/// An answer may be this late for reasons other than the frame's size, as when the terminal is busy drawing.
constexpr double kLatenessMilliseconds = 10;
/// The game looks at the link only once a frame, so it may send this much early and leave the link no idle time.
constexpr double kHeadStartMilliseconds = 10;
/// An answer that is this much overdue is taken as lost, and frames go out again without it.
constexpr double kLostMilliseconds = 3000;

}  // namespace

bool Link::is_ready(double now) const {
  if (now + kHeadStartMilliseconds < busy_until_) return false;
  if (on_the_way_.empty() || has_lost_an_answer(now)) return true;
  // The link has worked on the oldest frame since it was sent, or since it was done with the one before.
  const Frame& oldest = on_the_way_.front();
  const double due = std::max(oldest.sent + round_trip_, last_answer_) + oldest.bytes / rate_;
  const bool is_overdue = now > due + kLatenessMilliseconds + round_trip_ / 2;
  const double all_sent = std::max(due, now) - round_trip_ + (bytes_on_the_way() - oldest.bytes) / rate_;
  return !is_overdue && now + kHeadStartMilliseconds >= all_sent;
}

void Link::note_sent(std::size_t bytes, bool expects_answer, double now) {
  if (has_lost_an_answer(now)) on_the_way_.clear();
  const auto size = static_cast<double>(bytes);
  if (expects_answer) on_the_way_.push_back({size, now});
  if (limit_ || !expects_answer) busy_until_ = std::max(busy_until_, now) + size / rate();
}

void Link::note_answer(double now) {
  if (on_the_way_.empty()) return;
  const Frame frame = on_the_way_.front();
  on_the_way_.pop_front();
  round_trip_ = std::min(round_trip_, now - frame.sent);
  const double took = now - std::max(frame.sent + round_trip_, last_answer_);
  last_answer_ = now;

  // A frame shows only bounds on the rate, and a small frame wide ones. The estimate moves halfway towards them.
  // Answers can arrive in a bunch, so the lower bound counts from when the frame was sent, and not from the last
  // answer.
  const double at_least = frame.bytes / (now - frame.sent - round_trip_ + 1 + round_trip_ / 10);
  if (rate_ < at_least) rate_ = std::min(2 * rate_, (rate_ + at_least) / 2);
  if (took > kLatenessMilliseconds) {
    const double at_most = frame.bytes / (took - kLatenessMilliseconds);
    // A frame that should have taken no time was held up by something else, and counts for little.
    const double weight = std::min(1.0, frame.bytes / rate_ / kLatenessMilliseconds) / 2;
    if (rate_ > at_most) rate_ += weight * (at_most - rate_);
  }
}

double Link::bytes_on_the_way() const {
  double bytes = 0;
  for (const Frame& frame : on_the_way_) bytes += frame.bytes;
  return bytes;
}

bool Link::has_lost_an_answer(double now) const {
  if (on_the_way_.empty()) return false;
  return now - std::max(on_the_way_.front().sent, last_answer_) > kLostMilliseconds + 2 * bytes_on_the_way() / rate_;
}

}  // namespace softvox::terminal
