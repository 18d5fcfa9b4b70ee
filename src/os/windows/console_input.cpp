#include "os/console_input.h"

#include <array>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <utility>

#include "os/detached_thread.h"
#include "os/windows/console.h"

namespace softvox {
namespace {

/// Waits for a line from a console, or for some bytes from anything else. Returns none at the end of the input.
std::optional<std::string> read_typed_input() {
  constexpr DWORD kMostAtOnce = 4096;
  const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD count = 0;
  if (console_mode(input)) {
    std::array<wchar_t, kMostAtOnce> line{};
    if (!ReadConsoleW(input, line.data(), kMostAtOnce, &count, nullptr)) return std::nullopt;
    return to_utf8({line.data(), count});
  }
  std::array<char, kMostAtOnce> bytes{};
  if (!ReadFile(input, bytes.data(), kMostAtOnce, &count, nullptr) || count == 0) return std::nullopt;
  return std::string(bytes.data(), count);
}

/// A console lets the user edit a line only while a program waits for it, so a thread does the waiting.
struct TypedInput {
  std::mutex mutex;
  std::condition_variable taken;
  std::string text;

  void read_until_end() {
    while (std::optional<std::string> more = read_typed_input()) {
      std::unique_lock lock(mutex);
      taken.wait(lock, [this] { return text.empty(); });
      text = std::move(*more);
    }
  }
};

}  // namespace

std::string take_typed_input() {
  static const std::shared_ptr<TypedInput> kInput = [] {
    auto input = std::make_shared<TypedInput>();
    run_detached([input] { input->read_until_end(); });
    return input;
  }();
  const std::scoped_lock lock(kInput->mutex);
  kInput->taken.notify_one();
  return std::exchange(kInput->text, {});
}

}  // namespace softvox
