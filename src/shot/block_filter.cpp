#include "shot/block_filter.h"

#include <algorithm>
#include <limits>

#include "base/option.h"

namespace softvox {
namespace {

constexpr int kIdCount = std::numeric_limits<std::uint16_t>::max() + 1;

/// Makes "Red cloth", "red_cloth" and "red-cloth" the same.
std::string comparable_name(std::string_view name) {
  std::string spaced = in_lower_case(name);
  std::replace_if(
      spaced.begin(), spaced.end(), [](char letter) { return letter == '_' || letter == '-'; }, ' ');
  return spaced;
}

/// "water" and "lava" stand for those liquids in all their forms, still or flowing.
bool goes_by(const BlockKind& kind, const std::string& name) {
  return comparable_name(kind.name) == name || (name == "water" && kind.liquid == Liquid::water) ||
         (name == "lava" && kind.liquid == Liquid::lava);
}

Error unknown_block(const BlockTable& kinds, const std::string& name) {
  std::vector<std::string> names;
  names.reserve(kinds.size());
  for (int id = 0; id < kinds.size(); ++id) names.push_back(comparable_name(kinds[static_cast<Block>(id)].name));
  if (const std::optional<std::string> meant = likely_meant(name, names))
    return Error("hide: this world has no block named {}; did you mean {}?", in_quotes(name), in_quotes(*meant));
  return Error("hide: this world has no block named {}; give a name such as leaves or water, or an id",
               in_quotes(name));
}

std::vector<bool> hidden_ids(const BlockTable& kinds, const std::vector<std::string>& names) {
  std::vector<bool> is_hidden(kIdCount);
  for (const std::string& name : names) {
    if (const std::int64_t id = parse_whole_number(name).value_or(-1); id >= 0 && id < kIdCount) {
      is_hidden[id] = true;
      continue;
    }
    const std::string wanted = comparable_name(name);
    bool is_known = false;
    for (int id = 0; id < kinds.size(); ++id)
      if (goes_by(kinds[static_cast<Block>(id)], wanted)) is_hidden[id] = is_known = true;
    if (!is_known) throw unknown_block(kinds, name);
  }
  return is_hidden;
}

CellBox shared_cells(const CellBox& a, const CellBox& b) {
  return {glm::max(a.first, b.first), glm::min(a.last, b.last)};
}

CellBox cells_of_chunk(const ChunkPlace& place) { return {first_cell_of(place), first_cell_of(place + 1) - 1}; }

}  // namespace

FilteredGame::FilteredGame(const SavedGame& source, const BlockFilter& filter)
    : clip_(filter.clip),
      is_hidden_(hidden_ids(source.game.world().kinds(), filter.hide)),
      copy_(game_in(filter_world(source.game.world()), source)),
      revision_(source.game.world().revision()) {}

void FilteredGame::follow(const SavedGame& source) {
  const World& world = source.game.world();
  if (world.revision() == revision_ && source.game.ticks() == copy_.game.ticks()) return;
  World copy = copy_.game.world();
  for (int index = 0; index < world.chunk_total(); ++index) {
    if (world.chunk_revision(index) <= revision_) continue;
    const CellBox cells = shared_cells(cells_of_chunk(world.chunk_place(index)), world.bounds());
    for_each_cell(cells.first, cells.last, [&](const Cell& cell) { copy.set(cell, shown(world, cell)); });
  }
  copy_ = game_in(std::move(copy), source);
  revision_ = world.revision();
}

Block FilteredGame::shown(const World& source, const Cell& cell) const {
  const Block block = source.at(cell);
  return is_hidden_[id_of(block)] || (clip_ && !clip_->contains(cell)) ? Block::air : block;
}

World FilteredGame::filter_world(const World& source) const {
  const CellBox kept = shared_cells(source.bounds(), clip_.value_or(source.bounds()));
  if (kept.is_empty())
    throw Error("clip: the box has no cell of the world, which runs from 0,0,0 to {},{},{}", source.size().x,
                source.size().y, source.size().z);
  World world(source.size(), source.kinds(), [&](const ChunkPlace& place, Chunk::Cells& cells) {
    const Chunk& chunk = source.chunk(place);
    if (chunk.is_air()) return;
    const CellBox part = shared_cells(cells_of_chunk(place), kept);
    for_each_cell(part.first, part.last, [&](const Cell& cell) {
      const Block block = chunk.at(Chunk::index(cell));
      if (!is_hidden_[id_of(block)]) cells[Chunk::index(cell)] = block;
    });
  });
  Environment environment = source.environment();
  for (Block* around : {&environment.edge_block, &environment.side_block})
    if (is_hidden_[id_of(*around)]) *around = Block::air;
  world.set_environment(environment);
  return world;
}

/// What moves is kept or left out as a whole, by the place of its middle.
SavedGame FilteredGame::game_in(World world, const SavedGame& source) const {
  const auto is_clipped = [this](const Point& point) { return clip_ && !clip_->contains(cell_at(point)); };
  GameState state = source.game.state();
  std::erase_if(state.zombies,
                [&](const Zombie& zombie) { return is_clipped(zombie.body.feet + Point(0, kEyeHeight / 2, 0)); });
  std::erase_if(state.particles, [&](const Particle& particle) {
    return is_hidden_[id_of(particle.block)] || is_clipped(particle.centre_at(1));
  });
  return {Game(std::move(world), std::move(state)), {}, source.has_spawn, source.stored_spawn};
}

}  // namespace softvox
