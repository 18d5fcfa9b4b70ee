// What visitors have done, kept so that one visitor's work can be undone while that of the others stays.
//
// A History undoes steps only from the newest back, which suits one player. A Ledger undoes any of them. It lists each
// change with the step that it follows from, so a flood or a blast is on the account of whoever started it. Where
// someone else has built over an undone change, their block stays, and their change takes over what was there at first.
// So undoing several visitors, in any order, brings back what the cell held before them all.
#pragma once

#include <deque>
#include <glm/gtc/type_precision.hpp>
#include <span>
#include <string>
#include <vector>

#include "game/events.h"
#include "game/visitor.h"

namespace softvox {

/// Past either limit, the oldest steps are forgotten. A change takes 16 bytes, and a step 48.
inline constexpr std::size_t kMaxLedgerChanges = kMaxCommandCells;
inline constexpr std::size_t kMaxLedgerSteps = 1 << 19;

/// It is not part of a Game, and is not saved.
class Ledger {
 public:
  /// Returns the step to give to Game::act().
  StepId begin(const std::string& author);

  /// The step that begin() will return next.
  StepId next_step() const { return kFirstVisitorStep + static_cast<std::uint32_t>(first_step_ + steps_.size()); }

  /// Takes the `visitor_changes` of a game's Events, in their order.
  void record(std::span<const VisitorChange> changes);

  /// Forgets an author's newest `count` steps, of those from `earliest` on that changed something. Returns what
  /// Game::restore() must do.
  std::vector<Restoration> undo(const std::string& author, std::size_t count, StepId earliest = kFirstVisitorStep);

 private:
  struct Step {
    std::string author;
    std::size_t first_change = 0;  ///< None of its changes has a lower number.
    bool has_changes = false;
  };

  struct Change {
    glm::i16vec3 cell;
    Block before;
    Block after;
    bool stayed : 1;  ///< With `before`, this is a Content.
    bool stays : 1;
    bool is_undone : 1;
    std::uint32_t step;  ///< Its number, which may wrap round.
  };

  Step* find_step(std::uint32_t number);

  std::deque<Step> steps_;
  std::uint32_t first_step_ = 0;  ///< The number of the first of `steps_`.
  std::deque<Change> changes_;
  std::size_t first_change_ = 0;  ///< The number of the first of `changes_`.
};

}  // namespace softvox
