#include "net/server/map_feed.h"

#include <algorithm>

#include "net/protocol/codec.h"
#include "net/protocol/map_stream.h"

namespace softvox::net {
namespace {

constexpr std::size_t kMaxLoggedChanges = 1 << 18;
constexpr std::size_t kMaxChangesPerTick = 4096;

/// A snapshot is used for newcomers until the world has changed this many cells.
constexpr std::size_t kChangesToOutdate = 1 << 14;
constexpr std::size_t kMaxSnapshots = 4;

/// From this many changes on, one SetBlocks is shorter than a SetBlock for each.
constexpr std::size_t kFewestInBulk = 160;

Extensions map_format_of(const Extensions& agreed) {
  Extensions format;
  for (const Extension extension : BlockTranslation::kExtensionsUsed) format.set(extension, agreed.version(extension));
  format.set(Extension::fast_map, agreed.version(Extension::fast_map));
  return format;
}

std::shared_ptr<const MapSnapshot> take_snapshot(const World& world, const Extensions& format,
                                                 ChangeNumber next_change) {
  MapSnapshot snapshot{format, world.size(), next_change, std::make_shared<BlockTranslation>(world.kinds(), format)};
  write_map_data(snapshot.packets, world, snapshot.blocks->table(), format);
  return std::make_shared<MapSnapshot>(std::move(snapshot));
}

}  // namespace

void MapFeed::note(const Events& events) {
  written_.clear();
  if (events.shift || events.edits.size() > kMaxLoggedChanges) {
    first_ = end() + 1;
    log_.clear();
    return;
  }
  for (const Edit& edit : events.edits) log_.push_back(edit.cell);
  for (; log_.size() > kMaxLoggedChanges; ++first_) log_.pop_front();
}

std::shared_ptr<const MapSnapshot> MapFeed::snapshot_for(const Extensions& agreed) {
  std::erase_if(snapshots_, [&](const auto& snapshot) {
    return has_left_behind(snapshot->next_change) || end() - snapshot->next_change > kChangesToOutdate;
  });
  const Extensions format = map_format_of(agreed);
  if (compressing_.valid() && compressing_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) {
    std::shared_ptr<const MapSnapshot> made = compressing_.get();
    if (!has_left_behind(made->next_change)) snapshots_.push_back(std::move(made));
    if (snapshots_.size() > kMaxSnapshots) snapshots_.pop_front();
  }
  for (const auto& snapshot : snapshots_)
    if (snapshot->format == format) return snapshot;
  if (!compressing_.valid()) compressing_ = std::async(launch_, take_snapshot, world_, format, end());
  return nullptr;
}

ChangeNumber MapFeed::write_changes(Bytes& out, ChangeNumber next, const BlockTranslation& blocks,
                                    const Extensions& agreed) {
  const ChangeNumber stop = std::min<ChangeNumber>(end(), next + kMaxChangesPerTick);
  if (next == stop) return stop;
  const auto [entry, is_new] = written_.try_emplace({next, agreed});
  Bytes& bytes = entry->second;
  const WorldSize& size = world_.size();
  while (is_new && next < stop) {
    // A cell is sent with what it holds now, so the order of the log does not matter.
    if (stop - next < kFewestInBulk || !agreed.has(Extension::bulk_block_update)) {
      const Cell& cell = log_[next++ - first_];
      write_to_client(bytes, SetBlock{cell, blocks.sent_as(world_.at(cell))}, agreed);
      continue;
    }
    SetBlocks bulk;
    bulk.changes.resize(std::min<std::size_t>(stop - next, SetBlocks::kMaxChanges));
    for (SetBlocks::Change& change : bulk.changes) {
      const Cell& cell = log_[next++ - first_];
      change = {static_cast<std::uint32_t>((cell.y * size.z + cell.z) * size.x + cell.x),
                blocks.sent_as(world_.at(cell))};
    }
    write_to_client(bytes, bulk, agreed);
  }
  append(out, bytes);
  return stop;
}

}  // namespace softvox::net
