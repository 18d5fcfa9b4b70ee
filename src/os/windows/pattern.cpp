// Windows has no fnmatch(), and its own patterns have no sets in brackets.
#include <optional>
#include <string_view>

#include "os/path.h"

namespace softvox {
namespace {

/// The length of the pattern's first item, if that matches `letter`. An item is a letter, a ? or a set in brackets.
std::optional<std::size_t> match_item(std::string_view pattern, char letter) {
  if (pattern.empty()) return std::nullopt;
  const bool is_negated = pattern.starts_with("[!") || pattern.starts_with("[^");
  const std::size_t first = is_negated ? 2 : 1;
  const std::size_t end = pattern.front() == '[' ? pattern.find(']', first + 1) : std::string_view::npos;
  if (end == std::string_view::npos)
    return pattern.front() == '?' || pattern.front() == letter ? std::optional<std::size_t>(1) : std::nullopt;
  bool is_listed = false;
  for (std::size_t at = first; at < end; ++at) {
    const char lowest = pattern[at];
    if (pattern[at + 1] == '-' && at + 2 < end) at += 2;
    is_listed = is_listed || (lowest <= letter && letter <= pattern[at]);
  }
  return is_listed != is_negated ? std::optional(end + 1) : std::nullopt;
}

}  // namespace

// Only the last star ever needs to take more letters, since it can take whatever an earlier one could.
bool matches_pattern(const std::string& name, const std::string& pattern) {
  std::string_view rest = pattern;
  std::optional<std::string_view> after_star;
  std::size_t star_end = 0;
  for (std::size_t at = 0; at < name.size();) {
    if (rest.starts_with('*')) {
      rest.remove_prefix(1);
      after_star = rest;
      star_end = at;
    } else if (const std::optional<std::size_t> length = match_item(rest, name[at])) {
      rest.remove_prefix(*length);
      ++at;
    } else if (after_star) {
      rest = *after_star;
      at = ++star_end;
    } else {
      return false;
    }
  }
  return rest.find_first_not_of('*') == std::string_view::npos;
}

}  // namespace softvox
