#pragma once

#include "base/vector.h"

namespace softvox {

/// An axis-aligned box, in blocks.
struct Box {
  Point low{0};
  Point high{0};

  Box moved(const Point& by) const { return {low + by, high + by}; }

  /// Touching is not overlapping.
  bool overlaps(const Box& other) const {
    return glm::all(glm::lessThan(low, other.high)) && glm::all(glm::lessThan(other.low, high));
  }

  bool operator==(const Box&) const = default;
};

}  // namespace softvox
