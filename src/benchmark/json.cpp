#include <nlohmann/json.hpp>

#include "base/version.h"
#include "benchmark/report.h"
#include "shot/shot_options.h"

namespace softvox::bench {
namespace {

using Json = nlohmann::ordered_json;

Json stages_json(const Stages& stages) {
  return {{"remesh", tidy(stages.remesh)},   {"describe", tidy(stages.describe)}, {"dispatch", tidy(stages.dispatch)},
          {"hud", tidy(stages.hud)},         {"set_up", tidy(stages.set_up)},     {"coverage", tidy(stages.coverage)},
          {"shading", tidy(stages.shading)}, {"output", tidy(stages.output)}};
}

Json work_json(const Work& work) {
  return {{"chunks_remeshed", tidy(work.chunks_remeshed)},
          {"chunks_set_up", tidy(work.chunks_set_up)},
          {"chunks_drawn", tidy(work.chunks_drawn)},
          {"quads_set_up", tidy(work.quads_set_up)},
          {"quads_drawn", tidy(work.quads_drawn)},
          {"pixels_shaded", tidy(work.pixels_shaded)},
          {"overdraw", tidy(work.overdraw)}};
}

Json comparison_json(const Comparison& comparison) {
  const auto if_matched = [&](double value) {
    return comparison.verdict == Verdict::unmatched ? Json() : Json(tidy(value));
  };
  return {{"verdict", name_of(comparison.verdict)},
          {"best_ms", if_matched(comparison.baseline_ms)},
          {"change", if_matched(comparison.change)},
          {"allowed", if_matched(comparison.allowed)},
          {"same_pictures", comparison.same_pictures ? Json(*comparison.same_pictures) : Json()}};
}

Json result_json(const Result& result, double speed_up) {
  const Measurement& measured = result.measured;
  const Summary& summary = measured.summary;
  return {{"scene", result.scene},
          {"scene_version", result.scene_version},
          {"inputs", result.inputs},
          {"width", result.setting.size.x},
          {"height", result.setting.size.y},
          {"isa", raster::name_of(result.setting.isa)},
          {"threads", result.setting.threads},
          {"passes", measured.times.size()},
          {"frames_per_pass", measured.frame_hashes.size()},
          {"best_ms", tidy(summary.best)},
          {"fps", tidy(frames_a_second(summary.best))},
          {"speed_up", tidy(speed_up)},
          {"mean_ms", tidy(summary.mean)},
          {"median_ms", tidy(summary.median)},
          {"p95_ms", tidy(summary.p95)},
          {"p99_ms", tidy(summary.p99)},
          {"worst_ms", tidy(summary.worst)},
          {"cpu_ms", tidy(measured.cpu_ms)},
          {"noise", summary.noise ? Json(tidy(*summary.noise)) : Json()},
          {"starved", tidy(measured.starved)},
          {"serial_share", tidy(result.serial_share())},
          {"stages_ms", stages_json(measured.stages)},
          {"world_quads", result.world_quads},
          {"work", work_json(measured.work)},
          {"hash", measured.hash},
          {"baseline", result.comparison ? comparison_json(*result.comparison) : Json()}};
}

}  // namespace

std::string json_of(const Report& report) {
  Json options = Json::object();
  for (const auto& [option, text] : given_options(report.shot))
    if (option->name != "look" && option->name != "size") options[option->name] = text;
  Json results = Json::array();
  for (const Result& result : report.results)
    results.push_back(result_json(result, speed_up_in(report.results, result)));
  const Host& host = report.host;
  const Json json{{"bench_format", kReportFormat},
                  {"version", version()},
                  {"render_version", kRenderVersion},
                  {"cpu", host.cpu},
                  {"cpus", host.cpus},
                  {"system", host.system},
                  {"compiler", host.compiler},
                  {"build", host.build},
                  {"look", name_of(report.shot.look)},
                  {"options", options},
                  {"score", tidy(report.score())},
                  {"peak_memory_mib", tidy(report.peak_memory_mib)},
                  {"results", results},
                  {"failures", report.failures}};
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace softvox::bench
