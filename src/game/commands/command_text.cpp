#include "game/commands/command_text.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.h"
#include "base/text_lines.h"
#include "game/commands/arguments.h"
#include "game/commands/block_names.h"
#include "game/player.h"

namespace softvox {
namespace {

/// Each of these returns none if the arguments do not fit the command.
using Parsed = std::optional<Action>;

template <FillShape shape>
Parsed parse_fill(Arguments& arguments) {
  const std::optional<CellBox> box = arguments.take_box();
  if (arguments.count() > 1 && arguments.starts_with_number()) return std::nullopt;
  return Fill{box, arguments.take_block(), shape};
}

Parsed parse_replace(Arguments& arguments) {
  const std::optional<CellBox> box = arguments.take_box();
  const std::optional<std::string> from =
      arguments.count() == 2 ? arguments.take_block(1) : arguments.take_block_before("with");
  const std::optional<std::string> to = arguments.take_block();
  return from && to ? Parsed(Replace{box, *from, *to}) : std::nullopt;
}

Parsed parse_paste(Arguments& arguments) {
  const std::optional<Cell> corner = arguments.take_cell();
  const double quarters = arguments.take_number().value_or(0) / 90;
  if (quarters != std::floor(quarters)) return std::nullopt;
  return Paste{corner, static_cast<int>(quarters) & 3};
}

Parsed parse_teleport(Arguments& arguments) {
  const std::optional<Point> feet = arguments.take_point();
  return feet ? Parsed(Teleport{*feet}) : std::nullopt;
}

Parsed parse_reach(Arguments& arguments) {
  const double reach = arguments.take_number().value_or(0);
  return reach >= 1 && reach <= kMaxReach ? Parsed(SetReach{reach}) : std::nullopt;
}

Parsed parse_select(Arguments& arguments) {
  const std::optional<CellBox> box = arguments.take_box();
  return box ? Parsed(SelectBox{box}) : std::nullopt;
}

Parsed parse_extend(Arguments& arguments) {
  std::optional<double> blocks = arguments.take_number();  // People write it before or after the side.
  Extend::Side side = Extend::Side::ahead;
  if (arguments.take("up"))
    side = Extend::Side::up;
  else if (arguments.take("down"))
    side = Extend::Side::down;
  if (!blocks) blocks = arguments.take_number();
  return blocks && *blocks == std::floor(*blocks) ? Parsed(Extend{side, static_cast<int>(*blocks)}) : std::nullopt;
}

Parsed parse_physics(Arguments& arguments) {
  if (arguments.take("on")) return SetPhysics{true};
  return arguments.take("off") ? Parsed(SetPhysics{false}) : std::nullopt;
}

struct CommandSyntax {
  CommandHelp help;
  Parsed (*parse)(Arguments&);
  bool takes_blocks = false;
};

static_assert(kMaxReach == 256, "the help of reach names the limit");

constexpr std::array<CommandSyntax, 16> kCommands{{
    {{"mark", "[X Y Z]", "Marks a corner of the selection at the block that you point at"},
     [](Arguments& arguments) -> Parsed { return Mark{arguments.take_cell()}; }},
    {{"select", "X Y Z X Y Z", "Selects the box between two corners"}, parse_select},
    {{"extend", "[up|down] N", "Extends the selection up, down or ahead by N blocks"}, parse_extend},
    {{"deselect", "", "Selects nothing"}, [](Arguments&) -> Parsed { return SelectBox{}; }},
    {{"fill", "[X Y Z X Y Z] [BLOCK]", "Fills the selection with a block, or with the one that you hold"},
     parse_fill<FillShape::solid>,
     true},
    {{"walls", "[X Y Z X Y Z] [BLOCK]", "Builds the four walls of the selection"}, parse_fill<FillShape::walls>, true},
    {{"hollow", "[X Y Z X Y Z] [BLOCK]", "Makes the selection a room: walls, floor and roof"},
     parse_fill<FillShape::hollow>,
     true},
    {{"replace", "[X Y Z X Y Z] BLOCK with BLOCK", "Replaces one kind of block in the selection"}, parse_replace, true},
    {{"copy", "[X Y Z X Y Z]", "Copies the selection"},
     [](Arguments& arguments) -> Parsed { return Copy{arguments.take_box()}; }},
    {{"paste", "[X Y Z] [90|180|270]", "Pastes the copy where you point, turned clockwise"}, parse_paste},
    {{"tp", "X Y Z", "Teleports you"}, parse_teleport},
    {{"spawn", "[X Y Z]", "Sets the spawn to where you are"},
     [](Arguments& arguments) -> Parsed { return SetSpawn{arguments.take_point()}; }},
    {{"reach", "1..256", "Sets how far away you can break and place blocks"}, parse_reach},
    {{"physics", "on|off", "Switches whether blocks flow, fall and grow"}, parse_physics},
    {{"undo", "", "Takes back your last step"}, [](Arguments&) -> Parsed { return Press::undo; }},
    {{"redo", "", "Does again what you took back"}, [](Arguments&) -> Parsed { return Press::redo; }},
}};

/// Takes the first argument, and returns the command of that name, or null.
const CommandSyntax* take_name(Arguments& arguments) {
  if (arguments.take("teleport")) return &*std::ranges::find(kCommands, &parse_teleport, &CommandSyntax::parse);
  for (const CommandSyntax& command : kCommands)
    if (arguments.take(command.help.name)) return &command;
  return nullptr;
}

std::size_t length_of_slash(std::string_view text) { return std::min(text.find_first_not_of(" \t/"), text.size()); }

// Each of these writes one argument, with a blank in front. fmt writes the shortest digits that read back exactly.
template <class Number>
std::string argument(const glm::vec<3, Number>& place) {
  return fmt::format(" {},{},{}", place.x, place.y, place.z);
}
std::string argument(const CellBox& box) { return argument(box.first) + argument(box.last); }
std::string argument(const std::string& block) { return ' ' + block_word(block); }
template <class Value>
std::string argument(const std::optional<Value>& value) {
  return value ? argument(*value) : "";
}

std::string written(const Fill& fill) {
  constexpr std::array kNames{"fill", "walls", "hollow"};
  return kNames[static_cast<std::size_t>(fill.shape)] + argument(fill.box) + argument(fill.block);
}
std::string written(const Replace& replace) {
  return "replace" + argument(replace.box) + argument(replace.from) + argument(replace.to);
}
std::string written(const Copy& copy) { return "copy" + argument(copy.box); }
std::string written(const Paste& paste) {
  return fmt::format("paste{} {}", argument(paste.corner), 90 * paste.quarter_turns);
}
std::string written(const Teleport& teleport) { return "tp" + argument(teleport.feet); }
std::string written(const SetSpawn& spawn) { return "spawn" + argument(spawn.feet); }
std::string written(const SetReach& reach) { return fmt::format("reach {}", reach.reach); }
std::string written(const Mark& mark) { return "mark" + argument(mark.cell); }
std::string written(const SelectBox& select) { return select.box ? "select" + argument(select.box) : "deselect"; }
std::string written(const Extend& extend) {
  constexpr std::array kSides{"", " up", " down"};
  return fmt::format("extend{} {}", kSides[static_cast<std::size_t>(extend.side)], extend.blocks);
}

}  // namespace

std::vector<CommandHelp> command_help() {
  std::vector<CommandHelp> help;
  help.reserve(kCommands.size());
  for (const CommandSyntax& command : kCommands) help.push_back(command.help);
  return help;
}

Action parse_command(std::string_view text) {
  text.remove_prefix(length_of_slash(text));
  Arguments arguments(text);
  const CommandSyntax* const command = take_name(arguments);
  if (!command) {
    std::string names;
    for (const CommandSyntax& known : kCommands)
      names += fmt::format("{}{}", names.empty() ? "" : ", ", known.help.name);
    throw Error("{} is not a command; use one of {}", in_quotes(take_word(text)), names);
  }
  const Parsed action = command->parse(arguments);
  if (action && arguments.count() == 0) return *action;
  const CommandHelp& help = command->help;
  throw Error("write it as /{}{}{}", help.name, help.arguments.empty() ? "" : " ", help.arguments);
}

std::string command_text(const Command& command) {
  return std::visit([](const auto& which) { return written(which); }, command);
}

std::vector<std::string> complete_command(std::string_view text, const BlockTable& kinds) {
  const std::size_t slash = length_of_slash(text);
  const std::size_t last_word = std::max(slash, text.find_last_of(' ') + 1);  // npos + 1 is 0.
  std::vector<std::string> lines;
  const auto offer = [&](std::string_view word) {
    if (word.starts_with(in_lower_case(text.substr(last_word))))
      lines.push_back(fmt::format("{}{}", text.substr(0, last_word), word));
  };

  Arguments arguments(text.substr(slash));
  if (last_word == slash) {
    for (const CommandSyntax& command : kCommands) offer(command.help.name);
  } else if (const CommandSyntax* const command = take_name(arguments); command && command->takes_blocks) {
    for (int id = 0; id < kinds.size(); ++id)
      if (kinds.is_defined(static_cast<Block>(id))) offer(block_word(kinds[static_cast<Block>(id)].name));
  } else if (command && command->parse == parse_physics) {
    offer("on");
    offer("off");
  } else if (command && command->parse == parse_extend) {
    offer("up");
    offer("down");
  }
  std::ranges::sort(lines);
  lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  return lines;
}

}  // namespace softvox
