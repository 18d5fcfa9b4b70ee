// The list of saved worlds, and what can be done to each.
#include "client/menus/pages.h"
#include "client/menus/world_items.h"
#include "client/screens/prompt_screen.h"
#include "saves/world_files.h"

namespace softvox::client {
namespace {

namespace fs = std::filesystem;

/// Also waits for any save that is being written, so that the files stand still.
FileClaim claim_world(Context& context, const fs::path& save) {
  context.jobs.finish();
  return context.is_open(save) ? context.live->target().claim() : claim_file(save);
}

void ask_for_new_name(Context& context, const fs::path& save) {
  const auto rename = [&context, save](const std::string& name) {
    const FileClaim renamed = rename_world(claim_world(context, save), name);
    if (context.is_open(save)) {
      context.live->target().move_to(renamed);
      context.show_title();
    }
    context.screens.pop();  // The prompt.
    context.screens.pop();  // The page that has the old name.
  };
  show_prompt(context, {"Rename the world", save.stem().string(), "Type its new name.", rename});
}

hud::MenuPage world_page(Context& context, const fs::path& save) {
  const auto done = [&context](const std::string& notice) {
    context.messages.on_screen.post(notice);
    context.screens.pop();
  };
  const auto play = [&context, save] {
    if (context.is_open(save)) return context.screens.pop_to_game();
    context.worlds.switch_to(choice_of_file(save));
  };
  const auto copy = [&context, save, done] {
    if (context.is_open(save)) context.saves.save();
    context.jobs.finish();
    done("Copied as " + copy_world(save).stem().string());
  };
  const auto remove = [&context, save, done] {
    move_world(claim_world(context, save), deleted_folder(save.parent_path()));
    done("Deleted. You can bring it back under Deleted worlds");
  };
  const auto earlier = [save](Context& later) { return earlier_saves_page(later, save); };
  const auto rename = [&context, save] { ask_for_new_name(context, save); };
  return {save.stem().string(),
          {button("Play", play, save.string()), button("Rename", rename), button("Copy", copy),
           link(context, "Earlier saves", earlier, "Go back to an earlier state of this world."),
           context.is_open(save) ? hud::MenuItem{"Delete", {}, "", "You are in this world. Open another one first."}
                                 : button("Delete", remove, "This can be undone."),
           back_button(context.screens)}};
}

hud::MenuPage deleted_world_page(Context& context, const fs::path& save) {
  const auto bring_back = [&context, save] {
    const fs::path file = move_world(claim_file(save), context.options.files.saves);
    context.messages.on_screen.post(file.stem().string() + " is among your worlds again");
    context.screens.pop();
  };
  const auto erase = [&context, save] {
    erase_world(claim_file(save));
    context.screens.pop();  // The question.
    context.screens.pop();  // The erased world's page.
  };
  const auto question = [save, erase](Context& later) {
    return hud::MenuPage{"Erase " + save.stem().string() + " for good?",
                         {back_button(later.screens), button("Erase it", erase, "This cannot be undone.")}};
  };
  return {save.stem().string(),
          {button("Bring it back", bring_back),
           link(context, "Erase for good", question, "Frees its room on the disk."), back_button(context.screens)}};
}

/// Adds an item for each save in a folder, which opens that save's page.
void add_worlds(hud::MenuPage& page, Context& context, const fs::path& folder,
                hud::MenuPage (*page_of)(Context&, const fs::path&)) {
  for (const ListedFile& save : list_files(folder, {".cw"})) {
    const auto open = [&context, page_of, file = save.file] {
      open_page(context, [&context, page_of, file] { return page_of(context, file); });
    };
    page.items.push_back(
        world_item(save, open, context.is_open(save.file) ? "You are in this world." : save.file.string()));
  }
}

hud::MenuPage deleted_worlds_page(Context& context) {
  hud::MenuPage page{"Deleted worlds", {}};
  add_worlds(page, context, deleted_folder(context.options.files.saves), deleted_world_page);
  page.items.push_back(back_button(context.screens));
  return page;
}

}  // namespace

hud::MenuPage worlds_page(Context& context) {
  const PlayerFiles& files = context.options.files;
  hud::MenuPage page{"Worlds", {}};
  add_worlds(page, context, files.saves, world_page);
  const auto browse = [&] { show_browse_menu(context, files.downloads); };
  page.items.push_back(button("Browse for a map", browse, "Or drop any world or model on the window."));
  if (!list_files(deleted_folder(files.saves), {".cw"}).empty())
    page.items.push_back(link(context, "Deleted worlds", deleted_worlds_page, "Bring one back."));
  page.items.push_back(back_button(context.screens));
  return page;
}

hud::MenuPage earlier_saves_page(Context& context, const fs::path& save) {
  hud::MenuPage page{"Earlier saves of " + save.stem().string(), {}};
  for (const EarlierSave& state : earlier_saves(save)) {
    const auto restore = [&context, save, state] { context.worlds.restore(claim_world(context, save), state); };
    page.items.push_back(
        earlier_save_item(state, restore, "Go back to this state. The present one is kept in this list."));
  }
  if (page.items.empty()) page.items.push_back({"There are none yet"});
  page.items.push_back(back_button(context.screens));
  return page;
}

}  // namespace softvox::client
