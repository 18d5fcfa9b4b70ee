#include "os/process.h"

#include <windows.h>
// The rest of the system's headers need that one first.
#include <shellapi.h>

#include "os/windows/console.h"
#include "os/windows/descriptor.h"

namespace softvox {

// argv has lost the letters that are not in the system's code page.
std::vector<std::string> program_arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  const std::unique_ptr<wchar_t*[], FreeLocal> words(CommandLineToArgvW(GetCommandLineW(), &count));
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(to_utf8(words[index]));
  return arguments;
}

bool write_standard_stream(std::FILE* stream, ByteSpan bytes) {
  const HANDLE handle = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  if (handle == nullptr || bytes.empty()) return true;
  if (console_mode(handle) ? write_to_console(handle, text_of(bytes)) : write_to_handle(handle, bytes)) return true;
  errno = errno_for(GetLastError());
  return false;
}

bool close_own_console() {
  // Explorer says how to show the window, and redirects nothing. A shell would share its console with us.
  STARTUPINFOW start{};
  GetStartupInfoW(&start);
  const DWORD errors = GetFileType(GetStdHandle(STD_ERROR_HANDLE));
  DWORD process = 0;
  if ((start.dwFlags & STARTF_USESHOWWINDOW) == 0 || errors == FILE_TYPE_DISK || errors == FILE_TYPE_PIPE ||
      GetConsoleProcessList(&process, 1) > 1)
    return false;
  FreeConsole();
  // The numbers of the closed handles will be given to other files.
  for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) SetStdHandle(stream, nullptr);
  return true;
}

// The word is parsed twice, by the shell and then by the program. The Command Prompt expands %NAME% even between
// quotes, and PowerShell $NAME, so those signs go outside the quotes, after a caret. Then the program halves any run of
// backslashes that comes before a quote.
std::string shell_word(const std::string& text) {
  constexpr std::string_view kPlain = R"(abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:_\)";
  if (!text.empty() && text.find_first_not_of(kPlain) == std::string::npos) return text;
  std::string word = "\"";
  const auto close_quotes = [&word] { word.append(word.size() - 1 - word.find_last_not_of('\\'), '\\') += '"'; };
  for (const char letter : text) {
    if (letter != '"' && letter != '%' && letter != '$') {
      word += letter;
      continue;
    }
    close_quotes();
    word += fmt::format("{}^{}\"", letter == '"' ? "\\" : "", letter);
  }
  close_quotes();
  return word;
}

}  // namespace softvox
