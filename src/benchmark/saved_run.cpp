#include "benchmark/saved_run.h"

#include <nlohmann/json.hpp>

#include "benchmark/report.h"

namespace softvox::bench {
namespace {

constexpr std::size_t kMaxReportBytes = 16 * kMebibyte;
constexpr std::string_view kHowToSaveRun = "make one with `softvox bench --json > FILE`";

SavedResult saved_result_of(const nlohmann::json& json) {
  // No frame comes near these, and they keep the ratios of times finite.
  constexpr double kLeastMs = 1e-100;
  constexpr double kMostMs = 1e8;
  const nlohmann::json& noise = json.at("noise");
  SavedResult result{json.at("scene").get<std::string>(),
                     json.at("inputs").get<std::string>(),
                     {json.at("width").get<int>(), json.at("height").get<int>()},
                     json.at("isa").get<std::string>(),
                     json.at("threads").get<int>(),
                     json.at("best_ms").get<double>(),
                     noise.is_null() ? std::nullopt : std::optional(noise.get<double>()),
                     json.at("starved").get<double>(),
                     json.at("hash").get<std::string>()};
  if (result.best_ms < kLeastMs || result.best_ms > kMostMs || result.noise.value_or(0) < 0)
    throw Error("the report has a time or a noise that cannot be; {}", kHowToSaveRun);
  return result;
}

}  // namespace

SavedRun parse_saved_run(std::string_view json) {
  if (json.empty()) throw Error("the report is empty; {}", kHowToSaveRun);
  try {
    const nlohmann::json report = nlohmann::json::parse(json);
    if (report.at("bench_format").get<int>() > kReportFormat)
      throw Error("the report is from a newer softvox; use that release, or {}", kHowToSaveRun);
    const auto text = [&](const char* field) { return report.at(field).get<std::string>(); };
    SavedRun run{{text("cpu"), report.at("cpus").get<int>(), text("system"), text("compiler"), text("build")},
                 text("version"),
                 report.at("render_version").get<int>(),
                 text("look"),
                 {}};
    for (const nlohmann::json& result : report.at("results")) run.results.push_back(saved_result_of(result));
    if (run.results.empty()) throw Error("the report has no results; {}", kHowToSaveRun);
    return run;
  } catch (const nlohmann::json::parse_error& error) {
    throw Error("the report is not JSON in UTF-8, at byte {}; {}", error.byte, kHowToSaveRun);
  } catch (const nlohmann::json::exception& error) {
    const std::string_view cause = error.what();
    throw Error("this is not a report of the benchmark ({}); {}", cause.substr(cause.find("] ") + 2), kHowToSaveRun);
  }
}

SavedRun read_saved_run(const std::filesystem::path& path) {
  const Buffer content = read_file(path, kMaxReportBytes);
  return naming_file(path, [&] { return parse_saved_run(text_of(content)); });
}

}  // namespace softvox::bench
