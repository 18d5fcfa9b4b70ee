#include "benchmark/report.h"

namespace softvox::bench {
namespace {

/// Quoted as RFC 4180 says. A file's name that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_field(std::string text) {
  if (text.find_first_of("=+-@\t\r") == 0) text.insert(text.begin(), '\'');
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string field = "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

}  // namespace

std::string csv_of(const Report& report) {
  std::string csv = "scene,pass,frame,ms,width,height,isa,threads,hash\n";
  for (const Result& result : report.results) {
    const std::string scene = csv_field(result.scene);
    const Setting& setting = result.setting;
    const FrameTimes& times = result.measured.times;
    for (std::size_t pass = 0; pass < times.size(); ++pass)
      for (std::size_t frame = 0; frame < times[pass].size(); ++frame)
        csv += fmt::format("{},{},{},{:.6f},{},{},{},{},{}\n", scene, pass, frame, times[pass][frame], setting.size.x,
                           setting.size.y, raster::name_of(setting.isa), setting.threads,
                           result.measured.frame_hashes[frame]);
  }
  return csv;
}

}  // namespace softvox::bench
