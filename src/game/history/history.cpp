#include "game/history/history.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace softvox {
namespace {

std::vector<std::int64_t> sizes_of_steps(const History::Contents& contents) {
  std::vector<std::int64_t> sizes;
  for (const UndoStep& step : contents.steps)
    sizes.push_back(kSizeOfUpdate * std::ssize(step.paused) +
                    (step.clipboard ? std::ssize((*step.clipboard)->blocks) : 0));
  for (const auto& [key, changes] : contents.changes)
    sizes[key.second - contents.first] += kSizeOfChunkChanges + std::ssize(changes->records);
  return sizes;
}

}  // namespace

StepId History::begin(UndoStep step) {
  if (can_redo()) keep_only(contents_.first, newest());
  contents_.steps.push_back(std::move(step));
  step_forward();
  return newest();
}

StepId History::step_at(const Cell& cell) const {
  const ChunkKey chunk = chunk_key_of(cell);
  auto entry = std::make_reverse_iterator(contents_.changes.upper_bound({chunk, newest()}));
  for (; entry != contents_.changes.rend() && entry->first.first == chunk; ++entry)
    if (entry->second->changed[Chunk::index(cell)]) return entry->first.second;
  return kNoStep;
}

void History::record(const Cell& cell, const Content& before, StepId cause) {
  if (cause < contents_.first || (cause < newest() && step_at(cell) >= cause)) return;
  ChunkChanges& changes = contents_.changes[{chunk_key_of(cell), cause}].edit();
  const int index = Chunk::index(cell);
  if (changes.changed[index]) return;
  if (size_) *size_ += changes.records.empty() ? kSizeOfChunkChanges + 1 : 1;
  changes.changed[index] = true;
  changes.records.push_back({static_cast<std::uint16_t>(index), before});
}

void History::forget(const Cell& cell) {
  const ChunkKey chunk = chunk_key_of(cell);
  const int index = Chunk::index(cell);
  auto entry = contents_.changes.lower_bound({chunk, kNoStep});
  while (entry != contents_.changes.end() && entry->first.first == chunk) {
    if (entry->second->changed[index]) {
      ChunkChanges& changes = entry->second.edit();
      changes.changed[index] = false;
      std::erase_if(changes.records, [&](const ChunkChanges::Record& record) { return record.index == index; });
      size_.reset();
    }
    entry = entry->second->records.empty() ? contents_.changes.erase(entry) : std::next(entry);
  }
}

UndoStep& History::step_back() {
  size_.reset();
  return contents_.steps[--contents_.done];
}

UndoStep& History::step_forward() {
  size_.reset();
  return contents_.steps[contents_.done++];
}

void History::trim() {
  if (size_ && *size_ <= kMaxHistorySize) return;
  const std::vector<std::int64_t> sizes = sizes_of_steps(contents_);
  std::int64_t size = std::accumulate(sizes.begin(), sizes.end(), std::int64_t{0});
  std::int64_t from = 0;
  std::int64_t to = std::ssize(sizes);
  while (size > kMaxHistorySize || to - from > kMaxHistorySteps) size -= sizes[to > contents_.done ? --to : from++];
  if (to - from < std::ssize(sizes)) keep_only(contents_.first + from, contents_.first + to - 1);
  size_ = size;
}

void History::keep_only(StepId first, StepId last) {
  std::erase_if(contents_.changes,
                [&](const auto& entry) { return entry.first.second < first || entry.first.second > last; });
  contents_.steps.resize(last - contents_.first + 1);
  for (; contents_.first < first; ++contents_.first, --contents_.done) contents_.steps.pop_front();
}

}  // namespace softvox
