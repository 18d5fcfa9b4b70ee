#include "os/console_input.h"

#include <poll.h>
#include <unistd.h>

#include <array>

namespace softvox {

std::string take_typed_input() {
  // A job in the background would be stopped for reading its terminal.
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  if (foreground != -1 && foreground != getpgrp()) return {};
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, 0) <= 0 || (input.revents & POLLIN) == 0) return {};
  std::array<char, 4096> text{};
  const ssize_t count = read(STDIN_FILENO, text.data(), text.size());
  return count > 0 ? std::string(text.data(), static_cast<std::size_t>(count)) : std::string();
}

}  // namespace softvox
