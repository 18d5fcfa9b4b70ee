#include "golden/check.h"

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <set>

#include "shot/frame_pipeline.h"
#include "shot/shot_command.h"
#include "shot/stage_builder.h"

namespace softvox {
namespace {

/// Takes shots in the order of their stages. Gives the first picture of each stage the number of that stage's pictures,
/// and every other shot 0.
std::vector<std::size_t> pictures_by_stage(const ShotList& shots) {
  std::vector<std::size_t> counts(shots.size());
  std::optional<std::size_t> first;
  for (std::size_t index = 0; index < shots.size(); ++index) {
    if (shots[index]->is_of_blocks) continue;
    if (!first || staged_before(shots[*first]->shot, shots[index]->shot)) first = index;
    ++counts[*first];
  }
  return counts;
}

/// Checks shots in the three steps of run_frames(): it stages each, judges and reports it, and keeps the result.
class CheckRun {
 public:
  CheckRun(const Suite& suite, const CheckOptions& options)
      : suite_(suite), options_(options), stages_(options.notify), drawer_(options.isa) {}

  /// `pictures_to_prepare` is as in pictures_by_stage().
  DrawFrame prepare(const SuiteShot& shot, std::size_t pictures_to_prepare) {
    try {
      const std::shared_ptr<const Stage> stage = stages_.stage_for(shot.shot);
      stage->prepare_for_shots(drawer_, shot.shot, pictures_to_prepare);
      return [this, &shot, stage](GameDrawer& drawer) {
        const auto start = std::chrono::steady_clock::now();
        ShotResult result{judge(shot, *stage, drawer), &shot};
        result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        return report(std::move(result));
      };
    } catch (const Error& error) {
      return [this, result = ShotResult{judgement_of(shot, error), &shot}](GameDrawer&) { return report(result); };
    }
  }

  std::vector<ShotResult> take_results() { return std::move(results_); }

 private:
  Judgement judge(const SuiteShot& shot, const Stage& stage, GameDrawer& drawer) const {
    const Golden golden{suite_.golden_of(shot), shot.tolerance, options_.update};
    try {
      return shot.is_of_blocks ? judge_blocks(stage.game().world(), golden)
                               : judge_shot(stage, drawer, shot.shot, golden);
    } catch (const UnwritableGolden&) {
      throw;
    } catch (const Error& error) {
      return judgement_of(shot, error);
    }
  }

  Judgement judgement_of(const SuiteShot& shot, const Error& error) const {
    return {Verdict::error, error.what(), suite_.golden_of(shot)};
  }

  /// Adds a result to the reports, and returns the step that keeps it.
  FinishFrame report(ShotResult result) {
    const SuiteShot& shot = *result.shot;
    for (const ReportFolder& folder : options_.reports)
      folder.add({shot.name, fmt::format("{}, line {}", suite_.file.string(), shot.line), result.command(),
                  static_cast<int>(&shot - suite_.shots.data())},
                 result);
    result.pictures = {};
    result.clusters = std::vector<Cluster>();
    return [this, kept = std::move(result)] {
      results_.push_back(kept);
      options_.on_shot_done();
    };
  }

  const Suite& suite_;
  const CheckOptions& options_;
  StageBuilder stages_;
  GameDrawer drawer_;
  std::vector<ShotResult> results_;
};

}  // namespace

std::string ShotResult::command() const {
  // The suffix keeps the command from replacing a file of the user's, such as a texture pack of the shot's name.
  const std::string stem = shot->name + ".actual";
  if (!shot->is_of_blocks) return command_for(shot->shot, stem + std::string(shot->extension()));
  return command_for(shot->shot, stem + ".png") + " --save " + shell_path(stem + ".cw");
}

std::vector<ShotResult> check_shots(const Suite& suite, const ShotList& shots, const CheckOptions& options) {
  ShotList order = shots;
  std::stable_sort(order.begin(), order.end(),
                   [](const SuiteShot* a, const SuiteShot* b) { return staged_before(a->shot, b->shot); });
  std::int64_t largest = 0;
  for (const SuiteShot* entry : order) largest = std::max(largest, pixels_to_expect(entry->shot));

  CheckRun run(suite, options);
  const std::vector<std::size_t> pictures = pictures_by_stage(order);
  run_frames(order.size(), largest, options.isa,
             [&](std::size_t index) { return run.prepare(*order[index], pictures[index]); });
  std::vector<ShotResult> results = run.take_results();
  std::sort(results.begin(), results.end(), [](const ShotResult& a, const ShotResult& b) { return a.shot < b.shot; });
  return results;
}

std::string summary_of(const std::vector<ShotResult>& results) {
  const auto count = [&](Verdict verdict) {
    return std::count_if(results.begin(), results.end(), [&](const ShotResult& one) { return one.verdict == verdict; });
  };
  std::string summary = fmt::format("{} passed", count(Verdict::passed));
  for (const Verdict verdict : {Verdict::created, Verdict::updated})
    if (count(verdict) > 0) summary += fmt::format(", {} {}", count(verdict), name_of(verdict));
  const auto failed = std::count_if(results.begin(), results.end(), std::mem_fn(&ShotResult::failed));
  return failed > 0 ? fmt::format("{}, {} failed", summary, failed) : summary;
}

std::vector<std::filesystem::path> unused_goldens(const Suite& suite) {
  namespace fs = std::filesystem;
  const auto is_golden = [](const fs::path& file) {
    return image_format_of(file) || (file.extension() == ".cw" && file.stem().extension() == kBlocksSuffix);
  };
  std::set<fs::path> files;
  std::error_code unlisted;  // What cannot be listed is not reported.
  for (fs::recursive_directory_iterator entry(suite.golden_folder(), fs::directory_options::skip_permission_denied,
                                              unlisted);
       entry != fs::recursive_directory_iterator(); entry.increment(unlisted))
    if (is_golden(entry->path()) && !entry->is_directory(unlisted)) files.insert(entry->path());
  for (const SuiteShot& shot : suite.shots) files.erase(suite.golden_of(shot));
  return {files.begin(), files.end()};
}

}  // namespace softvox
