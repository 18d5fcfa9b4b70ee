#include <memory>
#include <nlohmann/json.hpp>

#include "base/version.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/options.h"
#include "cli/server_link.h"
#include "formats/census.h"
#include "formats/level.h"
#include "shot/open_world.h"

namespace softvox {
namespace {

nlohmann::ordered_json machine_facts(const Machine& machine) {
  std::vector<std::string> isas;
  for (const raster::Isa isa : raster::usable_isas()) isas.emplace_back(raster::name_of(isa));
  return {{"version", version()},
          {"render_version", kRenderVersion},
          {"isas", isas},
          {"isa", raster::name_of(machine.isa)},
          {"threads", machine.threads}};
}

nlohmann::ordered_json level_facts(const Level& level) {
  const WorldSize size = level.world.size();
  const Census census = take_census(level.world);
  nlohmann::ordered_json facts{{"format", level.format},
                               {"size", {size.x, size.y, size.z}},
                               {"non_air", census.non_air},
                               {"spawn", nullptr},
                               {"spawn_angles", nullptr},
                               {"blocks_crc32", fmt::format("{:08x}", census.low_bytes_crc32)},
                               {"stand_ins", nlohmann::ordered_json::array()}};
  if (const std::optional<Spawn>& spawn = level.spawn) {
    facts["spawn"] = {spawn->feet.x, spawn->feet.y, spawn->feet.z};
    facts["spawn_angles"] = {spawn->yaw, spawn->pitch};
  }
  for (const StandIn& kind : level.stand_ins)
    facts["stand_ins"].push_back({{"id", id_of(kind.block)}, {"name", kind.name}, {"count", kind.count}});
  return facts;
}

Level chosen_level(const WorldChoice& choice, const Machine& machine) {
  if (choice.file) return open_file_or_server(choice, machine.server);
  Level level = level_from_game(open_world(choice, print_notice));
  level.format = "generated";
  return level;
}

}  // namespace

Run define_info(CLI::App& command) {
  auto shot = std::make_shared<Shot>();
  command.description("Describe a world or, with none, this build and machine, as JSON");
  add_shot_options(command, *shot, {"world", "seed", "world-size", "terrain", "palette", "axes"});
  command.add_flag("--json")->description("Changes nothing: the output is always JSON");
  command.footer("Examples:\n  softvox info castle.cw\n  softvox info mc://localhost/me\n  softvox info");
  return [shot, &command](const Machine& machine) {
    const WorldChoice& world = shot->world;
    const bool has_world = world.file || world.seed || command.count("--world-size") + command.count("--terrain") > 0;
    const nlohmann::ordered_json facts = has_world ? level_facts(chosen_level(world, machine)) : machine_facts(machine);
    print_result(facts.dump(2) + '\n');
    return kExitDone;
  };
}

}  // namespace softvox
