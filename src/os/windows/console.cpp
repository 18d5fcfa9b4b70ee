#include "os/windows/console.h"

namespace softvox {

std::optional<DWORD> console_mode(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) ? std::optional(mode) : std::nullopt;
}

bool write_to_console(HANDLE console, std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
  const DWORD mode = console_mode(console).value_or(0);
  SetConsoleMode(console, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  DWORD written = 0;
  const bool succeeded = WriteConsoleW(console, wide.data(), length, &written, nullptr);
  SetConsoleMode(console, mode);
  return succeeded;
}

std::string to_utf8(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                  static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

}  // namespace softvox
