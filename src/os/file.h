// Whole files, in and out. Every Error from here starts with the path. All of it is safe on many threads at once.
//
// /dev/stdin, /dev/stdout and /dev/stderr name the standard streams on every system.
#pragma once

#include <filesystem>
#include <string_view>

#include "base/error.h"
#include "os/buffer.h"
#include "os/path.h"

namespace softvox {

/// Reads a regular file, a pipe or a device to its end. Throws an Error if it has more than `limit` bytes.
///
/// `check_start` is given the first 8 MiB of a larger file. By throwing, it can refuse the file before the rest is
/// read.
Buffer read_file(const std::filesystem::path& path, std::size_t limit, void (*check_start)(ByteSpan) = nullptr);

/// The first `count` bytes of a regular file, or all of it if it is shorter.
Buffer read_file_start(const std::filesystem::path& path, std::size_t count);

enum class Durability : std::uint8_t {
  cached,  ///< The file is never partly written, even if the program is killed.
  synced,  ///< The same holds if the power fails: it is on the disk before write_file returns.
};

/// Makes or replaces a file in one step, after making any folders that are missing above it. On failure the old file
/// stays whole, and no new one is left.
///
/// A symbolic link is followed, a replaced file keeps its permissions, and a read-only one is refused. A device, a
/// pipe or the standard output is simply written to.
void write_file(const std::filesystem::path& path, const ByteSource& content,
                Durability durability = Durability::cached);

inline void write_file(const std::filesystem::path& path, ByteSpan content,
                       Durability durability = Durability::cached) {
  write_file(path, ByteSource([content](const ByteSink& write) { write(content); }), durability);
}

inline void write_file(const std::filesystem::path& path, std::string_view text,
                       Durability durability = Durability::cached) {
  write_file(path, bytes_of(text), durability);
}

/// Like a synced write_file, for a secret: at no moment can another user read the file.
void write_private_file(const std::filesystem::path& path, std::string_view text);

/// Throws the Error that write_file would, as far as that can be told without writing.
void check_writable(const std::filesystem::path& path);

/// The name under which write_file makes a file before it renames it. `unique_part` tells it from others.
std::string temporary_name(std::string_view unique_part);

/// Removes the temporary files in a folder that are too old for any program to be writing them still. A kill can leave
/// one on Windows and on some file systems. Failures are ignored.
void remove_abandoned_temporaries(const std::filesystem::path& folder);

/// Makes a folder and those above it, unless they exist.
void make_folder(const std::filesystem::path& folder);

}  // namespace softvox
