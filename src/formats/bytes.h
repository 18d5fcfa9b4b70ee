// Runs of bytes: owned, borrowed, and very large.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace softvox {

using Bytes = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

inline ByteSpan bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}
inline std::string_view text_of(ByteSpan bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

inline void append(Bytes& bytes, ByteSpan more) { bytes.insert(bytes.end(), more.begin(), more.end()); }

/// Bytes that are made a piece at a time, so that they are never all in memory. It calls its argument with each piece.
using Pieces = std::function<void(const std::function<void(ByteSpan)>&)>;

/// Asks for huge pages under memory that is not yet touched. Faulting in small ones costs more than inflating into
/// them.
void prefer_huge_pages(void* start, std::size_t size);

/// Bytes that start uninitialised, so that memory is committed only as they are written.
class Buffer {
 public:
  explicit Buffer(std::size_t size = 0) { resize(size); }

  /// Keeps the content, and may move it. Throws std::bad_alloc.
  void resize(std::size_t size);

  std::size_t size() const { return size_; }
  std::uint8_t* data() { return data_.get(); }
  const std::uint8_t* data() const { return data_.get(); }
  operator ByteSpan() const { return {data(), size_}; }

 private:
  struct Free {
    void operator()(std::uint8_t* data) const { std::free(data); }
  };

  std::unique_ptr<std::uint8_t, Free> data_;
  std::size_t size_ = 0;
};

}  // namespace softvox
