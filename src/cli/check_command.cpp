#include <algorithm>
#include <memory>
#include <set>

#include "base/version.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/difference_json.h"
#include "cli/graphics_option.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "cli/show_failures.h"
#include "golden/check.h"
#include "golden/junit.h"
#include "golden/output_files.h"
#include "shot/shot_files.h"

namespace softvox {
namespace {

struct CheckArguments {
  std::string suite;
  bool update = false;
  std::vector<std::string> filters;
  Shard shard;
  std::filesystem::path report_folder;
  std::filesystem::path gallery_folder;
  std::filesystem::path junit;
  bool json = false;
  bool show = false;
  std::optional<terminal::Graphics> graphics;
};

struct CheckOutcome {
  std::vector<ShotResult> results;
  std::vector<std::filesystem::path> unused;
  std::ptrdiff_t failures = 0;
  std::vector<ReportFolder> pages;  ///< The reports that have anything to show.
};

/// This is done first, so that a run that passes or stops early leaves nothing that could be taken for its report.
std::vector<ReportFolder> clear_reports(const CheckArguments& arguments) {
  std::vector<ReportFolder> reports;
  if (!arguments.report_folder.empty()) reports.emplace_back(arguments.report_folder, ReportKind::failures);
  if (!arguments.gallery_folder.empty()) reports.emplace_back(arguments.gallery_folder, ReportKind::gallery);
  for (const ReportFolder& report : reports) report.clear();
  if (!arguments.junit.empty()) remove_earlier_report(arguments.junit, kJunitStart);
  return reports;
}

/// The inputs are those of the whole suite, since a shot that is not selected now still needs its files.
void guard_outputs(const CheckArguments& arguments, const Suite& suite, const ShotList& selected,
                   const std::vector<ReportFolder>& reports) {
  if (!arguments.update && arguments.junit.empty() && reports.empty()) return;
  const auto kind_of = [](const SuiteShot& shot) { return shot.is_of_blocks ? FileKind::world : FileKind::golden; };
  OutputGuard guard;
  guard.add_input(suite.file, FileKind::suite);
  for (const SuiteShot& shot : suite.shots) {
    add_inputs(guard, shot.shot);
    guard.add_input(suite.golden_of(shot), kind_of(shot));
  }
  if (!arguments.junit.empty()) guard.add_output(arguments.junit, FileKind::report);
  for (const ReportFolder& report : reports) guard.add_output(report.index(), FileKind::report);
  if (!arguments.update) return;
  for (const SuiteShot* shot : selected) guard.add_output(suite.golden_of(*shot), kind_of(*shot));
}

std::vector<ShotResult> check_selected(const CheckArguments& arguments, const Suite& suite,
                                       const std::vector<ReportFolder>& reports, raster::Isa isa) {
  const ShotList shots = select_shots(suite, arguments.filters, arguments.shard);
  guard_outputs(arguments, suite, shots, reports);
  if (shots.empty())
    print_notice(fmt::format("shard {}/{} is empty, since there are fewer shots than shards", arguments.shard.number,
                             arguments.shard.count));
  Progress progress(shots.size(), "shots");
  return check_shots(
      suite, shots,
      {.update = arguments.update, .reports = reports, .isa = isa, .notify = print_notice, .on_shot_done = [&progress] {
         progress.advance();
       }});
}

/// Gives one line on stderr for each bad file, however many shots need it. Returns whether there was any.
bool tell_errors(const Suite& suite, const std::vector<ShotResult>& results) {
  std::set<std::string_view> told;
  for (const ShotResult& result : results)
    if (result.verdict == Verdict::error && told.insert(result.message).second)
      print_notice(fmt::format("{}: line {}: shot '{}': {}", suite.file.string(), result.shot->line, result.shot->name,
                               result.message));
  return !told.empty();
}

std::string check_as_text(const CheckOutcome& outcome) {
  std::string text;
  for (const ShotResult& result : outcome.results) {
    if (result.verdict == Verdict::passed) continue;
    text += fmt::format("{} {}: {}\n", result.failed() ? "FAILED" : name_of(result.verdict), result.shot->name,
                        result.message);
    if (result.failed() && result.verdict != Verdict::error) text += fmt::format("  {}\n", result.command());
  }
  for (const std::filesystem::path& file : outcome.unused) text += fmt::format("unused {}\n", file.string());
  text += summary_of(outcome.results) + '\n';
  std::string advice;
  if (!outcome.pages.empty())
    advice = fmt::format("To see the pictures, open {}.", outcome.pages.front().index().string());
  const auto can_be_accepted = [](const ShotResult& result) {
    return result.failed() && result.verdict != Verdict::error;
  };
  if (std::any_of(outcome.results.begin(), outcome.results.end(), can_be_accepted))
    advice = (advice.empty() ? "To see the pictures, add --report DIR." : advice) +
             " To accept them as goldens, add --update.";
  return advice.empty() ? text : text + advice + '\n';
}

std::string check_as_json(const CheckArguments& arguments, const CheckOutcome& outcome) {
  using Json = nlohmann::ordered_json;
  Json shots = Json::array();
  std::ptrdiff_t passed = 0;
  for (const ShotResult& result : outcome.results) {
    if (result.verdict == Verdict::passed) ++passed;
    Json shot{{"name", result.shot->name}, {"status", name_of(result.verdict)},
              {"message", result.message}, {"golden", result.golden.string()},
              {"hash", result.hash},       {"command", result.command()}};
    if (result.golden_render_version) shot["golden_render_version"] = *result.golden_render_version;
    if (result.difference) shot.update(json_of(*result.difference));
    if (result.block_difference) shot.update(json_of(*result.block_difference));
    for (const BlocksUnder& kind : result.blocks_under)
      shot["blocks_under"].push_back({{"name", kind.name}, {"cell", json_of(kind.cell)}, {"cells", kind.cell_count}});
    shots.push_back(std::move(shot));
  }
  Json report{{"suite", arguments.suite},
              {"render_version", kRenderVersion},
              {"passed", passed},
              {"failed", outcome.failures},
              {"written", std::ssize(outcome.results) - passed - outcome.failures},
              {"shots", std::move(shots)}};
  if (arguments.update) report["unused_goldens"] = outcome.unused;
  for (const ReportFolder& page : outcome.pages)
    report[page.kind() == ReportKind::gallery ? "gallery" : "report"] = page.index().string();
  return json_text(report);
}

int check_suite(const CheckArguments& arguments, const Machine& machine) {
  const std::vector<ReportFolder> reports = clear_reports(arguments);
  const Suite suite = read_suite(arguments.suite);
  CheckOutcome outcome;
  outcome.results = check_selected(arguments, suite, reports, machine.isa);
  outcome.failures = std::count_if(outcome.results.begin(), outcome.results.end(), std::mem_fn(&ShotResult::failed));
  if (arguments.update) outcome.unused = unused_goldens(suite);

  if (!arguments.junit.empty()) write_file(arguments.junit, bytes_of(junit_report(suite, outcome.results)));
  const std::string title = fmt::format("{}: {}", suite.file.string(), summary_of(outcome.results));
  for (const ReportFolder& report : reports)
    if (report.write_index(title)) outcome.pages.push_back(report);
  if (arguments.show) show_failures(outcome.results, arguments.graphics, machine.isa);
  print_result(arguments.json ? check_as_json(arguments, outcome) : check_as_text(outcome));
  if (tell_errors(suite, outcome.results)) return kExitBadInput;
  return outcome.failures > 0 ? kExitDiffers : kExitDone;
}

}  // namespace

Run define_check(CLI::App& command) {
  auto arguments = std::make_shared<CheckArguments>();
  command.description("Draw a suite of shots, and compare them with their goldens");
  command.add_option("SUITE", arguments->suite, "A TOML file of shots; the goldens are in golden/ beside it")
      ->required()
      ->option_text("FILE");
  command.add_flag("--update", arguments->update, "Write the goldens that differ or are missing, and list unused ones");
  command
      .add_option("--filter", arguments->filters,
                  "Only shots whose name holds TEXT, or matches it with * and ?; give it again for more")
      ->allow_extra_args(false)
      ->option_text("TEXT");
  add_option(command, {"shard", shard_type(), "Only part I of N, from 1, to split a suite over CI jobs"},
             arguments->shard);
  add_option(command, {"report", types::path("DIR"), "If shots fail, show them in DIR/index.html"},
             arguments->report_folder);
  add_option(command, {"gallery", types::path("DIR"), "Show every shot in DIR/index.html, whether it fails or not"},
             arguments->gallery_folder);
  add_option(command, {"junit", types::path(), "Write the results as JUnit XML"}, arguments->junit);
  command.add_flag("--json", arguments->json, "Print the results as JSON");
  command.add_flag("--show", arguments->show, "Show the pictures of the shots that fail in the terminal")
      ->excludes("--json");
  add_graphics_option(command, arguments->graphics)->needs("--show");
  command.footer(
      "Exits with 0 if all shots pass, 1 if any fails, and 2 if the suite or a file that it names is bad.\n\n"
      "Example: with these lines in suite.toml\n  [[shot]]\n  name = \"island\"\n  seed = 7\n"
      "make the golden, and then check it\n  softvox check suite.toml --update\n"
      "  softvox check suite.toml --report report");
  return [arguments](const Machine& machine) { return check_suite(*arguments, machine); };
}

}  // namespace softvox
