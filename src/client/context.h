#pragma once

#include <optional>

#include "client/downloads/downloads.h"
#include "client/drawing/display.h"
#include "client/front_end.h"
#include "client/input/mouse.h"
#include "client/live_game.h"
#include "client/play_options.h"
#include "client/saves/save_queue.h"
#include "client/saves/world_switcher.h"
#include "client/screens/screen_stack.h"
#include "client/screens/wait_screen.h"
#include "client/settings/preferences.h"
#include "client/together/chat.h"

namespace softvox::client {

/// The parts of a running client, for its screens and menus to act on.
struct Context {
  Context(PlayOptions play_options, Preferences stored_preferences, FrontEnd& front);
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  const Settings& settings() const { return preferences.settings(); }

  /// What is printed on the key of a control, or "none".
  std::string key_label(Control control) const;
  /// The same with its mouse button, as in "Left click, Q".
  std::string binding_label(Control control) const;

  /// The server that the player has joined, if any.
  const net::Visit* visit() const { return company ? company->visit() : nullptr; }

  /// Whether the player is in a world of their own, which has a save, and whether that is `save`.
  bool has_own_world() const { return live && visit() == nullptr; }
  bool is_open(const std::filesystem::path& save) const { return has_own_world() && save == live->target().file(); }

  /// Gives the front end the name of the open world.
  void show_title() { front_end.set_title(live->target().file().stem().string() + " - softvox"); }

  const PlayOptions options;
  FrontEnd& front_end;
  Preferences preferences;
  Messages messages;
  Style style;  ///< The look and the texture pack that are in use.
  sound::Soundscape soundscape;
  std::optional<LiveGame> live;  ///< There is none before the first world, and between a server's maps.
  /// It is null while the player is alone. A caller shares it, so that it may end itself in one of its own functions.
  std::shared_ptr<Company> company;
  Chat chat;
  Downloads downloads{*this};
  std::vector<std::string> commands;    ///< Those that have been typed, the oldest first.
  std::vector<std::string> chat_lines;  ///< Likewise.
  Mouse mouse;
  Display display;
  ScreenStack screens;
  Waiting waiting;
  SaveQueue saves;
  WorldSwitcher worlds;
  JobQueue jobs;  ///< It is last so that it is destroyed first: that waits for a job that may use the others.
};

}  // namespace softvox::client
