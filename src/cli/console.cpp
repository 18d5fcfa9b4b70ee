#include "cli/console.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "base/error.h"
#include "os/process.h"

namespace softvox {

void print_result(ByteSpan bytes) {
  if (!write_standard_stream(stdout, bytes))
    throw Error("cannot write to the standard output: {}; check where it leads, and that there is room",
                std::generic_category().message(errno));
}

void print_notice(const std::string& line) {
  std::string text = "softvox: ";
  for (const char letter : line) {
    const auto code = static_cast<unsigned char>(letter);
    text += code < ' ' || code == 127 ? fmt::format("\\x{:02x}", code) : std::string(1, letter);
  }
  write_standard_stream(stderr, bytes_of(text + '\n'));
}

}  // namespace softvox
