// Renaming, copying and deleting a save together with its history. Each function throws an Error if it fails.
#pragma once

#include <filesystem>
#include <string>

#include "saves/save_folder.h"

namespace softvox {

/// Where the saves of a folder go when they are deleted, so that they can be brought back.
inline std::filesystem::path deleted_folder(const std::filesystem::path& saves) { return saves / "deleted"; }

/// Gives a save another name in its folder, and returns the claim on that. The name must be free.
FileClaim rename_world(const FileClaim& save, const std::string& name);

/// Moves a save to another folder. If its name is taken there, it gets a number. Returns where it is now.
std::filesystem::path move_world(const FileClaim& save, const std::filesystem::path& folder);

/// Returns the copy, which is in the same folder and has a history of its own.
std::filesystem::path copy_world(const std::filesystem::path& save);

/// This cannot be undone.
void erase_world(const FileClaim& save);

}  // namespace softvox
