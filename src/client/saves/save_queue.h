#pragma once

#include <functional>
#include <optional>

#include "base/job_queue.h"
#include "client/messages.h"
#include "saves/history.h"
#include "saves/save_target.h"

namespace softvox::client {

/// Saves the game in the background, adds each save to the history, and tells the player how it went. However often the
/// player asks, at most one save is being written and one more is due.
class SaveQueue {
 public:
  /// Returns a copy of the game as it is now.
  using TakeSnapshot = std::function<GameToSave()>;

  SaveQueue(JobQueue& jobs, Messages& messages, TakeSnapshot take_snapshot, std::function<Image()> draw_thumbnail)
      : jobs_(jobs),
        messages_(messages),
        take_snapshot_(std::move(take_snapshot)),
        draw_thumbnail_(std::move(draw_thumbnail)) {}

  /// Starts on a game that has just been opened: saves it if it has no file yet, and adds that file to its history.
  void begin(Occasion occasion);

  /// Saves because the player asked.
  void save();

  /// Saves quietly, if a minute of play has passed since the last save. `now` is the game's tick.
  void autosave(Tick now);

  /// Saves a game that the player is leaving, after any save that is under way, and then calls one of the two.
  void save_last(const JobQueue::Callback& on_saved, const JobQueue::OnError& on_error);

  /// Saves on the calling thread, and only prints how it went.
  void save_now();

 private:
  enum class Reason : std::uint8_t { opened, asked, timer };

  void save_in_play(Reason reason);
  void write(Reason reason, Occasion occasion, const JobQueue::Callback& on_saved, const JobQueue::OnError& on_error);

  JobQueue& jobs_;
  Messages& messages_;
  TakeSnapshot take_snapshot_;
  std::function<Image()> draw_thumbnail_;
  Tick last_save_ = 0;
  bool is_saving_ = false;
  bool is_another_due_ = false;
};

}  // namespace softvox::client
