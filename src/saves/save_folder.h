// The folder of saves, and the claims by which running games keep out of each other's files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/output_guard.h"
#include "os/calendar.h"
#include "os/file_lock.h"

namespace softvox {

/// The right to write one file, which no other running game can get while a copy of this exists.
struct FileClaim {
  std::filesystem::path file;
  std::shared_ptr<FileLock> lock;
};

/// Throws an Error if another game has claimed the file. Makes its folder.
FileClaim claim_file(const std::filesystem::path& file);

/// Claims the first of STEM.EXTENSION, STEM-2.EXTENSION and so on that neither exists nor is claimed. Throws an Error
/// if the output guard refuses it as a file of that kind. Makes the folder.
FileClaim claim_new_file(const std::filesystem::path& folder, const std::string& stem, const std::string& extension,
                         FileKind kind);

/// The same for a save. It also passes over a name that the history of a lost save still has.
FileClaim claim_new_save(const std::filesystem::path& folder, const std::string& stem);

/// Makes a name into one that is neither hidden nor too long, and that every file system takes.
std::string usable_stem(std::string_view name);

/// Whether `file` is named .cw and is directly in `folder`, once links are followed.
bool is_save_in(const std::filesystem::path& folder, const std::filesystem::path& file);

/// Claims such a file, unless it is claimed already or the output guard would not let a save replace it.
std::optional<FileClaim> claim_save(const std::filesystem::path& folder, const std::filesystem::path& file);

struct ListedFile {
  std::filesystem::path file;
  std::int64_t modified = 0;  ///< As modification_time() gives it.
};

/// The files in `folder` that have one of the extensions, the newest first. A missing folder has none.
std::vector<ListedFile> list_files(const std::filesystem::path& folder, std::initializer_list<const char*> extensions);

}  // namespace softvox
