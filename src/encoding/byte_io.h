// Numbers to and from bytes, in either order.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "base/error.h"
#include "os/buffer.h"

namespace softvox {

/// The data ended in the middle of something.
class CutShort : public Error {
 public:
  CutShort() : Error("the data ends too soon, so the file is cut short or damaged; get a new copy") {}
  CutShort(std::uint64_t bytes_wanted, std::size_t bytes_left) : CutShort() {
    wanted = bytes_wanted;
    left = bytes_left;
  }

  /// If a ByteReader threw this: how many bytes it was asked for at once, and how many it had.
  std::uint64_t wanted = 0;
  std::size_t left = 0;
};

/// An Error for data that breaks its format's rules.
template <class... Args>
Error damaged(fmt::format_string<Args...> cause, Args&&... args) {
  return Error("{}, so the file is damaged; get a new copy", fmt::format(cause, std::forward<Args>(args)...));
}

/// An Error for data past a limit that no ordinary file comes near.
template <class... Args>
Error beyond_limits(fmt::format_string<Args...> cause, Args&&... args) {
  return Error("{}; get a new copy, or save it again with the program that made it",
               fmt::format(cause, std::forward<Args>(args)...));
}

/// Reads from the front of borrowed bytes, and throws CutShort at their end.
class ByteReader {
 public:
  ByteReader(ByteSpan bytes, std::endian order) : rest_(bytes), order_(order) {}

  ByteSpan rest() const { return rest_; }

  ByteSpan take(std::uint64_t count) {
    if (count > rest_.size()) throw CutShort(count, rest_.size());
    const ByteSpan taken = rest_.first(count);
    rest_ = rest_.subspan(count);
    return taken;
  }

  template <class Number>
  Number read() {
    std::array<std::uint8_t, sizeof(Number)> bytes;
    std::copy_n(take(bytes.size()).begin(), bytes.size(), bytes.begin());
    if (order_ != std::endian::native) std::reverse(bytes.begin(), bytes.end());
    return std::bit_cast<Number>(bytes);
  }

  /// Reads a length of this type, and then that many bytes as text.
  template <class Length>
  std::string_view text() {
    return text_of(take(read<Length>()));
  }

 private:
  ByteSpan rest_;
  std::endian order_;
};

template <class Number>
void append_number(Bytes& out, Number number, std::endian order = std::endian::big) {
  auto bytes = std::bit_cast<std::array<std::uint8_t, sizeof(Number)>>(number);
  if (order != std::endian::native) std::reverse(bytes.begin(), bytes.end());
  for (const std::uint8_t byte : bytes) out.push_back(byte);
}

}  // namespace softvox
