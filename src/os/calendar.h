// Dates and times of day, for people to read. No picture depends on them.
#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <string>

namespace softvox {

/// Writes a time in the local zone. `format` is as for strftime.
std::string format_local_time(std::time_t time, const char* format);

inline constexpr std::int64_t kNanosecondsPerSecond = 1'000'000'000;

/// When a file was last written, in nanoseconds since 1970; 0 if that cannot be read.
std::int64_t modification_time(const std::filesystem::path& file);

}  // namespace softvox
