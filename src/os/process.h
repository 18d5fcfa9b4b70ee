// How the program is started, and where its text goes.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "base/bytes.h"

namespace softvox {

/// The arguments that follow the program's name, in UTF-8.
std::vector<std::string> program_arguments(int argc, char** argv);

/// Writes to stdout or stderr at once. A file or a pipe gets exactly these bytes, and a console shows them as UTF-8.
/// On failure it returns false, and errno says why.
bool write_standard_stream(std::FILE* stream, ByteSpan bytes);

/// If the system made a console just for this process, as Windows does on a double click, closes it and returns true.
/// Nobody sees what is printed after that.
bool close_own_console();

/// Quotes text so that this system's shell passes it to a program unchanged, as one argument.
std::string shell_word(const std::string& text);

}  // namespace softvox
