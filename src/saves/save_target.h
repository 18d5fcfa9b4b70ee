#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/classic_world/saved_game.h"
#include "saves/recording.h"
#include "saves/save_folder.h"
#include "shot/open_world.h"

namespace softvox {

/// The files that one game is written to: its save, and its recording if it has one. A copy shares the claim on them,
/// so it can write on another thread while the game goes on.
class SaveTarget {
 public:
  explicit SaveTarget(FileClaim claim) : claim_(std::move(claim)) {}

  const std::filesystem::path& file() const { return claim_.file; }

  const FileClaim& claim() const { return claim_; }
  /// For a save that has been renamed.
  void move_to(FileClaim claim) { claim_ = std::move(claim); }

  /// Names the map that the game is a copy of. Saves note that in the history once the player has changed a block, so
  /// a map that was only looked at does not count as earlier work.
  void set_source(std::filesystem::path map) { source_ = std::move(map); }
  void note_edit() { is_edited_ = true; }

  /// Starts a recording, which is written now and again with every save().
  void record(Recording recording, const SavedGame& start);
  bool is_recording() const { return recording_ && !recording_is_full_; }

  /// Returns false on the one tick that is too many for the recording, which then stays as it is.
  bool add_to_recording(const Input& input);

  /// Throws an Error if it fails, and then what it could not replace is still whole.
  void save(const SavedGame& saved) const;

 private:
  FileClaim claim_;
  std::optional<std::filesystem::path> source_;
  bool is_edited_ = false;
  std::optional<Recording> recording_;
  bool recording_is_full_ = false;
};

/// A game at one moment, and where it is to be saved. It is cheap to copy.
struct GameToSave {
  SavedGame saved;
  SaveTarget target;

  void save() const { target.save(saved); }
};

inline WorldChoice choice_of_file(const std::filesystem::path& file) {
  WorldChoice choice;
  choice.file = file;
  return choice;
}

/// Loads or generates a world, which may take long, or throws an Error. A save in `save_folder` that no other game has
/// open is saved in place, and any other world gets a new file there. A generated world's file is called `name`,
/// or without one after its seed. `notify` hears what the player should know, and `pack` is as for open_world().
GameToSave open_game(const WorldChoice& choice, const std::string& name, const std::filesystem::path& save_folder,
                     const Notify& notify, const TexturePack* pack = nullptr);

}  // namespace softvox
