#include "base/error.h"

#include <cstdio>
#include <cstdlib>

namespace softvox {

void abort_on_broken_invariant(const char* what) {
  fmt::print(stderr, "softvox: internal error, please report it: expected that {}\n", what);
  std::abort();
}

}  // namespace softvox
