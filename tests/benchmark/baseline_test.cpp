#include <nlohmann/json.hpp>

#include "benchmark/run.h"
#include "reports.h"
#include "support/files.h"

namespace softvox::test {
namespace {

using namespace bench;

SavedRun baseline_of(const Result& result) { return parse_saved_run(json_of(report_of({result}))); }

Result compared(Result now, const SavedRun& before, const std::string& cpu = "Test CPU") {
  now.comparison = compare_with_baseline(now, cpu, before, kDefaultTolerance);
  return now;
}

Verdict verdict_of(const Result& now, const Result& before) {
  return compared(now, baseline_of(before)).comparison->verdict;
}

std::string changed_json(const char* field, const nlohmann::json& value) {
  nlohmann::json json = nlohmann::json::parse(json_of(report_of({result_of(1)})));
  json[nlohmann::json::json_pointer(field)] = value;
  return json.dump();
}

TEST_CASE("A slowdown is a change beyond the tolerance and the noise of both runs") {
  CHECK(verdict_of(result_of(1.09), result_of(1)) == Verdict::same);
  CHECK(verdict_of(result_of(1.11), result_of(1)) == Verdict::slower);
  CHECK(verdict_of(result_of(1.19, 0.05), result_of(1, 0.05)) == Verdict::too_noisy);
  CHECK(verdict_of(result_of(1.21, 0.05), result_of(1, 0.05)) == Verdict::slower);
  CHECK(verdict_of(result_of(0.8), result_of(1)) == Verdict::faster);
  CHECK(verdict_of(result_with({{1.41}}), result_with({{1}})) == Verdict::too_noisy);
  CHECK(verdict_of(result_with({{1.7}}), result_with({{1}})) == Verdict::slower);
}

TEST_CASE("Noise and starving excuse only what they can explain, and are never a pass") {
  CHECK(verdict_of(result_of(1.5, 0.8), result_of(1)) == Verdict::too_noisy);
  CHECK(verdict_of(result_of(0.8, 0.8), result_of(1)) == Verdict::too_noisy);
  CHECK(verdict_of(result_of(3, 0.8), result_of(1)) == Verdict::slower);
  Result starved = result_of(2);
  starved.measured.starved = 0.5;
  CHECK(verdict_of(starved, result_of(1)) == Verdict::too_noisy);
  CHECK(verdict_of(starved, result_of(0.5)) == Verdict::slower);

  const SavedRun before = baseline_of(result_of(1));
  CHECK(contains(error_of([&] { check_compared(report_of({compared(starved, before)}), before); }), "too noisy"));
  const Report mixed = report_of({compared(starved, before), compared(result_of(1), before)});
  CHECK_NOTHROW(check_compared(mixed, before));
  CHECK(warnings_about(mixed).size() == 2);
  CHECK(warnings_about(report_of({compared(result_of(1), before)})).empty());
}

TEST_CASE("Pictures are compared across threads, instruction sets and machines, and times are not") {
  Result now = result_of(5);
  now.measured.hash = "0ther";
  std::string cpu = "Test CPU";
  SECTION("threads") { now.setting.threads = 1; }
  SECTION("instruction set") { now.setting.isa = raster::Isa::sse2; }
  SECTION("machine") { cpu = "Other CPU"; }
  now = compared(now, baseline_of(result_of(1)), cpu);
  CHECK(now.comparison->verdict == Verdict::unmatched);
  CHECK(failures_in({now}).size() == 1);
  CHECK(contains(failures_in({now}).at(0), "differ from the baseline's"));
}

TEST_CASE("Other inputs and sizes match nothing, which is an error") {
  Result now = result_of(1);
  SECTION("inputs") { now.inputs = "others"; }
  SECTION("size") { now.setting.size.x += 1; }
  const SavedRun before = baseline_of(result_of(1));
  now = compared(now, before);
  CHECK_FALSE(now.comparison->same_pictures.has_value());
  CHECK(contains(error_of([&] { check_compared(report_of({now}), before); }), "no time can be compared"));
}

TEST_CASE("Another render version has other pictures, but its times still count") {
  const Result now = compared(result_of(2), parse_saved_run(changed_json("/render_version", 0)));
  CHECK_FALSE(now.comparison->same_pictures.has_value());
  CHECK(contains(failures_in({now}).at(0), "100% slower"));
}

TEST_CASE("Pictures that differ within a run are failures") {
  std::vector results{result_of(1), result_of(1), result_of(1)};
  results[1].setting.threads = 1;
  results[2].setting.size = {8, 8};
  results[2].measured.hash = "small";
  CHECK(failures_in(results).empty());
  results[1].measured.hash = "wrong";
  results[2].measured.steady = false;
  CHECK(failures_in(results) ==
        std::vector<std::string>{
            "walk, 64x48, avx2, 1 thread: the pictures differ from those of walk, 64x48, avx2, 2 threads",
            "walk, 8x8, avx2, 2 threads: the pictures differ from pass to pass"});
}

TEST_CASE("A bad baseline is refused with its name and the cause") {
  const ScratchFolder folder;
  const auto refusal = [&](const std::string& text) {
    return error_of([&] { read_saved_run(folder.write("old.json", text)); });
  };
  CHECK(contains(refusal(""), "old.json: the report is empty"));
  CHECK(contains(refusal(changed_json("/results", nlohmann::json::array())), "no results"));
  CHECK(contains(refusal("scene,pass"), "not JSON"));
  CHECK(contains(refusal("{\"hash\": 1}"), "not a report"));
  CHECK(contains(refusal(changed_json("/bench_format", 99)), "newer"));
  CHECK(contains(refusal(changed_json("/results/0/best_ms", 0)), "cannot be"));
  CHECK(contains(refusal(changed_json("/results/0/width", "wide")), "not a report"));
  CHECK(read_saved_run(folder.write("bom.json", "\xEF\xBB\xBF" + changed_json("/cpu", "Z80") + "\r\n")).host.cpu ==
        "Z80");
}

}  // namespace
}  // namespace softvox::test
