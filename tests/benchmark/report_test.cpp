#include <nlohmann/json.hpp>

#include "benchmark/columns.h"
#include "benchmark/side_by_side.h"
#include "encoding/markup.h"
#include "reports.h"
#include "support/catch.h"

namespace softvox::test {
namespace {

using namespace bench;

TEST_CASE("The best time is the mean of each frame's fastest, whichever pass that was in") {
  const Summary summary = summarise({{1, 9}, {5, 3}});
  CHECK(summary.best == 2);
  CHECK(summary.mean == 4.5);
  CHECK(summary.worst == 9);
}

TEST_CASE("Percentiles go by nearest rank") {
  std::vector<double> pass;
  for (int time = 200; time >= 1; --time) pass.push_back(time);
  const Summary summary = summarise({pass});
  CHECK(summary.median == 100);
  CHECK(summary.p95 == 190);
  CHECK(summary.p99 == 198);
  CHECK(summarise({{7}}).p99 == 7);
}

TEST_CASE("Noise shows a best time that does not repeat, and ignores a single burst") {
  CHECK_FALSE(summarise({{1}}).noise.has_value());
  CHECK(summarise({{2}, {3}}).noise == 0.5);
  CHECK(summarise({{2}, {2}, {3}, {3}, {3}, {4}}).noise == 0.5);
  CHECK(summarise({{2}, {2}, {9}, {9}, {2}, {2}}).noise == 0);
}

TEST_CASE("The CSV has a row for each frame") {
  CHECK(csv_of(report_of({result_with({{1, 2.5}, {3, 4}})})) ==
        "scene,pass,frame,ms,width,height,isa,threads,hash\n"
        "walk,0,0,1.000000,64,48,avx2,2,f00d\nwalk,0,1,2.500000,64,48,avx2,2,f00d\n"
        "walk,1,0,3.000000,64,48,avx2,2,f00d\nwalk,1,1,4.000000,64,48,avx2,2,f00d\n");
}

TEST_CASE("The JSON and the table give the figures") {
  Result result = result_with({{1, 9}, {5, 3}});
  result.measured.stages.describe = 0.5;
  const Report report = report_of({result});
  const nlohmann::json json = nlohmann::json::parse(json_of(report));
  CHECK(json["cpu"] == "Test CPU");
  CHECK(json["results"][0]["best_ms"] == 2);
  CHECK(json["results"][0]["worst_ms"] == 9);
  CHECK(json["results"][0]["serial_share"] == 0.25);
  CHECK(json["results"][0]["baseline"].is_null());
  CHECK(contains(table_of(report), "walk   64x48  avx2        2  2.000  500   3.000  9.000"));
}

TEST_CASE("The score is the geometric mean of the frames a second, and a sweep has speed-ups") {
  Report report = report_of({result_with({{8}}), result_with({{2}}), result_with({{4}}, "sea")});
  report.results[0].setting.threads = 1;
  const nlohmann::json json = nlohmann::json::parse(json_of(report));
  CHECK(json["score"] == 250);
  CHECK(json["results"][1]["fps"] == 500);
  CHECK(json["results"][1]["speed_up"] == 4);
  CHECK(json["results"][2]["speed_up"] == 1);
  CHECK(contains(table_of(report), "500     4.00x"));
  CHECK(contains(table_of(report), "Score: 250 frames a second"));
}

TEST_CASE("A chart's bars are as long as their times, however slow one frame was") {
  Report report = report_of({result_with({{1}, {900}}), result_with({{3}}, "sea")});
  report.shot.frame.samples = 4;
  report.results[1].comparison = {Verdict::slower, 2, 0.5, 0.1, true};
  const std::string svg = svg_of(chart_of(report, {"busy"}));
  // The axis runs to 4 in 560 pixels.
  for (const char* part : {"width='140.0' height='16.0'", "width='420.0' height='16.0'", "p99 900.000", "samples 4",
                           "+50% on the baseline, slower", "Warning: busy"})
    CHECK(contains(svg, part));
}

TEST_CASE("Runs from any machines stand side by side, and are scored on the scenes that they share") {
  Report sweep = report_of({result_with({{2}}), result_with({{1}}), result_with({{9}}, "sea")});
  sweep.host.cpu = "Other CPU";
  sweep.results[0].setting.threads = 1;
  SideBySide runs;
  runs.add("a.json", parse_saved_run(json_of(report_of({result_with({{4}}), result_with({{3}}, "sea")}))));
  runs.add("b.json", parse_saved_run(json_of(sweep)));
  const nlohmann::json json = nlohmann::json::parse(json_of(runs));
  REQUIRE(json["runs"].size() == 3);
  CHECK(json["runs"][0]["score"] == 250);
  CHECK(json["runs"][1]["speed_up"] == 2);
  CHECK(json["runs"][2]["speed_up"] == 4);
  CHECK(json["warnings"].size() == 1);
  CHECK(contains(table_of(runs), "B: b.json; Other CPU; avx2, 1 thread;"));
  CHECK(contains(table_of(runs), "0.33x"));
  CHECK(chart_of(runs).bars.size() == 5);
  CHECK(runs.failures().empty());

  Result other = result_with({{1}});
  other.measured.hash = "0ther";
  SECTION("other pictures of the same inputs fail") {
    runs.add("c.json", parse_saved_run(json_of(report_of({other}))));
    CHECK(runs.failures() ==
          std::vector<std::string>{"walk, 64x48: the pictures of c.json differ from those of a.json"});
  }
  SECTION("other inputs get a warning") {
    other.inputs = "others";
    runs.add("c.json", parse_saved_run(json_of(report_of({other}))));
    CHECK(runs.failures().empty());
    CHECK(contains(runs.warnings().back(), "c.json: it has another look"));
  }
  SECTION("another size leaves no score") {
    other.setting.size = {8, 8};
    runs.add("c.json", parse_saved_run(json_of(report_of({other}))));
    CHECK_FALSE(runs.score(runs.columns[0]));
    CHECK(contains(runs.warnings().front(), "no scores"));
  }
}

TEST_CASE("A world's name stays text in every form of the report") {
  const Report report = report_of({result_with({{1}}, "=<b>,\"\x1b\xff")});
  CHECK(contains(csv_of(report), "\n\"'=<b>,\"\"\x1b\xff\",0,0,"));
  CHECK(contains(table_of(report), "=<b>,\"\\x1b\\xff"));
  CHECK(contains(svg_of(chart_of(report, {})), as_markup("=<b>")));
  CHECK_FALSE(contains(svg_of(chart_of(report, {})), "<b>"));
  CHECK(nlohmann::json::accept(json_of(report)));
}

TEST_CASE("Columns line up") { CHECK(in_columns({{"a", "100"}, {"long", "2"}}) == "a     100\nlong    2\n"); }

}  // namespace
}  // namespace softvox::test
