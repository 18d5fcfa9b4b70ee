#include "os/input_file.h"

#include <algorithm>

#include "base/error.h"

namespace softvox {

bool InputFile::read_more(Buffer& content, std::size_t count) {
  constexpr std::size_t kFirstGuess = 65536;
  std::size_t size = content.size();
  for (const std::size_t end = size + count; size < end;) {
    if (size == content.size()) {
      // One byte more than is expected leaves room to find the end. Past what is expected, the buffer doubles.
      const std::size_t room =
          position_ < expected_size_ ? expected_size_ - position_ + 1 : std::max(size, kFirstGuess);
      content.resize(std::min(size + room, end));
    }
    const std::size_t received = read_some({content.data() + size, content.size() - size});
    if (received == 0) {
      content.resize(size);
      return false;
    }
    size += received;
    position_ += received;
  }
  return true;
}

std::optional<Buffer> read_if_present(const std::filesystem::path& path, std::size_t count) {
  return naming_file(path, [&]() -> std::optional<Buffer> {
    InputFile file(path, true);
    if (!file.exists()) return std::nullopt;
    Buffer start;
    file.read_more(start, count);
    return start;
  });
}

}  // namespace softvox
