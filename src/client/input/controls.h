// The things that a key or a mouse button can be bound to.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace softvox::client {

/// They are in the order of kControls.
enum class Control : std::uint8_t {
  // clang-format off
  forward, back, left, right, jump, down, fast,
  break_block, place_block, pick, blocks, undo, redo, ignite, command, chat, players, mark,
  fly, noclip, respawn, zombie,
  look_left, look_right, look_up, look_down, invert_mouse,
  next_block, previous_block, block_1, block_2, block_3, block_4, block_5, block_6, block_7, block_8, block_9,
  save, hints, hide_hud, screenshot, statistics, heat_map, third_person, fullscreen,
  // clang-format on
};

struct ControlInfo {
  Control control;
  std::string_view name;  ///< In the settings file.
  std::string_view default_key;
  std::string_view label;            ///< In the menu.
  std::string_view classic_label{};  ///< Is set if the control does something else in the classic scheme.
  std::string_view default_button{};
  std::string_view former_name{};  ///< What settings from 0.1.0 call it, if not `name`.
};

inline constexpr auto kControls = std::to_array<ControlInfo>({
    {Control::forward, "forward", "W", "Forward"},
    {Control::back, "back", "S", "Back"},
    {Control::left, "left", "A", "Left"},
    {Control::right, "right", "D", "Right"},
    {Control::jump, "jump", "Space", "Jump, swim or fly up"},
    {Control::down, "down", "Left Shift", "Fly down"},
    {Control::fast, "fast", "Left Ctrl", "Sprint or fly fast"},
    {Control::break_block, "break", "Q", "Break", "Destroy or place", "left", "use"},
    {Control::place_block, "place", "E", "Place", "Switch the mode", "right", "mode"},
    {Control::pick, "pick", "C", "Pick the target", "", "middle"},
    {Control::blocks, "blocks", "B", "All blocks"},
    {Control::undo, "undo", "U", "Undo"},
    {Control::redo, "redo", "I", "Redo"},
    {Control::ignite, "ignite", "L", "Light TNT"},
    {Control::command, "command", "/", "Type a command"},
    {Control::chat, "chat", "T", "Chat"},
    {Control::players, "players", "Tab", "List the players"},
    {Control::mark, "mark", "M", "Mark a corner"},
    {Control::fly, "fly", "F", "Fly", "Free camera"},
    {Control::noclip, "noclip", "N", "Fly through blocks", "(not used)"},
    {Control::respawn, "respawn", "R", "Respawn"},
    {Control::zombie, "zombie", "G", "Add a zombie"},
    {Control::look_left, "look_left", "Left", "Look left"},
    {Control::look_right, "look_right", "Right", "Look right"},
    {Control::look_up, "look_up", "Up", "Look up"},
    {Control::look_down, "look_down", "Down", "Look down"},
    {Control::invert_mouse, "invert_mouse", "Y", "Invert the mouse"},
    {Control::next_block, "next_block", "X", "Next slot", "Next block"},
    {Control::previous_block, "previous_block", "Z", "Previous slot", "Previous block"},
    {Control::block_1, "block_1", "1", "Slot 1", "Stone"},
    {Control::block_2, "block_2", "2", "Slot 2", "Dirt"},
    {Control::block_3, "block_3", "3", "Slot 3", "Cobblestone"},
    {Control::block_4, "block_4", "4", "Slot 4", "Planks"},
    {Control::block_5, "block_5", "5", "Slot 5", "Planks"},
    {Control::block_6, "block_6", "6", "Slot 6", "Sapling"},
    {Control::block_7, "block_7", "7", "Slot 7", "(not used)"},
    {Control::block_8, "block_8", "8", "Slot 8", "(not used)"},
    {Control::block_9, "block_9", "9", "Slot 9", "(not used)"},
    {Control::save, "save", "Return", "Save"},
    {Control::hints, "hints", "H", "List the main controls"},
    {Control::hide_hud, "hide_hud", "F1", "Hide the HUD"},
    {Control::screenshot, "screenshot", "F2", "Screenshot"},
    {Control::statistics, "statistics", "F3", "Statistics"},
    {Control::heat_map, "heat_map", "F4", "Heat map"},
    {Control::third_person, "third_person", "F5", "Third person"},
    {Control::fullscreen, "fullscreen", "F11", "Full screen"},
});

constexpr std::size_t index_of(Control control) { return static_cast<std::size_t>(control); }

static_assert([] {
  for (std::size_t index = 0; index < kControls.size(); ++index)
    if (index_of(kControls[index].control) != index) return false;
  return kControls.back().control == Control::fullscreen;
}());

}  // namespace softvox::client
