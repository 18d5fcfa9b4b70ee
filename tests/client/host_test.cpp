// Two whole clients, one of which has opened its game to the other, over a real connection on loopback.
#include <thread>

#include "client/together/host.h"
#include "playtest.h"

namespace softvox::client {
namespace {

TEST_CASE("A friend joins from the menu's link, and both see what the other builds and says") {
  Playtest host;
  host.start();
  host.press("Escape");
  host.choose("Open to friends");
  host.choose("Open to this machine only");
  Playtest guest;
  guest.options.server = dynamic_cast<Host&>(*host.context().company).link();
  guest.options.server->name = "ann";
  CHECK(host.shows(guest.options.server->host_and_port()));
  guest.start();
  const auto await = [&](const std::function<bool()>& has_happened) {
    for (int tries = 0; !has_happened(); ++tries) {
      if (tries == 2000) FAIL("it never happened");
      std::this_thread::sleep_for(std::chrono::milliseconds(tries < 50 ? 1 : 10));
      for (Playtest* player : {&host, &guest}) player->run_ticks(1);
    }
  };
  const auto both_have = [&](int stones) {
    await([&] {
      return count_blocks(host.game().world(), Block::stone) == stones &&
             count_blocks(guest.game().world(), Block::stone) == stones;
    });
  };
  await([&] { return guest.context().live && !host.context().company->others().empty(); });
  CHECK(guest.context().company->roster().listed().size() == 2);

  guest.look_down(45);
  guest.press("Q");
  both_have(Playtest::kStoneBlocks - 1);
  host.context().company->say("/fill 0 5 0 1 5 1 stone");
  both_have(Playtest::kStoneBlocks + 3);
  const int lines = guest.context().chat.size();
  host.context().company->say("/undo ann");
  both_have(Playtest::kStoneBlocks + 4);
  await([&] { return guest.context().chat.size() > lines; });

  host.choose("Close to friends");
  await([&] { return !guest.context().company; });
  CHECK(guest.shows("The server has stopped"));
  CHECK(host.game().state().players.size() == 1);
}

}  // namespace
}  // namespace softvox::client
