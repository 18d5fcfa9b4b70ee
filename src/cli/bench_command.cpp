#include <memory>

#include "benchmark/report.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/world_options.h"
#include "formats/option_text.h"

namespace softvox {
namespace {

struct BenchOptions {
  Shot shot;
  std::optional<std::filesystem::path> path;
  std::optional<int> passes;
  std::string csv;
  bool json = false;
};

int run_bench(const BenchOptions& options, const Machine& machine) {
  const bench::Scene scene = bench::scene_of_shot(options.shot, options.path, print_notice);
  bench::Playback playback(scene, options.shot);
  const bench::Setting setting{options.shot.size, machine.isa, machine.threads};
  bench::Report report{bench::this_host(), options.shot, {}, 0, {}};
  report.results.push_back({scene.name, scene.version, hash_of_inputs(scene, options.shot),
                            playback.scenery().mesh().grid().size(), setting,
                            measure(playback, setting, options.passes)});
  report.peak_memory_mib = bench::peak_memory_mib();
  if (!options.csv.empty()) write_file(options.csv, csv_of(report));
  print_result(options.json ? json_of(report) : table_of(report));
  if (report.results.front().measured.steady) return kExitDone;
  print_notice("the pictures differ from pass to pass");
  return kExitDiffers;
}

}  // namespace

Run define_bench(CLI::App& command) {
  auto options = std::make_shared<BenchOptions>();
  options->shot.look = Look::classic;
  command.description("Time frames");
  add_shot_options(command, options->shot);
  add_parsed_option(command, "--path", "FILE", "A camera on each line", [options](std::string_view text) {
    options->path = text;
  })->excludes("--camera");
  add_parsed_option(command, "--passes", "N", "How often to time each camera [as often as fills a second]",
                    [options](std::string_view text) { options->passes = parse_integer(text, 1, 100'000); });
  command.add_option("--csv", options->csv, "Write each frame's time")->option_text("FILE");
  command.add_flag("--json", options->json, "Print JSON in place of the table");
  return [options](const Machine& machine) { return run_bench(*options, machine); };
}

}  // namespace softvox
