// The text formats other than TOML. The input's first byte chooses among them.
#include "benchmark/saved_run.h"
#include "formats/mcgalaxy/server_files.h"
#include "fuzz/targets.h"
#include "game/commands/command_text.h"
#include "game/game.h"
#include "game/replay.h"
#include "os/file.h"
#include "shot/camera_path.h"
#include "shot/shot_options.h"
#include "support/packer.h"

namespace softvox::test {
namespace {

void fuzz_replay(std::string_view text) {
  Replay replay = parse_replay(text, "replay");
  replay.lines.resize(std::min<std::size_t>(replay.lines.size(), 10));
  for (ReplayLine& line : replay.lines) line.ticks = 1;
  Game game(World({8, 8, 8}), Spawn{{4, 0, 4}});
  play_replay(replay, game);
}

void fuzz_command(std::string_view text) {
  complete_command(text, BlockTable());
  const Action action = parse_command(text);
  if (const auto* const command = std::get_if<Command>(&action))
    invariant(unless_refused([&] { return parse_command(command_text(*command)); }) == action, "a command reads back");
}

/// The text is "NAME=VALUE".
void fuzz_option(std::string_view text) {
  const std::size_t equals = text.find('=');
  const Option<Shot>* const option = find_option(shot_options(), text.substr(0, equals));
  if (!option) return;
  Shot shot;
  option->set(shot, text.substr(equals + 1));
  option->show(shot);
  check_shot(shot);
}

void parse_chosen_format(char choice, std::string_view text) {
  ServerSettings server;
  if (choice == 'r') fuzz_replay(text);
  if (choice == 'c') fuzz_command(text);
  if (choice == 'o') fuzz_option(text);
  if (choice == 'b') bench::parse_saved_run(text);
  if (choice == 'd') read_blockdefs(text, server);
  if (choice == 'l') read_level_properties(text, server);
  if (choice == 'p') {
    write_file("fuzz-camera-path.csv", text);
    read_camera_path("fuzz-camera-path.csv");
  }
}

void fuzz_text(ByteSpan input) {
  if (input.empty()) return;
  unless_refused([&] {
    parse_chosen_format(text_of(input)[0], text_of(input.subspan(1)));
    return true;
  });
}

std::vector<Bytes> text_seeds() {
  std::vector<Bytes> seeds{
      big_endian('r', test_file("released/0.1.0/session.replay")),
      big_endian("r1 /fill 0 0 0 3 3 3 stone\n1 /copy 0 0 0 1 1 1\n1 /paste 4 4 4 90\n1 undo redo\n1 /tp 1 5 1"),
      big_endian('b', test_file("released/0.1.0/benchmark.json")),
      big_endian(R"(d[null, {"BlockID": 70, "Name": "Slab#", "Speed": 0.5, "CollideType": 2, "TopTex": 1, "Shape": 16,
                     "BlockDraw": 1, "Brightness": 5, "FogR": 9, "FogDensity": 9, "MinX": 1, "MaxZ": 8}])"),
      big_endian("l# Env\nSkyColor = #102030\nEdgeLevel = 5\nSidesOffset = -1\nHorizonBlock = 326\n"),
      big_endian("ptime;\"x\";y;z;yaw;pitch\n0;1,5;2;3;4;5\n"),
      big_endian("p(1, 2, 3, 4, 5)\n1e1\t2\t3\t4\t5"),
      big_endian("ocamera=[1, 2.5, 3, 4, 5]"),
      big_endian("oclip=0,0,0,4,4,4"),
      big_endian("obackground=#f80")};
  for (const CommandHelp& command : command_help()) seeds.push_back(big_endian('c', command.name, " 1 2 3"));
  for (const Option<Shot>& option : shot_options())
    seeds.push_back(big_endian('o', option.name, '=', option.show(Shot())));
  return seeds;
}

}  // namespace

const FuzzTarget kTextTarget{"text", fuzz_text, text_seeds};

}  // namespace softvox::test
