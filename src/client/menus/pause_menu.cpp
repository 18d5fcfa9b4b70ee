#include "client/menus/pause_menu.h"

#include "client/downloads/downloads_menu.h"
#include "client/menus/pages.h"
#include "client/menus/world_items.h"

namespace softvox::client {
namespace {

hud::MenuPage quit_without_saving_page(Context& context) {
  const std::filesystem::path& save = context.live->target().file();
  const auto quit = [&context](const std::optional<EarlierSave>& back_to) {
    return [&context, back_to] { context.worlds.quit_without_saving(back_to); };
  };
  hud::MenuPage page{"Quit without saving", {back_button(context.screens)}};
  page.items.push_back(button("Keep the last save", quit(std::nullopt),
                              "The game saves by itself every minute. What you have done since then is lost."));
  for (const EarlierSave& state : earlier_saves(save)) {
    if (state.occasion != Occasion::opened) continue;
    page.items.push_back(button("Keep it as it was when opened", quit(state),
                                "All that you have done since you opened this world is taken back."));
    break;
  }
  return page;
}

hud::MenuItem physics_item(LiveGame& live) {
  const bool is_on = live.game().state().physics;
  const auto toggle = [&live, is_on](int) {
    live.steering().act(SetPhysics{!is_on});
    live.catch_up();
  };
  return {"Block physics", toggle, is_on ? "on" : "off",
          "Whether liquids flow, sand falls and plants grow in this world.", true};
}

hud::MenuPage guest_page(Context& context, const net::ServerAddress& server) {
  const auto resume = [&] { context.screens.pop(); };
  const auto controls = [&] { show_controls_menu(context); };
  const auto leave = [&] { context.worlds.leave_server(); };
  const auto quit = [&] { context.worlds.ask_to_quit(); };
  return {server.host_and_port(),
          {button("Resume", resume, "You are still on the server, and its game goes on."),
           link(context, "Settings", settings_page, "The picture, the sound and the mouse."),
           button("Controls", controls, "See and change the keys and the mouse's buttons."),
           link(context, "Downloads", downloads_page, "Allow or refuse the server's textures and skins."),
           save_server_item(context, server), link(context, "Servers", servers_page, "Join another."),
           link(context, "Worlds", worlds_page, "Leave the server for a world of your own."),
           button("Leave the server", leave), button("Quit", quit)}};
}

hud::MenuPage pause_page(Context& context) {
  if (const net::Visit* const visit = context.visit()) return guest_page(context, visit->address());
  const auto resume = [&] { context.screens.pop(); };
  const auto controls = [&] { show_controls_menu(context); };
  const auto quit = [&] { context.worlds.ask_to_quit(); };
  const std::filesystem::path save = context.live->target().file();
  const auto earlier = [save](Context& later) { return earlier_saves_page(later, save); };
  return {context.company ? "The game goes on" : "Paused",
          {button("Resume", resume, "Use the mouse, or the arrow keys, Enter and Esc."),
           link(context, "Settings", settings_page, "The picture, the sound and the mouse."),
           button("Controls", controls, "See and change the keys and the mouse's buttons."),
           physics_item(*context.live), link(context, "New world", new_world_page(), "This one is saved first."),
           link(context, "Worlds", worlds_page, "Open, rename, copy or delete a world, or find a map on the disk."),
           link(context, "Open to friends", friends_page(), "Let others join this world."),
           link(context, "Servers", servers_page, "Play with others on a Classic server."),
           link(context, "Earlier saves", earlier, "Go back to an earlier state of this world."),
           link(context, "Quit without saving", quit_without_saving_page, "You are asked how much to keep."),
           button("Save and quit", quit, "Saves as " + save.string())}};
}

}  // namespace

void show_pause_menu(Context& context) {
  if (!context.live) return context.screens.pop_to_game();
  context.screens.push_over_game(std::make_shared<MenuScreen>(context, [&] { return pause_page(context); }));
}

void show_failed_save_menu(Context& context, const std::function<void()>& try_again,
                           const std::function<void()>& go_on) {
  show_pause_menu(context);
  open_page(context, [&context, try_again, go_on] {
    return hud::MenuPage{"The world could not be saved",
                         {button("Try again", try_again, "Make room on the disk first."), back_button(context.screens),
                          button("Leave without saving", go_on, "All that was done since the last save is lost.")}};
  });
}

void show_earlier_work_menu(Context& context, const std::vector<ListedFile>& saves) {
  open_page(context, [&context, saves] {
    hud::MenuPage page{"You have built in this map before", {}};
    for (const ListedFile& save : saves) {
      page.items.push_back(world_item(
          save, [&context, save] { context.worlds.open_instead(save.file); }, "Go on where you left it."));
    }
    page.items.push_back(button(
        "Start again from the map", [&context] { context.screens.pop(); }, "Your earlier work is kept."));
    return page;
  });
}

}  // namespace softvox::client
