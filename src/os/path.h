// What a path names, and what it leads to. All of it is safe on many threads at once.
#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <string>

namespace softvox {

/// Equal for all the names and links of one file.
struct FileIdentity {
  std::uint64_t device = 0;
  std::uint64_t number = 0;

  auto operator<=>(const FileIdentity&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm.
};

enum class FileType : std::uint8_t {
  missing,  ///< Or out of our reach.
  regular,
  folder,
  stream,  ///< A pipe, a socket or a device.
};

struct FileStatus {
  FileType type = FileType::missing;
  FileIdentity identity;
  std::int64_t size = 0;
  bool is_standard_output = false;  ///< Whether our stdout or stderr leads to it.
};

/// Follows symbolic links, and never opens the file.
FileStatus status_of(const std::filesystem::path& path);

/// Use this in place of std::filesystem::absolute(), which in GCC's library for Windows loses the server's name from a
/// path on the network.
std::filesystem::path absolute_path(const std::filesystem::path& path);

/// The absolute path with no link, "." or ".." in it. Unlike std::filesystem::weakly_canonical(), it also follows a
/// link to a file that does not exist yet. A relative path starts from `base`, which must itself be a real path.
std::filesystem::path real_path(const std::filesystem::path& path,
                                const std::filesystem::path& base = std::filesystem::current_path());

/// Whether the name ends in one of these, such as ".cw", in either case.
bool has_extension(const std::filesystem::path& path, std::initializer_list<const char*> extensions);

/// Whether a name matches a pattern as a shell writes it, with *, ? and [...]. Here they match a slash too.
bool matches_pattern(const std::string& name, const std::string& pattern);

/// Whether both exist and are one file or folder, by whatever names and links.
bool is_same_file(const std::filesystem::path& first, const std::filesystem::path& second);

}  // namespace softvox
