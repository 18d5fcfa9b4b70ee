#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/bytes.h"
#include "base/error.h"

namespace softvox::test {

/// A family of parsers that share their inputs.
struct FuzzTarget {
  std::string_view name;
  /// Must neither crash nor throw, whatever the input.
  void (*run)(ByteSpan input);
  /// The inputs that the search starts from.
  std::vector<Bytes> (*seeds)();
};

extern const FuzzTarget kWorldTarget;
extern const FuzzTarget kImageTarget;
extern const FuzzTarget kPackTarget;
extern const FuzzTarget kTomlTarget;
extern const FuzzTarget kTextTarget;
extern const FuzzTarget kNetworkTarget;

/// A file of the project's tests, as a seed.
Bytes test_file(std::string_view name);

/// What `parse` returns, or nothing if it refuses its input with an Error.
template <class Parse>
auto unless_refused(const Parse& parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace softvox::test
