// What the Windows console needs that files do not: modes, and text in UTF-16.
#pragma once

#include <windows.h>

#include <optional>
#include <string>
#include <string_view>

namespace softvox {

/// None if the handle does not lead to a console.
std::optional<DWORD> console_mode(HANDLE handle);

/// Writes UTF-8 text, with any escape sequences in it, whatever the console's code page is. Returns false on failure.
bool write_to_console(HANDLE console, std::string_view text);

std::string to_utf8(std::wstring_view wide);

}  // namespace softvox
