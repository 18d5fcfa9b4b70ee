#include "saves/served_world.h"

#include "os/calendar.h"
#include "saves/history.h"

namespace softvox {
namespace {

/// Such as "server" or "server-seed-7-flat".
std::string name_of_generated(const WorldChoice& choice) {
  const WorldChoice usual;
  std::string name = "server";
  if (choice.seed) name += fmt::format("-seed-{}", *choice.seed);
  if (choice.terrain != usual.terrain)
    name += fmt::format("-{}", kTerrainNames[static_cast<std::size_t>(choice.terrain)]);
  if (choice.size != usual.size) name += fmt::format("-{}x{}x{}", choice.size.x, choice.size.y, choice.size.z);
  return name;
}

bool is_regular(const std::filesystem::path& file) { return status_of(file).type == FileType::regular; }

std::optional<std::filesystem::path> save_to_continue(const WorldChoice& choice, const std::filesystem::path& folder) {
  if (!choice.file) {
    const std::filesystem::path save = folder / (name_of_generated(choice) + ".cw");
    return is_regular(save) ? std::optional(save) : std::nullopt;
  }
  if (is_save_in(folder, *choice.file)) return choice.file;
  if (!is_regular(*choice.file)) return std::nullopt;
  for (const ListedFile& save : saves_made_from(folder, *choice.file))
    if (is_regular(server_records_file(save.file)) && save.modified >= modification_time(*choice.file))
      return save.file;
  return std::nullopt;
}

}  // namespace

std::filesystem::path server_records_file(const std::filesystem::path& save) {
  return history_folder(save) / "server.txt";
}

GameToSave open_game_to_serve(const WorldChoice& choice, const std::filesystem::path& save_folder,
                              const Notify& notify) {
  const std::optional<std::filesystem::path> save = save_to_continue(choice, save_folder);
  if (!save) {
    GameToSave game = open_game(choice, name_of_generated(choice), save_folder, notify);
    if (choice.file) remember_source(game.target.file(), *choice.file);
    return game;
  }
  if (FileLock::is_locked(real_path(*save)))
    throw Error("{}: another running game or server has this world; stop that first, or give another --save-dir",
                save->string());
  if (save != choice.file) notify(fmt::format("Going on with {}", save->string()));
  WorldChoice continued = choice_of_file(*save);
  continued.physics = choice.physics;
  return open_game(continued, "", save_folder, notify);
}

}  // namespace softvox
