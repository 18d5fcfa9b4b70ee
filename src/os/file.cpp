// The parts that are the same on every system.
#include "os/file.h"

#include <algorithm>
#include <ctime>

#include "os/calendar.h"
#include "os/input_file.h"

namespace softvox {
namespace {

constexpr std::string_view kTemporaryStart = ".softvox-";
constexpr std::string_view kTemporaryEnd = ".tmp";

}  // namespace

Buffer read_file(const std::filesystem::path& path, std::size_t limit, void (*check_start)(ByteSpan)) {
  constexpr std::size_t kStartBytes = 8 * kMebibyte;
  const auto check_size = [limit](std::size_t size) {
    if (size > limit) throw Error("the file is over the limit of {} bytes; check that it is the right one", limit);
  };
  return naming_file(path, [&] {
    InputFile file(path);
    check_size(file.expected_size());
    Buffer content;
    if (file.read_more(content, std::min(kStartBytes, limit + 1)) && content.size() <= limit) {
      if (check_start) check_start(content);
      file.read_more(content, limit + 1 - content.size());
    }
    check_size(content.size());
    return content;
  });
}

Buffer read_file_start(const std::filesystem::path& path, std::size_t count) {
  return naming_file(path, [&] {
    Buffer start;
    InputFile(path).read_more(start, count);
    return start;
  });
}

std::string temporary_name(std::string_view unique_part) {
  return fmt::format("{}{}{}", kTemporaryStart, unique_part, kTemporaryEnd);
}

void remove_abandoned_temporaries(const std::filesystem::path& folder) {
  constexpr std::int64_t kSecondsUntilAbandoned = 3600;
  std::error_code ignored;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(kTemporaryStart) && name.ends_with(kTemporaryEnd) &&
        std::time(nullptr) - modification_time(entry.path()) / kNanosecondsPerSecond > kSecondsUntilAbandoned)
      std::filesystem::remove(entry.path(), ignored);
  }
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure)
    throw Error("{}: cannot make this folder: {}; choose a place that you may write to", folder.string(),
                failure.message());
}

}  // namespace softvox
