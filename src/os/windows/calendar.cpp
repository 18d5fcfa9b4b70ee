#include "os/calendar.h"

#include <array>

#include "os/windows/descriptor.h"

namespace softvox {

std::string format_local_time(std::time_t time, const char* format) {
  std::tm parts{};
  localtime_s(&parts, &time);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

std::int64_t modification_time(const std::filesystem::path& file) {
  // Windows counts steps of 100 ns from the year 1601.
  constexpr std::int64_t kStepsUntil1970 = 116'444'736'000'000'000;
  WIN32_FILE_ATTRIBUTE_DATA data{};
  if (!GetFileAttributesExW(long_path(file).c_str(), GetFileExInfoStandard, &data)) return 0;
  return (steps_in(data.ftLastWriteTime) - kStepsUntil1970) * 100;
}

}  // namespace softvox
