#include "terminal/input/sequences.h"

#include <algorithm>
#include <bit>

#include "base/text.h"

namespace softvox::terminal {
namespace {

constexpr double kEscapeMilliseconds = 40;
constexpr double kUnfinishedMilliseconds = 1000;
constexpr std::size_t kLongestSequence = 1024;
constexpr std::size_t kLongestPaste = 4096;
constexpr int kLargestNumber = 0x10FFFF;
constexpr std::string_view kPasteStart = "\x1b[200~";
constexpr std::string_view kPasteEnd = "\x1b[201~";

/// What stands at the front of the bytes. A size of zero means that it is unfinished.
struct Front {
  std::size_t size = 0;
  std::optional<Sequence> sequence{};
};

Front character_at(std::string_view bytes) {
  const auto announced = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes.front())));
  if (announced > 1 && announced <= 4 && announced > bytes.size()) return {};
  const Character character = take_character(bytes);
  if (!character.code) return {1};
  return {character.bytes.size(), Sequence{Sequence::Kind::character, std::string(character.bytes)}};
}

Front control_at(std::string_view bytes) {
  Sequence sequence{Sequence::Kind::control, "", {{0}}};
  for (std::size_t at = 2; at < bytes.size(); ++at) {
    const char byte = bytes[at];
    if (byte < ' ' || byte > '~' || at == kLongestSequence) return {at};
    int& number = sequence.parameters.back().back();
    if (byte >= '0' && byte <= '9')
      number = std::min(10 * number + (byte - '0'), kLargestNumber);
    else if (byte == ':')
      sequence.parameters.back().push_back(0);
    else if (byte == ';')
      sequence.parameters.push_back({0});
    else
      sequence.text += byte;
    const bool is_linux_function_key = byte == '[' && at == 2;  // Its console sends ESC [ [ A for F1.
    if (byte >= '@' && !is_linux_function_key) return {at + 1, std::move(sequence)};
  }
  return {};
}

Front text_at(std::string_view bytes, Sequence::Kind kind, std::size_t start, std::string_view terminator) {
  const std::size_t end = bytes.find(terminator, start);
  if (end == std::string_view::npos) return {};
  return {end + terminator.size(), Sequence{kind, std::string(bytes.substr(start, end - start))}};
}

Front front_of(std::string_view bytes) {
  if (bytes.front() != '\x1b') return character_at(bytes);
  if (bytes.size() == 1) return {};
  if (bytes.starts_with(kPasteStart)) return text_at(bytes, Sequence::Kind::paste, kPasteStart.size(), kPasteEnd);
  // A terminal that lacks the SGR form of mouse reports sends three raw bytes, which must not be taken for keys.
  if (bytes.starts_with("\x1b[M")) return {bytes.size() < 6 ? 0U : 6U};
  if (bytes[1] == '[' || bytes[1] == 'O') return control_at(bytes);
  if (bytes[1] != 'P' && bytes[1] != '_') return character_at(bytes);
  // If another sequence starts before the terminator, this was a key pressed with Alt, and no string.
  const std::size_t escape = bytes.find('\x1b', 1);
  if (escape < bytes.size() - 1 && bytes[escape + 1] != '\\') return {escape};
  return text_at(bytes, Sequence::Kind::string, 1, "\x1b\\");
}

}  // namespace

void SequenceReader::add(std::string_view bytes, double now) {
  bytes_ += bytes;
  if (!bytes.empty()) last_arrival_ = now;
}

std::optional<Sequence> SequenceReader::next(double now) {
  while (!bytes_.empty()) {
    Front front = front_of(bytes_);
    const double waited = now - last_arrival_;
    if (front.size == 0 && bytes_ == "\x1b" && waited >= kEscapeMilliseconds) front = character_at(bytes_);
    if (front.size == 0 && waited >= kUnfinishedMilliseconds) front.size = bytes_.size();
    if (front.size == 0) {
      // Of a long paste or string only the start is kept, and enough of the end to find its terminator.
      const std::size_t kept = kLongestPaste + kPasteEnd.size();
      if (bytes_.size() > kept) bytes_.erase(kLongestPaste, bytes_.size() - kept);
      break;
    }
    bytes_.erase(0, front.size);
    if (front.sequence) return std::move(front.sequence);
  }
  return std::nullopt;
}

}  // namespace softvox::terminal
