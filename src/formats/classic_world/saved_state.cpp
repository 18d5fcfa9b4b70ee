#include "formats/classic_world/saved_state.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "encoding/byte_io.h"
#include "formats/classic_world/saved_records.h"

namespace softvox {
namespace {

using saved_records::ChangesRecord;
using saved_records::kLatestTick;
using saved_records::MaskRecord;

/// In the order of UpdateKind. Version 1 has the first three.
constexpr std::array<std::string_view, kUpdateKinds.size()> kQueueTags{"Water", "Lava", "Falling", "Saplings", "Fuses"};
constexpr std::size_t kQueuesInVersion1 = 3;

Error damaged_state(std::string_view tag) {
  return Error(
      "the saved game's {} tag is missing or damaged; restore a copy, or remove Metadata/{} with an NBT editor to keep "
      "the blocks",
      tag, kStateOwner);
}

struct FieldWriter {
  Bytes bytes{};
  std::int64_t version = kSavedStateVersion;

  // A game that was loaded with a number at its bound can step past it. Clamping keeps its next save readable.
  template <class Stored>
  void operator()(const auto& value, Stored least, Stored most) {
    append_number(bytes, std::clamp(static_cast<Stored>(value), least, most));
  }

  void list(auto& items, std::size_t) {
    append_number(bytes, static_cast<std::uint32_t>(items.size()));
    for (auto& item : items) saved_records::record_fields(*this, item);
  }

  void require(bool) const {}
};

struct FieldReader {
  ByteReader reader;
  std::string_view tag;
  std::int64_t version;

  template <class Value, class Stored>
  void operator()(Value& value, Stored least, Stored most) {
    require(reader.rest().size() >= sizeof(Stored));
    const auto stored = reader.read<Stored>();
    require(stored >= least && stored <= most);
    value = static_cast<Value>(stored);
  }

  void list(auto& items, std::size_t most) {
    std::uint32_t count = 0;
    (*this)(count, std::uint32_t{0}, static_cast<std::uint32_t>(most));
    for (; count > 0; --count) saved_records::record_fields(*this, items.emplace_back());
  }

  void require(bool holds) const {
    if (!holds) throw damaged_state(tag);
  }
};

template <class Records>
Bytes pack_records(const Records& records) {
  FieldWriter field;
  for (auto record : records) saved_records::record_fields(field, record);
  return std::move(field.bytes);
}

/// The steps of visitors are not saved, so what follows from them is on nobody's account.
Bytes pack_updates(PendingUpdates::Queue updates) {
  for (BlockUpdate& update : updates)
    if (is_visitor_step(update.step)) update.step = kNoStep;
  return pack_records(updates);
}

Bytes pack_changes(const History& history) {
  FieldWriter field;
  for (const auto& [key, changes] : history.contents().changes) {
    ChangesRecord record{key.first, key.second, changes->records};
    saved_records::record_fields(field, record);
  }
  return std::move(field.bytes);
}

class StateReader {
 public:
  explicit StateReader(const nbt::Compound& tags) : tags_(tags), version_(integer("Version", 1)) {
    if (version_ > kSavedStateVersion)
      throw Error("it was saved by a newer softvox (state version {}, and this one reads up to {}); update softvox",
                  version_, kSavedStateVersion);
  }

  std::int64_t version() const { return version_; }

  std::int64_t integer(std::string_view tag, std::int64_t least = std::numeric_limits<std::int64_t>::min(),
                       std::int64_t most = std::numeric_limits<std::int64_t>::max()) const {
    const std::optional<std::int64_t> value = tags_.integer(tag);
    if (!value || *value < least || *value > most) throw damaged_state(tag);
    return *value;
  }

  template <class Record>
  std::vector<Record> records(std::string_view tag, std::size_t most = std::numeric_limits<std::size_t>::max()) const {
    const std::optional<ByteSpan> bytes = tags_.bytes(tag);
    if (!bytes) throw damaged_state(tag);
    FieldReader field{{*bytes, std::endian::big}, tag, version_};
    std::vector<Record> records;
    while (!field.reader.rest().empty()) {
      field.require(records.size() < most);
      saved_records::record_fields(field, records.emplace_back());
    }
    return records;
  }

  template <class Record>
  Record one(std::string_view tag) const {
    std::vector<Record> all = records<Record>(tag, 1);
    if (all.empty()) throw damaged_state(tag);
    return std::move(all.front());
  }

 private:
  const nbt::Compound& tags_;
  std::int64_t version_;
};

History read_history(const StateReader& tags) {
  constexpr std::size_t kMostChunks = kMaxHistorySize / kSizeOfChunkChanges;
  std::vector steps = tags.records<UndoStep>("Steps", kMaxHistorySteps);
  History::Contents contents{tags.integer("FirstStep", 1, saved_records::kLastStep / 2),
                             static_cast<int>(tags.integer("StepsDone", 0, std::ssize(steps))),
                             {std::make_move_iterator(steps.begin()), std::make_move_iterator(steps.end())},
                             {}};
  for (ChangesRecord& record : tags.records<ChangesRecord>("Changes", kMostChunks)) {
    ChunkChanges& changes = contents.changes[{record.chunk, record.step}].edit();
    changes.records = std::move(record.records);
    for (const ChunkChanges::Record& cell : changes.records) changes.changed[cell.index] = true;
    const bool has_step = record.step >= contents.first && record.step < contents.first + std::ssize(steps);
    if (!has_step || changes.changed.count() != changes.records.size()) throw damaged_state("Changes");
  }
  return History(std::move(contents));
}

void read_queues(const StateReader& tags, GameState& state) {
  for (std::size_t at = 0; at < (tags.version() == 1 ? kQueuesInVersion1 : kQueueTags.size()); ++at)
    for (BlockUpdate& update : tags.records<BlockUpdate>(kQueueTags[at])) {
      if (update.step > state.history.newest()) throw damaged_state(kQueueTags[at]);
      update.due = std::min(update.due, state.tick + saved_records::kLongestDelay);
      state.pending[kUpdateKinds[at]].push_back(update);
    }
  for (const UpdateKind kind : kUpdateKinds) std::ranges::stable_sort(state.pending[kind], {}, &BlockUpdate::due);
}

}  // namespace

nbt::Compound encode_state(const GameState& state) {
  const History::Contents& history = state.history.contents();
  nbt::Compound tags{
      {"Version", std::int32_t{kSavedStateVersion}},
      {"Tick", std::min(state.tick, kLatestTick)},
      {"Random", static_cast<std::int64_t>(state.random.state())},
      {"Respawn", pack_records(std::array{state.spawn})},
      {"Player", pack_records(std::array{state.players.front()})},
      {"Zombies", pack_records(state.zombies)},
      {"Particles", pack_records(state.particles)},
      {"Physics", static_cast<std::int8_t>(state.physics)},
      {"Origin", pack_records(std::array{state.origin})},
      {"Staying", pack_records(std::vector<MaskRecord>(state.staying.masks.begin(), state.staying.masks.end()))},
      {"FirstStep", history.first},
      {"StepsDone", std::int32_t{history.done}},
      {"Steps", pack_records(history.steps)},
  };
  tags.set("Changes", pack_changes(state.history));
  for (std::size_t at = 0; at < kQueueTags.size(); ++at)
    tags.set(kQueueTags[at], pack_updates(state.pending[kUpdateKinds[at]]));
  return tags;
}

// What version 1 lacks keeps the default of a GameState, which is how that version played.
GameState decode_state(const nbt::Compound& compound) {
  const StateReader tags(compound);
  GameState state;
  state.tick = tags.integer("Tick", 0, kLatestTick);
  state.random = Random(static_cast<std::uint64_t>(tags.integer("Random")));
  state.spawn = tags.one<Spawn>("Respawn");
  state.players = {tags.one<Player>("Player")};
  state.zombies = tags.records<Zombie>("Zombies", kMaxZombies);
  state.particles = tags.records<Particle>("Particles", kMaxParticles);
  if (tags.version() > 1) {
    state.physics = tags.integer("Physics", 0, 1) != 0;
    state.origin = tags.one<Cell>("Origin");
    for (const MaskRecord& mask : tags.records<MaskRecord>("Staying")) state.staying.masks.insert(mask);
    state.history = read_history(tags);
  }
  read_queues(tags, state);
  return state;
}

}  // namespace softvox
