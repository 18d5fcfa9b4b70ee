#include "net/server/records.h"

#include <algorithm>
#include <random>

#include "base/error.h"
#include "base/text_lines.h"
#include "game/body.h"
#include "net/protocol/shared_packets.h"
#include "net/server/limits.h"

namespace softvox::net {
namespace {

constexpr std::size_t kMaxPlaces = 4096;

Mppass take_key(std::string_view& line) {
  const std::string_view key = take_word(line);
  if (key.empty() || key.size() > kTextLength || !line.empty())
    throw Error("a key is one word of at most {} characters", kTextLength);
  return Mppass(std::string(key));
}

Spawn parse_place(std::string_view text) {
  const std::vector<double> numbers = parse_numbers(text).value_or(std::vector<double>());
  const auto is_usable = [](double number) { return std::abs(number) <= kMaxFeetCoordinate; };
  if (numbers.size() != 5 || !std::ranges::all_of(numbers, is_usable)) throw Error("a place is X,Y,Z,YAW,PITCH");
  return {{numbers[0], numbers[1], numbers[2]}, numbers[3], numbers[4]};
}

void parse_record(std::string_view line, Records& records) {
  const std::string_view kind = take_word(line);
  if (kind == "key") {
    records.key = take_key(line);
    return;
  }
  if (kind != "operator" && kind != "ban" && kind != "place")
    throw Error("a line starts with key, operator, ban or place");
  const std::string name = in_lower_case(take_word(line));
  if (!is_valid_name(name)) throw Error("a player's name must follow the word {}", kind);
  if (kind == "operator")
    records.operators[name] = take_key(line);
  else if (kind == "ban")
    records.bans[name] = line;
  else
    records.remember_place(name, parse_place(line));
}

}  // namespace

bool is_valid_name(std::string_view name) {
  const auto is_allowed = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '.' ||
           c == '-';
  };
  return !name.empty() && name.size() <= kMaxNameLength && std::ranges::all_of(name, is_allowed);
}

Mppass make_key() {
  constexpr std::string_view kSigns = "abcdefghjkmnpqrstuvwxyz23456789";
  std::random_device source;
  std::uniform_int_distribution<std::size_t> choose(0, kSigns.size() - 1);
  std::string key(20, ' ');
  for (char& sign : key) sign = kSigns[choose(source)];
  return Mppass(key);
}

bool is_same_key(const Mppass& given, const Mppass& key) {
  if (key.empty() || given.reveal().size() != key.reveal().size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < key.reveal().size(); ++i) difference |= given.reveal()[i] ^ key.reveal()[i];
  return difference == 0;
}

bool Records::bans_address(const std::string& address) const {
  return std::ranges::any_of(bans, [&](const auto& ban) { return ban.second == address; });
}

void Records::remember_place(const std::string& name, const Spawn& place) {
  if (places.size() >= kMaxPlaces && !places.contains(name)) places.erase(places.begin());
  places[name] = place;
}

std::string records_text(const Records& records) {
  std::string text =
      "# A softvox server's keys, bans and players. Keep it secret, and edit it only while the server is stopped.\n";
  text += fmt::format("key {}\n", records.key.reveal());
  for (const auto& [name, key] : records.operators) text += fmt::format("operator {} {}\n", name, key.reveal());
  for (const auto& [name, address] : records.bans) text += fmt::format("ban {} {}\n", name, address);
  for (const auto& [name, place] : records.places)
    text += fmt::format("place {} {},{},{},{},{}\n", name, place.feet.x, place.feet.y, place.feet.z, place.yaw,
                        place.pitch);
  return text;
}

Records parse_records(std::string_view text) {
  Records records;
  for_each_text_line(text, [&](int, std::string_view line) { parse_record(line, records); });
  return records;
}

}  // namespace softvox::net
