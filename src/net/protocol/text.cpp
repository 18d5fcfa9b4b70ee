#include "net/protocol/text.h"

#include <cctype>

#include "base/cp437.h"
#include "base/text.h"

namespace softvox::net {
namespace {

constexpr std::string_view kClassicCodes = "0123456789abcdef";

std::optional<std::uint8_t> take_cp437(std::string_view& text) {
  return to_cp437(take_character(text).code.value_or(U'?'));
}

/// The first `count` characters, or all if there are fewer.
std::string_view first_characters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) take_character(rest);
  return text.substr(0, text.size() - rest.size());
}

bool is_classic_code_at(std::string_view text, std::size_t at) {
  return at + 1 < text.size() && text[at] == '&' && kClassicCodes.find(text[at + 1]) != std::string_view::npos;
}

std::string_view without_dangling_codes(std::string_view text) {
  while (true) {
    if (text.ends_with(' ') || text.ends_with('&'))
      text.remove_suffix(1);
    else if (text.size() >= 2 && is_classic_code_at(text, text.size() - 2))
      text.remove_suffix(2);
    else
      return text;
  }
}

}  // namespace

void append_text(Bytes& out, std::string_view text, std::size_t length, bool full_cp437) {
  const std::size_t end = out.size() + length;
  while (!text.empty() && out.size() < end) {
    const std::uint8_t code = take_cp437(text).value_or('?');
    out.push_back(full_cp437 || (code >= ' ' && code <= '~') ? code : '?');
  }
  out.resize(end, ' ');
}

std::string decode_text(ByteSpan field) {
  std::string text;
  for (const std::uint8_t code : field) text += from_cp437(code);
  text.erase(text.find_last_not_of(' ') + 1);
  return text;
}

// The four bits of a Classic code are, from the highest: bright, red, green and blue.
ColourCodes::ColourCodes() {
  for (int bits = 0; bits < 16; ++bits) {
    const auto channel = [bits](int bit) { return (bits >> bit & 1) * 191 + (bits >> 3) * 64; };
    const auto code = static_cast<std::uint8_t>(kClassicCodes[bits]);
    colours_[code] = colours_[std::toupper(code)] = make_pixel(channel(2), channel(1), channel(0));
  }
}

void ColourCodes::set(std::uint8_t code, Pixel colour) {
  if (code != 0 && code != ' ' && code != '%' && code != '&') colours_[code] = colour;
}

ColouredText ColourCodes::apply(std::string_view text) const {
  ColouredText runs;
  std::optional<Pixel> colour;
  while (!text.empty()) {
    const std::string_view character = take_character(text).bytes;
    if (character == "&" && !text.empty()) {
      std::string_view rest = text;
      if (const Pixel coded = colours_[take_cp437(rest).value_or(0)]; alpha_of(coded) != 0) {
        colour = coded | make_pixel(0, 0, 0);
        text = rest;
        continue;
      }
    }
    if (runs.empty() || runs.back().colour != colour) runs.push_back({"", colour});
    runs.back().text += character;
  }
  return runs;
}

std::vector<std::string> split_chat(std::string_view text) {
  std::vector<std::string> parts;
  for (; !text.empty(); text.remove_prefix(parts.back().size()))
    parts.emplace_back(first_characters(text, kTextLength));
  return parts;
}

void join_chat(std::string& line, std::string_view part, bool continues) {
  line += continues ? first_characters(std::string(part).append(kTextLength, ' '), kTextLength) : part;
}

std::vector<std::string> wrap_message(std::string_view text) {
  std::vector<std::string> lines;
  std::string prefix;
  std::string_view colour;
  do {
    std::string_view part = first_characters(text, kTextLength - prefix.size());
    if (part.size() < text.size() && text[part.size()] != ' ') {
      const std::size_t space = part.rfind(' ');
      if (space != std::string_view::npos && space >= part.size() / 2) part = part.substr(0, space);
      if (is_classic_code_at(text, part.size() - 1)) part.remove_suffix(1);
    }
    lines.emplace_back(without_dangling_codes(prefix.append(part)));
    for (std::size_t at = 0; at < part.size(); ++at)
      if (is_classic_code_at(part, at)) colour = part.substr(at, 2);
    text.remove_prefix(std::min(text.find_first_not_of(' ', part.size()), text.size()));
    prefix = std::string("> ").append(colour);
  } while (!text.empty());
  return lines;
}

}  // namespace softvox::net
