#include "encoding/base64.h"

#include <algorithm>

namespace softvox {

std::string base64_of(ByteSpan bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text((bytes.size() + 2) / 3 * 4, '=');
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::size_t count = std::min<std::size_t>(3, bytes.size() - start);
    std::uint32_t group = 0;
    for (std::size_t i = 0; i < count; ++i) group |= std::uint32_t{bytes[start + i]} << (16 - 8 * i);
    for (std::size_t i = 0; i <= count; ++i) text[start / 3 * 4 + i] = kDigits[group >> (18 - 6 * i) & 63];
  }
  return text;
}

}  // namespace softvox
