// What is kept beside each save: its earlier states, a thumbnail of each, and the name of the map that it was made
// from.
//
// For saves/castle.cw they are in the folder saves/history/castle/, with names such as 7-opened.cw and 7.png. The
// number counts up. Whoever changes a history must hold the claim on its save. All of this throws an Error if it fails.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "base/bytes.h"
#include "base/image.h"
#include "saves/save_folder.h"

namespace softvox {

/// When a state was kept.
enum class Occasion : std::uint8_t {
  saved,
  opened,
  replaced,  ///< Just before an earlier state was put in its place.
};

struct EarlierSave {
  std::filesystem::path file;
  int number = 0;
  Occasion occasion = Occasion::saved;
  std::int64_t modified = 0;  ///< When it was saved, as modification_time() gives it.

  std::filesystem::path thumbnail() const { return file.parent_path() / (std::to_string(number) + ".png"); }
};

std::filesystem::path history_folder(const std::filesystem::path& save);

/// The newest comes first, and is usually the same as the save itself.
std::vector<EarlierSave> earlier_saves(const std::filesystem::path& save);

/// Adds the save as it is now to its history, and drops the states that are no longer worth their room.
void keep_in_history(const std::filesystem::path& save, Occasion occasion, const std::optional<Image>& thumbnail = {});

/// Replaces a save with `content`. What it held before is kept in its history.
void replace_save(const std::filesystem::path& save, ByteSpan content);

/// Notes that a save began as a copy of the world in `source`.
void remember_source(const std::filesystem::path& save, const std::filesystem::path& source);

/// The saves in `folder` that began as a copy of `source`, the newest first.
std::vector<ListedFile> saves_made_from(const std::filesystem::path& folder, const std::filesystem::path& source);

}  // namespace softvox
