// What the players have done, kept so that it can be undone and done again.
//
// A *step* is one thing that a player did, together with all that followed from it. Steps overlap in time: the flood of
// one goes on while the next is made. So every pending update carries its step, and a change of a cell belongs to the
// later of two steps: the one that caused it, and the last one that changed the same cell.
//
// By that rule, the steps that change any one cell never go down in number. Each step records what a cell held before
// the step first changed it. Undoing the steps from the newest to the oldest therefore takes each cell back through
// exactly the contents that it had.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "game/blocks/cell_set.h"
#include "game/blocks/content.h"
#include "game/history/step.h"

namespace softvox {

/// Past either limit, the oldest steps are forgotten. The size is counted in changed cells, and keeps a history small
/// enough for a save: see kMaxBytesBesideBlocks.
inline constexpr int kMaxHistorySteps = 1000;
inline constexpr std::int64_t kMaxHistorySize = 7'000'000;

/// What other things count for in that size: about their memory, in changed cells.
inline constexpr std::int64_t kSizeOfChunkChanges = 128;
inline constexpr std::int64_t kSizeOfUpdate = 5;

/// The cells that one step changed in one chunk.
struct ChunkChanges {
  struct Record {
    std::uint16_t index = 0;  ///< As Chunk::index() gives it.
    Content other;            ///< What the cell held before the step or, while the step is undone, after it.

    bool operator==(const Record&) const = default;
  };

  std::vector<Record> records;
  ChunkMask changed;  ///< The cells that have a record.

  bool operator==(const ChunkChanges&) const = default;
};

/// Its cells are in *fixed* coordinates, which do not shift when a model grows: see GameState::origin.
class History {
 public:
  struct Contents {
    StepId first = 1;            ///< The id of the first of `steps`.
    int done = 0;                ///< This many of `steps` are done. The rest are undone, and can be done again.
    std::deque<UndoStep> steps;  ///< Oldest first.
    std::map<std::pair<ChunkKey, StepId>, CopyOnWrite<ChunkChanges>> changes;  ///< Only those of `steps`.

    bool operator==(const Contents&) const = default;
  };

  History() = default;
  explicit History(Contents contents) : contents_(std::move(contents)) {}

  const Contents& contents() const { return contents_; }
  bool can_undo() const { return contents_.done > 0; }
  bool can_redo() const { return contents_.done < std::ssize(contents_.steps); }

  /// The id of the newest step that is done.
  StepId newest() const { return contents_.first + contents_.done - 1; }
  const UndoStep& newest_step() const { return contents_.steps[contents_.done - 1]; }

  /// Starts a step, and forgets those that are undone.
  StepId begin(UndoStep step);

  /// The last step that changed a cell, among those that are done, or kNoStep.
  StepId step_at(const Cell& cell) const;

  /// Notes that a cell which held `before` was changed because of the step `cause`, which may be kNoStep.
  void record(const Cell& cell, const Content& before, StepId cause);

  /// Takes a cell out of every step, so that undoing them leaves it as it is. A visitor has changed it.
  void forget(const Cell& cell);

  /// Counts the newest step as undone, or the next one as done, and returns it. The caller does the work.
  UndoStep& step_back();
  UndoStep& step_forward();

  /// Calls `visit(cell, content)` for each record of a step. It may change the content.
  template <class Visit>
  void for_each_record(StepId step, const Visit& visit) {
    for (auto& [key, changes] : contents_.changes) {
      if (key.second != step) continue;
      const ChunkPlace place(key.first[0], key.first[1], key.first[2]);
      for (ChunkChanges::Record& record : changes.edit().records) visit(cell_in(place, record.index), record.other);
    }
  }

  /// Forgets steps until the history is within its limits: the furthest that could be done again, and then the oldest.
  void trim();

  bool operator==(const History& other) const { return contents_ == other.contents_; }

 private:
  void keep_only(StepId first, StepId last);

  Contents contents_;
  std::optional<std::int64_t> size_;  ///< None when it must be counted again.
};

}  // namespace softvox
