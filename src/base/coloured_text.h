// Text whose parts have colours of their own, such as a line of chat or a player's name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/image.h"

namespace softvox {

struct TextRun {
  std::string text;               ///< UTF-8, with no markup.
  std::optional<Pixel> colour{};  ///< If unset, the run has the usual colour of the place where it is shown.

  bool operator==(const TextRun&) const = default;
};

using ColouredText = std::vector<TextRun>;

inline std::string without_colours(const ColouredText& runs) {
  std::string text;
  for (const TextRun& run : runs) text += run.text;
  return text;
}

}  // namespace softvox
