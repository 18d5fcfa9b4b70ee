#include "game/history/ledger.h"

#include <algorithm>
#include <unordered_map>

namespace softvox {
namespace {

std::uint64_t key_of_cell(const glm::u16vec3& cell) {
  return std::uint64_t{cell.y} << 32 | std::uint64_t{cell.z} << 16 | cell.x;
}

}  // namespace

StepId Ledger::begin(const std::string& author) {
  const StepId step = next_step();
  steps_.push_back({author, first_change_ + changes_.size()});
  return step;
}

void Ledger::record(std::span<const VisitorChange> changes) {
  for (const auto& [cell, before, after, id] : changes) {
    const auto number = static_cast<std::uint32_t>(id - kFirstVisitorStep);
    if (Step* const step = find_step(number)) step->has_changes = true;
    changes_.push_back({cell, before.block, after.block, before.stays, after.stays, false, number});
  }
  for (; changes_.size() > kMaxLedgerChanges; ++first_change_) changes_.pop_front();
  for (; steps_.size() > kMaxLedgerSteps; ++first_step_) steps_.pop_front();
}

std::vector<Restoration> Ledger::undo(const std::string& author, std::size_t count, StepId earliest) {
  // The chosen steps are the author's from this index on.
  std::size_t oldest = steps_.size();
  for (std::size_t index = steps_.size(); count > 0 && index-- > 0;) {
    if (kFirstVisitorStep + static_cast<std::uint32_t>(first_step_ + index) < earliest) break;
    if (!steps_[index].has_changes || steps_[index].author != author) continue;
    steps_[index].has_changes = false;
    oldest = index;
    --count;
  }
  if (oldest == steps_.size()) return {};

  std::unordered_map<std::uint64_t, Restoration> pending;
  const std::size_t start = std::max(steps_[oldest].first_change, first_change_) - first_change_;
  for (auto change = changes_.begin() + static_cast<std::ptrdiff_t>(start); change != changes_.end(); ++change) {
    if (change->is_undone) continue;
    const std::uint64_t key = key_of_cell(change->cell);
    const Step* const step = find_step(change->step);
    if (step && change->step - first_step_ >= oldest && step->author == author) {
      const Restoration first{change->cell, {}, {change->before, change->stayed}};
      pending.try_emplace(key, first).first->second.left = {change->after, change->stays};
      change->is_undone = true;
    } else if (const auto covered = pending.find(key); covered != pending.end()) {
      change->before = covered->second.original.block;
      change->stayed = covered->second.original.stays;
      pending.erase(covered);
    }
  }

  std::vector<Restoration> cells;
  cells.reserve(pending.size());
  for (const auto& [key, restoration] : pending) cells.push_back(restoration);
  return cells;
}

Ledger::Step* Ledger::find_step(std::uint32_t number) {
  const std::uint32_t index = number - first_step_;
  return index < steps_.size() ? &steps_[index] : nullptr;
}

}  // namespace softvox
