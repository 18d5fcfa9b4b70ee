// Blocks that wait to act.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>

#include "base/vector.h"
#include "game/tick_timer.h"

namespace softvox {

/// Numbers the steps of a History, from 1 on.
using StepId = std::int64_t;

/// The step of whatever no player caused.
inline constexpr StepId kNoStep = 0;

/// The steps of visitors are numbered from here on. A Ledger keeps those, and no History has them.
inline constexpr StepId kFirstVisitorStep = StepId{1} << 62;

constexpr bool is_visitor_step(StepId step) { return step >= kFirstVisitorStep; }

enum class UpdateKind : std::uint8_t { water, lava, falling, sapling, fuse };
inline constexpr std::array kUpdateKinds{UpdateKind::water, UpdateKind::lava, UpdateKind::falling, UpdateKind::sapling,
                                         UpdateKind::fuse};

/// A queue with this many updates takes no more, and the blocks that would have joined it rest.
inline constexpr std::size_t kMaxQueuedUpdates = 1 << 18;

/// A cell whose block is to act, no sooner than the tick `due`.
struct BlockUpdate {
  Cell cell{0};
  Tick due = 0;
  StepId step = kNoStep;  ///< The step that it follows from.

  bool operator==(const BlockUpdate&) const = default;
};

/// One queue for each kind of update, in order of `due`.
class PendingUpdates {
 public:
  using Queue = std::deque<BlockUpdate>;

  Queue& operator[](UpdateKind kind) { return queues_[static_cast<std::size_t>(kind)]; }
  const Queue& operator[](UpdateKind kind) const { return queues_[static_cast<std::size_t>(kind)]; }

  /// Puts an update behind all those that are due no later.
  void add(UpdateKind kind, const BlockUpdate& update) {
    Queue& queue = (*this)[kind];
    if (queue.size() >= kMaxQueuedUpdates) return;
    queue.insert(std::ranges::upper_bound(queue, update.due, {}, &BlockUpdate::due), update);
  }

  bool operator==(const PendingUpdates&) const = default;

 private:
  std::array<Queue, kUpdateKinds.size()> queues_;
};

}  // namespace softvox
