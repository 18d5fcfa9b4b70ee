#include "saves/world_files.h"

#include "formats/level.h"
#include "saves/history.h"

namespace softvox {
namespace {

namespace fs = std::filesystem;

void check_done(const fs::path& path, std::string_view verb, const std::error_code& failure) {
  if (failure) throw Error("{}: cannot {} it: {}", path.string(), verb, failure.message());
}

void move_with_history(const fs::path& from, const fs::path& to) {
  std::error_code failure;
  make_folder(history_folder(to).parent_path());
  fs::rename(from, to, failure);
  check_done(from, "move", failure);
  // The save is what counts. If its history cannot follow, that stays where it is, and nothing is lost.
  fs::rename(history_folder(from), history_folder(to), failure);
}

}  // namespace

FileClaim rename_world(const FileClaim& save, const std::string& name) {
  const std::string stem = usable_stem(name);
  if (stem == save.file.stem()) return save;
  FileClaim renamed = claim_new_save(save.file.parent_path(), stem);
  if (renamed.file.stem() != stem) throw Error("Another world has that name");
  move_with_history(save.file, renamed.file);
  return renamed;
}

fs::path move_world(const FileClaim& save, const fs::path& folder) {
  const FileClaim moved = claim_new_save(folder, save.file.stem().string());
  move_with_history(save.file, moved.file);
  return moved.file;
}

fs::path copy_world(const fs::path& save) {
  const FileClaim copy = claim_new_save(save.parent_path(), save.stem().string() + " copy");
  write_file(copy.file, read_file(save, kMaxLevelFileBytes), Durability::synced);
  keep_in_history(copy.file, Occasion::saved);
  const std::vector<EarlierSave> states = earlier_saves(save);
  std::error_code no_thumbnail;
  if (!states.empty()) fs::copy(states.front().thumbnail(), earlier_saves(copy.file).front().thumbnail(), no_thumbnail);
  return copy.file;
}

void erase_world(const FileClaim& save) {
  std::error_code failure;
  fs::remove(save.file, failure);
  check_done(save.file, "erase", failure);
  fs::remove_all(history_folder(save.file), failure);
  check_done(history_folder(save.file), "erase", failure);
}

}  // namespace softvox
