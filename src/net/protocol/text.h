// Text in packets: fixed fields of code page 437, colour codes, and chat that is longer than a packet.
//
// A colour code is an ampersand and one character, such as "&c" for red. It holds until the next one.
#pragma once

#include <array>
#include <vector>

#include "base/bytes.h"
#include "base/coloured_text.h"
#include "net/protocol/shared_packets.h"

namespace softvox::net {

/// Appends exactly `length` bytes: the start of `text`, and then spaces. A character becomes a question mark if the
/// code page lacks it, or if it is not ASCII and `full_cp437` is false.
void append_text(Bytes& out, std::string_view text, std::size_t length, bool full_cp437);

/// A field as UTF-8, without the padding at its end. The result has no control characters.
std::string decode_text(ByteSpan field);

/// What each colour code means on one server. At first these are the sixteen of Classic, 0 to 9 and a to f.
class ColourCodes {
 public:
  ColourCodes();

  /// As in SetTextColour.
  void set(std::uint8_t code, Pixel colour);

  /// Splits text at its colour codes. An ampersand that starts no code stays in the text.
  ColouredText apply(std::string_view text) const;

 private:
  std::array<Pixel, 256> colours_{};  ///< By code. The alpha is 0 where there is none.
};

/// Cuts what a player typed into the texts of Say packets: each but the last has exactly kTextLength characters.
std::vector<std::string> split_chat(std::string_view text);

/// Adds the text of a Say packet to the line that it is part of. If the line continues, that gives back the spaces that
/// the packet lost at its end.
void join_chat(std::string& line, std::string_view part, bool continues);

/// Breaks a server's line into the texts of Message packets, between words where it can. Each one after the first
/// starts with "> " and the colour in force. None ends in an ampersand or a colour code, on which the first Classic
/// client crashes.
std::vector<std::string> wrap_message(std::string_view text);

}  // namespace softvox::net
