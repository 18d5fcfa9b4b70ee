#include "cli/console.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "base/error.h"
#include "base/text.h"
#include "os/process.h"
#include "os/terminal.h"

namespace softvox {
namespace {

/// A result spells a character as JSON does, and a notice as C does. A stray byte from 0x80 to 0x9F is a control
/// character to a terminal that does not read UTF-8.
std::string with_controls_spelt(std::string_view text, bool is_result) {
  std::string spelt;
  while (!text.empty()) {
    const Character character = take_character(text);
    const std::uint32_t code = character.code.value_or(static_cast<unsigned char>(character.bytes.front()));
    const bool is_control = code < ' ' || (code >= 0x7F && code <= 0x9F);
    if (!is_control || (is_result && (code == '\n' || code == '\t')))
      spelt += character.bytes;
    else
      spelt += is_result && character.code ? fmt::format("\\u{:04x}", code) : fmt::format("\\x{:02x}", code);
  }
  return spelt;
}

void write_output(ByteSpan bytes) {
  if (!write_standard_stream(stdout, bytes))
    throw Error("cannot write to the standard output: {}; check where it leads, and that there is room",
                std::generic_category().message(errno));
}

}  // namespace

void print_result(std::string_view text) { write_output(bytes_of(with_controls_spelt(text, true))); }

void print_result(ByteSpan bytes) {
  if (output_goes_to_terminal())
    throw Error(
        "stdout is a terminal, which cannot show binary data; name a file in place of -, or pipe it to a program");
  write_output(bytes);
}

void print_picture(std::string_view sequences) { write_output(bytes_of(sequences)); }

void print_notice(const std::string& line) {
  write_standard_stream(stderr, bytes_of("softvox: " + with_controls_spelt(line, false) + '\n'));
}

bool user_agrees(const std::string& question) {
  print_result(question + " [Y/n] ");
  std::string answer;
  for (int letter = std::getchar(); letter != '\n'; letter = std::getchar()) {
    if (letter == EOF) return false;
    if (letter > ' ') answer += static_cast<char>(letter);
  }
  return answer.empty() || same_ignoring_case(answer, "y") || same_ignoring_case(answer, "yes");
}

}  // namespace softvox
