#include <algorithm>
#include <cmath>
#include <numbers>

#include "support/arena.h"
#include "support/catch.h"

namespace softvox::test {
namespace {

TEST_CASE("a generated world starts with 10 zombies on dry land, and an imported one with none") {
  const Game game = Game::generate(7, {64, 64, 64});
  REQUIRE(game.zombies().size() == 10);
  for (const Zombie& zombie : game.zombies()) {
    const Cell cell = cell_at(zombie.body.feet);
    CHECK(dry_land_at(game.world(), cell.x, cell.z) == zombie.body.feet);
  }
  CHECK(game.state() == Game::generate(7, {64, 64, 64}).state());
  CHECK(Game(game.world(), game.state().spawn).zombies().empty());
}

TEST_CASE("a zombie turns and walks by its formula") {
  const World world = flat_world();
  Random random(3);
  Random draws = random;
  std::vector zombies{make_zombie(world, {16, 9, 16}, random)};
  const double heading = 2 * std::numbers::pi * draws.uniform();
  const double rate = 0.01 * (1 + draws.uniform());
  CHECK(zombies[0].heading == heading);
  CHECK(zombies[0].turn_rate == rate);

  draws = random;
  const std::array u{draws.uniform(), draws.uniform(), draws.uniform(), draws.uniform()};
  Collider collider(world);
  move_zombies(zombies, random, collider);
  CHECK(zombies[0].heading == heading + rate);
  CHECK(zombies[0].turn_rate == Approx(0.99 * rate + 0.08 * (u[0] - u[1]) * u[2] * u[3]));
  const Point step(0.02 * std::sin(heading + rate), -0.08, 0.02 * std::cos(heading + rate));
  CHECK(glm::distance(zombies[0].body.feet, Point(16, 9, 16) + step) < 1e-12);
}

TEST_CASE("a zombie on the ground jumps with chance 0.08") {
  const World world = flat_world();
  Random random(4);
  Zombie standing = make_zombie(world, {16, 1, 16}, random);
  standing.body.on_ground = true;
  std::vector zombies(10000, standing);
  Collider collider(world);
  move_zombies(zombies, random, collider);
  const auto jumped = std::count_if(zombies.begin(), zombies.end(), [](const Zombie& z) { return z.body.feet.y > 1; });
  CHECK(jumped == Approx(800).margin(80));
}

TEST_CASE("zombies appear at the player, up to a limit, and are removed below y = -100") {
  Game game = game_at(flat_world(), {8.5, 1, 8.5});
  act(game, {Press::zombie, Press::fly, GoTo{{0, -99.9, 0}}, Press::zombie});
  REQUIRE(game.zombies().size() == 2);
  CHECK(game.zombies()[0].body.previous == Point(8.5, 1, 8.5));
  game.tick();
  CHECK(game.zombies().size() == 1);
  act(game, {Press::respawn});
  act(game, std::vector<Action>(kMaxZombies + 5, Press::zombie));
  CHECK(game.zombies().size() == kMaxZombies);
}

TEST_CASE("a broken block bursts into 64 particles, by their formula") {
  Random random(5);
  Random draws = random;
  std::vector<Particle> particles;
  burst_block(particles, {2, 3, 4}, Block::brick, random);
  REQUIRE(particles.size() == 64);
  auto particle = particles.begin();
  for_each_cell(Cell(0), Cell(3), [&](const Cell& piece) {
    std::array<double, 9> u{};
    for (double& value : u) value = draws.uniform();
    const Point offset = Point(piece) / 4.0 - 0.375;
    const Point way = glm::normalize(offset + 0.4 * (2.0 * Point(u[0], u[1], u[2]) - 1.0));
    CHECK(particle->centre == Point(2.5, 3.5, 4.5) + offset);
    CHECK(glm::distance(particle->velocity, 0.06 * (1 + u[3] + u[4]) * way + Point(0, 0.1, 0)) < 1e-12);
    CHECK(particle->ticks_left == std::floor(4 / (0.1 + 0.9 * u[5])));
    CHECK(particle->half_side == Approx(0.05 * (1 + u[6])));
    CHECK(glm::distance(particle->window * 16.0, 12.0 * glm::dvec2(u[7], u[8])) < 1e-12);
    ++particle;
  });
}

TEST_CASE("a particle is stopped by the ground, keeps its speed, and goes on the tick after its lifetime") {
  const World world = flat_world();
  Collider collider(world);
  std::vector particles{Particle{.centre = {8, 1.2, 8}, .velocity = {0.1, -0.2, 0}, .ticks_left = 4}};
  move_particles(particles, collider);
  CHECK(glm::distance(particles[0].centre, Point(8.1, 1.1, 8)) < 1e-12);
  CHECK(glm::distance(particles[0].velocity, Point(0.1 * 0.98 * 0.7, -0.24 * 0.98, 0)) < 1e-12);
  for (int tick = 2; tick <= 4; ++tick) move_particles(particles, collider);
  CHECK(particles.size() == 1);
  move_particles(particles, collider);
  CHECK(particles.empty());
}

TEST_CASE("past their limit, the oldest particles make way") {
  Random random(6);
  std::vector<Particle> particles(kMaxParticles);
  burst_block(particles, Cell(0), Block::brick, random);
  CHECK(particles.size() == kMaxParticles);
  CHECK(particles.back().block == Block::brick);
}

}  // namespace
}  // namespace softvox::test
