#include "game/history/ledger.h"
#include "support/arena.h"
#include "support/catch.h"

namespace softvox::test {
namespace {

/// A game with two visitors, used as a server uses it.
struct SharedGame {
  Game game = game_at(flat_world(), {2.5, 1, 2.5});
  Ledger ledger{};
  EntityId ann = game.add_visitor({{20.5, 1, 20.5}});
  EntityId bob = game.add_visitor({{25.5, 1, 25.5}});

  std::string name_of(EntityId visitor) const { return visitor == ann ? "ann" : "bob"; }
  Block at(const Cell& cell) const { return game.world().at(cell); }

  void act(EntityId visitor, const VisitorAction& action) {
    Events events;
    game.act(visitor, action, ledger.begin(name_of(visitor)), events);
    ledger.record(events.visitor_changes);
  }

  void wait(int ticks) {
    for (; ticks > 0; --ticks) ledger.record(game.tick().visitor_changes);
  }

  std::size_t undo(EntityId visitor, std::size_t steps = kMaxLedgerSteps) {
    Events events;
    return game.restore(ledger.undo(name_of(visitor), steps), events);
  }
};

TEST_CASE("A visitor's edits follow the game's rules") {
  SharedGame shared;
  shared.act(shared.ann, PlaceAt{{5, 1, 5}, Block::slab});
  shared.act(shared.ann, PlaceAt{{5, 2, 5}, Block::slab});
  CHECK(shared.at({5, 1, 5}) == Block::double_slab);
  const World before = shared.game.world();
  for (const Cell& taken : {Cell(5, 1, 5), Cell(2, 1, 2), Cell(25, 2, 25), Cell(32, 1, 1)})
    shared.act(shared.ann, PlaceAt{taken, Block::brick});
  shared.act(shared.ann, PlaceAt{{7, 1, 7}, Block{900}});
  CHECK(same_blocks(shared.game.world(), before));

  shared.game.send_first_player_away();
  shared.act(shared.ann, PlaceAt{{2, 5, 2}, Block::sand});
  shared.wait(3);
  CHECK(shared.at({2, 1, 2}) == Block::sand);
  CHECK(shared.game.player(shared.bob).body.feet == Point(25.5, 1, 25.5));
}

TEST_CASE("Undoing a visitor takes back their floods and blasts, and leaves the work of others") {
  SharedGame shared;
  shared.act(shared.ann, PlaceAt{{15, 1, 15}, Block::gold_ore});
  const World with_gold = shared.game.world();
  shared.act(shared.bob, PlaceAt{{14, 1, 15}, Block::tnt});
  shared.act(shared.bob, PlaceAt{{14, 2, 15}, Block::fire});
  shared.act(shared.bob, Action(Fill{CellBox{{8, 1, 8}, {9, 1, 9}}, "water"}));
  shared.wait(120);
  REQUIRE(count_of(shared.game.world(), Block::gold_ore) == 0);
  REQUIRE(count_of(shared.game.world(), Block::water) > 200);
  shared.undo(shared.bob);
  shared.wait(20);
  CHECK(same_blocks(shared.game.world(), with_gold));
  CHECK(shared.undo(shared.bob) == 0);
  CHECK_FALSE(shared.game.state().history.can_undo());
}

TEST_CASE("Visitors who changed one cell can be undone in either order") {
  const Cell cell(9, 0, 9);
  for (const bool ann_first : {true, false}) {
    SharedGame shared;
    shared.act(shared.ann, BreakAt{cell});
    shared.act(shared.bob, PlaceAt{cell, Block::brick});
    shared.undo(ann_first ? shared.ann : shared.bob);
    CHECK(shared.at(cell) == (ann_first ? Block::brick : Block::air));
    shared.undo(ann_first ? shared.bob : shared.ann);
    CHECK(shared.at(cell) == Block::stone);
  }
}

TEST_CASE("Each player's own undo leaves the others' blocks") {
  SharedGame shared;
  play(shared.game, "1 /fill 5 1 5 6 1 5 planks;");
  shared.act(shared.ann, BreakAt{{5, 1, 5}});
  shared.act(shared.ann, PlaceAt{{5, 1, 5}, Block::glass});
  shared.act(shared.ann, PlaceAt{{5, 2, 5}, Block::glass});
  shared.act(shared.ann, BreakAt{{9, 9, 9}});
  CHECK(shared.undo(shared.ann, 1) == 1);
  play(shared.game, "1 undo");
  CHECK(shared.at({5, 1, 5}) == Block::glass);
  CHECK(shared.at({5, 2, 5}) == Block::air);
  CHECK(shared.at({6, 1, 5}) == Block::air);
}

TEST_CASE("A guest's game edits single cells, and jumps as high as its server says") {
  Game game = game_at(flat_world(), {2.5, 1, 2.5}, 180, 30);
  game.set_remote(true);
  play(game, "1 select=44 place\n1 look=180,25 place");
  CHECK(count_of(game.world(), Block::slab) == 2);

  game.player_to_change().jump_height = 5;
  double highest = 0;
  for (int tick = 0; tick < 20; ++tick) {
    game.tick({{.jump = true}});
    highest = std::max(highest, game.player().body.feet.y);
  }
  CHECK(highest == Approx(6).margin(0.01));
}

}  // namespace
}  // namespace softvox::test
