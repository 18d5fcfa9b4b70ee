#pragma once

#include <cstddef>
#include <deque>
#include <optional>

namespace softvox::terminal {

/// Decides when the next frame may be sent, so that frames are dropped and never wait in a buffer on the way.
///
/// That a write has succeeded says nothing, since ssh takes in megabytes. So each frame ends with a question, and the
/// terminal's answer says that it has arrived. Only as much is kept on its way as the link carries in one round trip.
/// Times are in milliseconds, and rates in bytes a millisecond.
class Link {
 public:
  /// `round_trip` is that of the idle link, and `rate` a first estimate. Nothing is ever sent faster than `limit`.
  Link(double round_trip, double rate, std::optional<double> limit)
      : round_trip_(round_trip), rate_(rate), limit_(limit) {}

  double rate() const { return limit_ && *limit_ < rate_ ? *limit_ : rate_; }
  bool is_ready(double now) const;

  void note_sent(std::size_t bytes, bool expects_answer, double now);
  /// The oldest frame that was on its way has arrived.
  void note_answer(double now);

 private:
  struct Frame {
    double bytes;
    double sent;
  };

  double bytes_on_the_way() const;
  bool has_lost_an_answer(double now) const;

  double round_trip_;
  double rate_;
  std::optional<double> limit_;
  std::deque<Frame> on_the_way_;
  double last_answer_ = 0;
  double busy_until_ = 0;  ///< For frames that no answer paces.
};

}  // namespace softvox::terminal
