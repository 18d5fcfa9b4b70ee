#include "saves/save_target.h"

#include <random>
#include <utility>

#include "os/path.h"
#include "saves/history.h"

namespace softvox {
namespace {

/// It is short enough to pass on by word of mouth.
Seed random_seed() { return std::random_device()() % 1'000'000'000; }

}  // namespace

GameToSave open_game(const WorldChoice& choice, const std::string& name, const std::filesystem::path& save_folder,
                     const Notify& notify, const TexturePack* pack) {
  if (!choice.file) {
    WorldChoice seeded = choice;
    if (!seeded.seed) seeded.seed = random_seed();
    FileClaim claim = claim_new_save(save_folder, name.empty() ? fmt::format("seed-{}", *seeded.seed) : name);
    notify(fmt::format("New world from seed {}. It is saved as {}", *seeded.seed, claim.file.string()));
    return {open_world(seeded, notify), SaveTarget(std::move(claim))};
  }

  // The claim comes before the reading. Otherwise a game that is just quitting could save after we have read the file,
  // and our next save would undo its work.
  const std::filesystem::path& file = *choice.file;
  std::optional<FileClaim> claim = claim_save(save_folder, file);
  SavedGame saved = open_world(choice, notify, pack);
  if (!claim) {
    const bool in_use = FileLock::is_locked(real_path(file));
    claim = claim_new_save(save_folder, file.stem().string());
    notify(fmt::format("{} {}. This game is saved as {}", file.filename().string(),
                       in_use ? "is open in another window" : "stays as it is", claim->file.string()));
  }
  return {std::move(saved), SaveTarget(std::move(*claim))};
}

void SaveTarget::record(Recording recording, const SavedGame& start) {
  recording.start(start);
  recording_ = std::move(recording);
}

bool SaveTarget::add_to_recording(const Input& input) {
  if (!is_recording()) return true;
  recording_is_full_ = !recording_->add(input);
  return !recording_is_full_;
}

void SaveTarget::save(const SavedGame& saved) const {
  save_level(file(), level_from_game(saved), Durability::synced);
  if (source_ && is_edited_) remember_source(file(), *source_);
  try {
    if (recording_) recording_->save();
  } catch (const Error& error) {
    throw Error("the recording is not up to date, though the world is saved: {}", error.what());
  }
}

}  // namespace softvox
