#include "game/replay.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "base/error.h"
#include "base/text_lines.h"
#include "game/commands/command_text.h"

namespace softvox {
namespace {

constexpr int kReplayFormat = 2;

constexpr std::array<std::pair<std::string_view, bool Keys::*>, 7> kKeyWords{{
    {"forward", &Keys::forward},
    {"back", &Keys::back},
    {"left", &Keys::left},
    {"right", &Keys::right},
    {"jump", &Keys::jump},
    {"down", &Keys::down},
    {"fast", &Keys::fast},
}};

/// In the order of Press.
constexpr std::array<std::string_view, 10> kPressWords{"use",   "mode",  "fly",  "zombie", "respawn",
                                                       "break", "place", "undo", "redo",   "ignite"};

std::optional<double> parse_whole(std::string_view text) {
  const std::optional<std::vector<double>> numbers = parse_numbers(text);
  if (!numbers || text.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  return numbers->front();
}

std::vector<double> action_numbers(std::string_view word, std::string_view value, std::size_t count,
                                   std::string_view example) {
  std::vector<double> numbers = parse_numbers(value).value_or(std::vector<double>{});
  if (numbers.size() != count)
    throw Error("{} needs {} numbers, with commas and no spaces between them; write it like {}", in_quotes(word), count,
                example);
  return numbers;
}

Block block_in(std::string_view word, std::string_view value, std::string_view example) {
  const std::optional<double> id = parse_whole(value);
  if (!id || *id < 1 || *id > std::numeric_limits<std::uint16_t>::max())
    throw Error("{} needs the id of a block other than air; write it like {}", in_quotes(word), example);
  return static_cast<Block>(static_cast<int>(*id));
}

/// Replays count the slots from 1, as the keys do.
int slot_in(std::string_view word, std::string_view value, std::string_view example) {
  const double slot = parse_whole(value).value_or(0);
  if (slot < 1 || slot > kHotbarSlots)
    throw Error("{} needs a slot from 1 to {}; write it like {}", in_quotes(word), kHotbarSlots, example);
  return static_cast<int>(slot) - 1;
}

bool switch_in(std::string_view word, std::string_view value) {
  if (value != "on" && value != "off") throw Error("{} needs =on or =off", in_quotes(word));
  return value == "on";
}

Action parse_action(std::string_view word) {
  const auto* const press = std::find(kPressWords.begin(), kPressWords.end(), word);
  if (press != kPressWords.end()) return static_cast<Press>(press - kPressWords.begin());

  const std::string_view name = word.substr(0, word.find('='));
  const std::string_view value = word.substr(std::min(name.size() + 1, word.size()));
  if (name == "goto") {
    const std::vector<double> feet = action_numbers(word, value, 3, "goto=8.5,2,8.5");
    if (std::any_of(feet.begin(), feet.end(), [](double number) { return std::abs(number) > kMaxFeetCoordinate; }))
      throw Error("{} is too far away; keep each coordinate within {} of 0", in_quotes(word), kMaxFeetCoordinate);
    return GoTo{{feet[0], feet[1], feet[2]}};
  }
  if (name == "look") {
    const std::vector<double> angles = action_numbers(word, value, 2, "look=90,15");
    return TurnTo{angles[0], angles[1]};
  }
  if (name == "select") return Select{block_in(word, value, "select=4")};
  if (name == "slot") return SelectSlot{slot_in(word, value, "slot=3")};
  if (name == "hotbar") {
    const std::size_t comma = value.find(',');
    return FillSlot{slot_in(word, value.substr(0, comma), "hotbar=3,45"),
                    block_in(word, comma == std::string_view::npos ? "" : value.substr(comma + 1), "hotbar=3,45")};
  }
  if (name == "physics") return SetPhysics{switch_in(word, value)};
  if (name == "noclip") return SetNoclip{switch_in(word, value)};
  throw Error(
      "{} is not an input; use forward, back, left, right, jump, down, fast, goto=X,Y,Z, look=YAW,PITCH, select=ID, "
      "slot=N, hotbar=N,ID, break, place, ignite, undo, redo, use, mode, fly, noclip=on|off, physics=on|off, zombie, "
      "respawn or a /command",
      in_quotes(word));
}

/// A command takes all the rest of `words`.
void add_inputs(Input& input, std::string_view words) {
  while (!words.empty()) {
    if (words.starts_with('/')) return input.actions.push_back(parse_command(words));
    const std::string_view word = take_word(words);
    const auto* const key =
        std::find_if(kKeyWords.begin(), kKeyWords.end(), [&](const auto& entry) { return entry.first == word; });
    if (key != kKeyWords.end())
      input.held.*key->second = true;
    else
      input.actions.push_back(parse_action(word));
  }
}

Input parse_input(std::string_view words) {
  Input input;
  for (const std::string_view part : split_at(words, ";")) add_inputs(input, part);
  return input;
}

// fmt writes the shortest digits that read back as the same double.
std::string action_word(const GoTo& to) { return fmt::format("goto={},{},{}", to.feet.x, to.feet.y, to.feet.z); }
std::string action_word(const TurnTo& view) { return fmt::format("look={},{}", view.yaw, view.pitch); }
std::string action_word(const Select& select) { return fmt::format("select={}", id_of(select.block)); }
std::string action_word(const SelectSlot& select) { return fmt::format("slot={}", select.slot + 1); }
std::string action_word(const FillSlot& fill) { return fmt::format("hotbar={},{}", fill.slot + 1, id_of(fill.block)); }
std::string action_word(const SetPhysics& physics) { return physics.on ? "physics=on" : "physics=off"; }
std::string action_word(const SetNoclip& noclip) { return noclip.on ? "noclip=on" : "noclip=off"; }
std::string action_word(const Command& command) { return fmt::format("/{};", command_text(command)); }
std::string action_word(Press press) { return std::string(kPressWords[static_cast<std::size_t>(press)]); }

std::optional<Block> block_taken_by(const Action& action) {
  if (const auto* const select = std::get_if<Select>(&action)) return select->block;
  const auto* const fill = std::get_if<FillSlot>(&action);
  return fill ? std::optional(fill->block) : std::nullopt;
}

}  // namespace

Replay parse_replay(std::string_view text, const std::filesystem::path& file) {
  Replay replay{file, {}};
  double total = 0;
  const auto add_line = [&](int number, std::string_view line) {
    const std::string_view first = take_word(line);
    const double ticks = parse_whole(first).value_or(0);
    if (ticks < 1)
      throw Error("{} is not a number of ticks; start the line with a whole number from 1, like '20 forward'",
                  in_quotes(first));
    total += ticks;
    if (total > kMaxReplayTicks) throw Error("the replay passes the limit of {} ticks; shorten it", kMaxReplayTicks);
    replay.lines.push_back({number, static_cast<Tick>(ticks), parse_input(line)});
  };
  naming_file(file, [&] { for_each_text_line(text, add_line); });
  return replay;
}

void play_replay(const Replay& replay, Game& game, const std::function<void(const std::string&)>& notify) {
  for (const ReplayLine& line : replay.lines)
    for (const Action& action : line.input.actions)
      if (const std::optional<Block> block = block_taken_by(action); block && !game.can_select(*block))
        throw Error("{}: line {}: this world has no block {}; select one that it has, such as the built-in 1 to {}",
                    replay.file.string(), line.number, id_of(*block), id_of(Block::last_built_in));

  for (const ReplayLine& line : replay.lines) {
    for (const Reply& reply : game.tick(line.input).replies)
      if (reply.is_error && notify)
        notify(fmt::format("{}: line {}: {}", replay.file.string(), line.number, reply.text));
    for (Tick done = 1; done < line.ticks; ++done) game.tick({line.input.held});
  }
}

ReplayWriter::ReplayWriter(const Game& start)
    : closed_lines_(
          fmt::format("# softvox replay, format {}. It starts from the game in the file of the same name with "
                      ".cw added:\n# softvox render NAME.cw --replay NAME -o end.png\n",
                      kReplayFormat)),
      view_{start.player().yaw, start.player().pitch} {}

bool ReplayWriter::add(const Input& input) {
  if (ticks_ == kMaxReplayTicks || closed_lines_.size() > kMaxReplayBytes - kMebibyte) return false;
  ++ticks_;
  Input needed{input.held};
  for (const Action& action : input.actions) {
    const TurnTo* const turn = std::get_if<TurnTo>(&action);
    if (!turn || *turn != std::exchange(view_, *turn)) needed.actions.push_back(action);
  }
  if (needed.actions.empty() && needed.held == open_.input.held) {
    ++open_.ticks;
  } else {
    closed_lines_ += open_line();
    open_ = {0, 1, std::move(needed)};
  }
  return true;
}

std::string ReplayWriter::text() const { return closed_lines_ + open_line(); }

std::string ReplayWriter::open_line() const {
  if (open_.ticks == 0) return {};
  std::string line = fmt::format("{}", open_.ticks);
  for (const Action& action : open_.input.actions)
    line += ' ' + std::visit([](const auto& which) { return action_word(which); }, action);
  for (const auto& [word, key] : kKeyWords)
    if (open_.input.held.*key) line += fmt::format(" {}", word);
  return line + '\n';
}

}  // namespace softvox
