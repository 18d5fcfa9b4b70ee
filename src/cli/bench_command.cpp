#include <fmt/ranges.h>

#include <memory>

#include "benchmark/run.h"
#include "benchmark/side_by_side.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/machine_options.h"
#include "cli/options.h"
#include "os/terminal.h"
#include "shot/shot_files.h"
#include "shot/shot_options.h"
#include "shot/shot_types.h"

namespace softvox {
namespace {

constexpr int kMaxPasses = 100'000;

struct BenchOptions {
  bench::Plan plan;
  std::vector<glm::ivec2> sizes;
  std::vector<raster::Isa> isas;
  std::vector<int> threads;
  double tolerance_percent = 100 * bench::kDefaultTolerance;
  std::optional<std::filesystem::path> baseline;
  std::vector<std::string> compared;
  std::optional<std::filesystem::path> csv;
  std::optional<std::filesystem::path> svg;
  bool json = false;
};

/// In a sweep of threads, this stands for "all", whose meaning is known only once --threads has been read.
constexpr int kAllThreadCounts = 0;

/// A list of values, or the word "all", which gives `all`.
template <class Value>
ValueType<std::vector<Value>> list_or_all(const ValueType<Value>& item, std::vector<Value> all) {
  ValueType<std::vector<Value>> type = types::list(item);
  type.form += "|all";
  type.read = [read_list = type.read, all](std::string_view text) {
    return same_ignoring_case(text, "all") ? all : read_list(text);
  };
  type.is_allowed = [](const std::vector<Value>&) { return true; };  // Each item is checked as it is read.
  return type;
}

std::vector<bench::Setting> settings_of(BenchOptions options, const Machine& machine) {
  if (options.sizes.empty()) options.sizes = {options.plan.shot.size.value_or(kDefaultFrameSize)};
  if (options.isas.empty()) options.isas = {machine.isa};
  if (options.threads.empty()) options.threads = {machine.threads};
  if (options.threads.front() == kAllThreadCounts) {
    options.threads.clear();
    for (int threads = 1; threads < machine.threads; threads *= 2) options.threads.push_back(threads);
    options.threads.push_back(machine.threads);
  }
  if (const int most = *std::max_element(options.threads.begin(), options.threads.end()); most > machine.threads)
    throw Error("--sweep-threads: {0} is more than this run's {1}; add --threads {0}", most, machine.threads);
  std::vector<bench::Setting> settings;
  for (const glm::ivec2& size : options.sizes)
    for (const raster::Isa isa : options.isas)
      for (const int threads : options.threads) settings.push_back({size, isa, threads});
  return settings;
}

void guard_outputs(const BenchOptions& options) {
  OutputGuard guard;
  add_inputs(guard, options.plan.shot);
  if (options.plan.scenes.path) guard.add_input(*options.plan.scenes.path, FileKind::camera_path);
  if (options.baseline) guard.add_input(*options.baseline, FileKind::baseline);
  for (const std::string& file : options.compared) guard.add_input(file, FileKind::baseline);
  if (options.csv) guard.add_output(*options.csv, FileKind::report);
  if (options.svg) guard.add_output(*options.svg, FileKind::report);
}

int run_bench(const BenchOptions& options, const Machine& machine) {
  check_shot(options.plan.shot);
  guard_outputs(options);
  bench::Plan plan = options.plan;
  plan.settings = settings_of(options, machine);
  plan.takes_size_of_shot = options.sizes.empty();
  plan.tolerance = options.tolerance_percent / 100;
  if (options.baseline) plan.baseline = bench::read_saved_run(*options.baseline);
  const bench::Report report = run_plan(plan, print_notice, [](const std::string& label) {
    if (errors_go_to_terminal()) print_notice("timing " + label);
  });

  // The figures come first, so that a file that cannot be written does not lose them.
  print_result(options.json ? json_of(report) : table_of(report));
  for (const std::string& warning : warnings_about(report)) print_notice(warning);
  for (const std::string& failure : report.failures) print_notice(failure);
  if (options.csv) write_file(*options.csv, csv_of(report));
  if (options.svg) write_file(*options.svg, svg_of(chart_of(report, warnings_about(report))));
  if (!report.failures.empty()) return kExitDiffers;
  if (plan.baseline) naming_file(*options.baseline, [&] { check_compared(report, *plan.baseline); });
  return kExitDone;
}

int compare_runs(const BenchOptions& options) {
  guard_outputs(options);
  bench::SideBySide runs;
  for (const std::string& file : options.compared) runs.add(file, bench::read_saved_run(file));
  print_result(options.json ? json_of(runs) : table_of(runs));
  for (const std::string& warning : runs.warnings()) print_notice(warning);
  const std::vector<std::string> failures = runs.failures();
  for (const std::string& failure : failures) print_notice(failure);
  if (options.svg) write_file(*options.svg, svg_of(chart_of(runs)));
  return failures.empty() ? kExitDone : kExitDiffers;
}

/// Add this last. It times nothing, so it rules out all the other options but those for its output.
void add_compare_option(CLI::App& command, BenchOptions& options) {
  const std::vector<CLI::Option*> others = command.get_options([](CLI::Option* option) {
    return !option->check_lname("json") && !option->check_lname("svg") && !option->check_lname("help");
  });
  CLI::Option* const compare = command
                                   .add_option("--compare", options.compared,
                                               "Time nothing, but show saved runs side by side, from any machines")
                                   ->option_text("FILE...");
  for (CLI::Option* const other : others) compare->excludes(other);
}

void add_sweep_options(CLI::App& command, BenchOptions& options) {
  add_option(command, {"sweep-sizes", types::list(types::frame_size()), "Run at each of these sizes"}, options.sizes)
      ->excludes("--size");
  add_option(command,
             {"sweep-isas", list_or_all(isa_type(), raster::usable_isas()), "Run with each of these instruction sets"},
             options.isas);
  add_option(command,
             {"sweep-threads", list_or_all(thread_count_type(), {kAllThreadCounts}),
              "Run on each number of threads; all is 1, 2, 4 and so on"},
             options.threads);
}

void add_report_options(CLI::App& command, BenchOptions& options) {
  const auto file = types::optional(types::path());
  command.add_flag("--json", options.json, "Print JSON in place of the tables");
  add_option(command, {"csv", file, "Write the time of every frame"}, options.csv);
  add_option(command, {"svg", file, "Write a chart"}, options.svg);
  add_option(command,
             {"baseline", file, "Compare with an earlier run's JSON; exit 1 if slower, or if a picture changed"},
             options.baseline);
  add_option(command,
             {"tolerance", types::number(0, 1000).with_form("PERCENT"),
              "The slowdown that passes, on top of the measured noise"},
             options.tolerance_percent)
      ->needs("--baseline");
}

}  // namespace

Run define_bench(CLI::App& command) {
  auto options = std::make_shared<BenchOptions>();
  bench::Plan& plan = options->plan;
  plan.shot.look = Look::classic;
  command.description("Time frames: of the built-in scenes, or of any world and cameras");
  add_shot_options(command, plan.shot);
  command.get_option("WORLD")->description("A world's file. Without one, the built-in scenes run");
  command.get_option("--seed")->description("Gives other built-in scenes of the same kinds [1]");
  add_option(command, {"path", types::optional(types::path()), "A camera on each line, written as for --camera"},
             plan.scenes.path)
      ->excludes("--camera", "--view");
  const std::string scene_help = fmt::format("Only these: {}", fmt::join(bench::built_in_scene_names(), ", "));
  CLI::Option* const scene =
      add_option(command, {"scene", types::list(bench::scene_name_type()), scene_help}, plan.scenes.names);
  // Each of these is about a world that is loaded or generated, and so rules out the built-in scenes.
  for (const char* name : {"WORLD", "--world-size", "--terrain", "--path", "--camera", "--view", "--replay"})
    scene->excludes(name);
  add_option(command,
             {"passes", types::optional(types::whole_number(1, kMaxPasses)), "How often to time each camera",
              "for a second, and at least 6 times"},
             plan.passes);
  add_sweep_options(command, *options);
  add_report_options(command, *options);
  add_compare_option(command, *options);
  command.footer(
      "Examples:\n  softvox bench --json > before.json\n  softvox bench --baseline before.json\n"
      "  softvox bench --compare laptop.json desktop.json\n"
      "  softvox bench --scene forest --sweep-isas all --svg isas.svg\n"
      "  softvox bench harbour.cw --path tour.path --size 1920x1080");

  return [options, scene](const Machine& machine) {
    if (!options->compared.empty()) return compare_runs(*options);
    const std::set<CLI::Option*> rivals = scene->get_excludes();
    if (scene->empty() && std::all_of(rivals.begin(), rivals.end(), [](auto* rival) { return rival->empty(); }))
      options->plan.scenes.names = bench::built_in_scene_names();
    return run_bench(*options, machine);
  };
}

}  // namespace softvox
