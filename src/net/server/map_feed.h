// Keeps each client's blocks in step with the world's.
//
// A client first gets a snapshot of the map, which is compressed on another thread and shared among all who can use it.
// From then on it follows one log of the cells that have changed, at its own pace. So a client that is slow, or still
// loading, needs no queue of its own. One that falls behind the start of the log gets the map again.
#pragma once

#include <deque>
#include <future>
#include <map>
#include <memory>

#include "game/events.h"
#include "net/server/block_translation.h"

namespace softvox::net {

/// Counts the entries of the log since the server started.
using ChangeNumber = std::uint64_t;

struct MapSnapshot {
  Extensions format;  ///< Those of a client's extensions that it depends on.
  WorldSize size{0};
  ChangeNumber next_change = 0;
  std::shared_ptr<const BlockTranslation> blocks{};
  Bytes packets{};  ///< Its MapData.
};

class MapFeed {
 public:
  /// `world` must outlive this. `launch` says where snapshots are compressed.
  MapFeed(const World& world, std::launch launch) : world_(world), launch_(launch) {}

  /// Adds the edits to the log. If the world has changed its size, every client is left behind.
  void note(const Events& events);

  /// Null until it is ready, so ask again in each tick. Throws std::bad_alloc if there was no memory for one.
  std::shared_ptr<const MapSnapshot> snapshot_for(const Extensions& agreed);

  bool has_left_behind(ChangeNumber next) const { return next < first_; }

  /// Appends a tick's share of the changes from `next` on, and returns the number to go on from.
  ChangeNumber write_changes(Bytes& out, ChangeNumber next, const BlockTranslation& blocks, const Extensions& agreed);

 private:
  ChangeNumber end() const { return first_ + log_.size(); }

  const World& world_;
  std::launch launch_;
  std::deque<Cell> log_;
  ChangeNumber first_ = 0;
  std::deque<std::shared_ptr<const MapSnapshot>> snapshots_;  ///< Oldest first.
  std::future<std::shared_ptr<const MapSnapshot>> compressing_;
  /// What write_changes() has written since the last note(). Most clients need the same bytes.
  std::map<std::pair<ChangeNumber, Extensions>, Bytes> written_;
};

}  // namespace softvox::net
