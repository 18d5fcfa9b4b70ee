#include "game/footsteps.h"

#include <cmath>

namespace softvox {
namespace {

constexpr int kTicksPerZombieStep = 7;
constexpr double kQuietFall = 0.1;  // A body that comes down less than this in a tick lands without a sound.

void add_sounds_of(std::vector<Sound>& sounds, const World& world, const Body& body, bool ends_stride) {
  const Cell cell = cell_at(body.feet);
  if (world.kind_at(cell).liquid != Liquid::none) {
    // A swimmer who bobs at the surface comes down too slowly to splash.
    if (world.kind_at(cell_at(body.previous)).liquid == Liquid::none && body.previous.y - body.feet.y > kQuietFall)
      sounds.push_back({Sound::Kind::splash, body.feet, world.at(cell)});
    return;
  }
  if (!body.on_ground || !(ends_stride || body.previous.y - body.feet.y > kQuietFall)) return;
  // A body can stand on a block with only a corner of its box.
  std::optional<Block> ground;
  const Box sole = body.box().moved({0, -kUnderfoot, 0});
  for_each_cell_in(world, {sole.low, {sole.high.x, body.feet.y, sole.high.z}}, [&](const Cell& under) {
    if (world.kind_at(under).solid && (!ground || (under.x == cell.x && under.z == cell.z))) ground = world.at(under);
  });
  if (ground) sounds.push_back({Sound::Kind::step, body.feet, *ground});
}

}  // namespace

void add_sounds_of_bodies(std::vector<Sound>& sounds, const World& world, const GameState& state) {
  for (const Player& player : state.players) {
    const bool ends_stride = std::floor(player.walked / kStride) != std::floor(player.walked_at(0) / kStride);
    if (!player.flying && player.presence == Presence::playing) add_sounds_of(sounds, world, player.body, ends_stride);
  }
  for (const Zombie& zombie : state.zombies)
    add_sounds_of(sounds, world, zombie.body, (state.tick + static_cast<Tick>(zombie.id)) % kTicksPerZombieStep == 0);
}

}  // namespace softvox
