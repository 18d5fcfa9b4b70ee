// The two ways in which things go wrong: bad input, and our own faults.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace softvox {

/// Bad input, or a failure of the machine. The message is one line for the user: the file, the cause, what to do.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

[[noreturn]] void abort_on_broken_invariant(const char* what);

/// An assertion that stays on in every build. `what` states what must hold.
inline void invariant(bool holds, const char* what) {
  if (!holds) abort_on_broken_invariant(what);
}

}  // namespace softvox
