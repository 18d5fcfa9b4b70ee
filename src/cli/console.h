// What the commands print. Text may come from a world, a file's name or a server, so its control characters are spelt
// out, and none of it can act as an escape sequence.
#pragma once

#include <string>
#include <string_view>

#include "os/buffer.h"

namespace softvox {

// These three write to stdout, and throw an Error if that fails, as on a full disk.

/// Text keeps its line breaks and tabs, and JSON stays JSON.
void print_result(std::string_view text);
/// The bytes of a file. They are refused if stdout is a terminal.
void print_result(ByteSpan bytes);
/// A picture from a terminal::PictureViewer.
void print_picture(std::string_view sequences);

/// Writes "softvox: " and one line to stderr.
void print_notice(const std::string& line);

/// Asks a question on the terminal. Just Enter means yes.
bool user_agrees(const std::string& question);

}  // namespace softvox
