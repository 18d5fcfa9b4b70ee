#include "os/path.h"

#include <optional>

#include "os/windows/descriptor.h"

namespace softvox {
namespace {

/// Opens a file or a folder without asking to read or write it, which no other program can refuse.
constexpr Descriptor::Options kOnlyToAsk{.flags = FILE_FLAG_BACKUP_SEMANTICS};

FileStatus status_of_handle(HANDLE handle) {
  BY_HANDLE_FILE_INFORMATION info{};
  if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &info))
    return {FileType::stream, {}};
  const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
  return {(info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileType::folder : FileType::regular,
          {info.dwVolumeSerialNumber, joined(info.nFileIndexHigh, info.nFileIndexLow)},
          static_cast<std::int64_t>(joined(info.nFileSizeHigh, info.nFileSizeLow))};
}

/// Undoes what long_path() puts in front.
std::filesystem::path usual_form(const std::wstring& path) {
  constexpr std::wstring_view kNetwork = LR"(\\?\UNC\)";
  constexpr std::wstring_view kLocal = LR"(\\?\)";
  if (path.starts_with(kNetwork)) return LR"(\\)" + path.substr(kNetwork.size());
  return path.starts_with(kLocal) ? path.substr(kLocal.size()) : path;
}

/// The path of an existing file with its links and junctions followed, and its names spelt as they are stored.
std::optional<std::filesystem::path> final_path(const std::filesystem::path& path) {
  const Descriptor file(path, kOnlyToAsk);
  if (!file.is_open()) return std::nullopt;
  std::wstring name(GetFinalPathNameByHandleW(file.handle(), nullptr, 0, 0), L'\0');
  name.resize(GetFinalPathNameByHandleW(file.handle(), name.data(), static_cast<DWORD>(name.size()), 0));
  return name.empty() ? path : usual_form(name);  // Some drivers, as of RAM disks, cannot tell.
}

/// Whether the path starts with two slashes, as \\server\share does. GCC's library takes that for a folder on the
/// current drive, so this cannot be left to it.
bool is_on_network(const std::filesystem::path& path) { return path.native().find_first_not_of(LR"(\/)") == 2; }

std::filesystem::path resolved(const std::filesystem::path& path) {
  if (const std::optional<std::filesystem::path> existing = final_path(path)) return *existing;
  const bool is_server = is_on_network(path) && !is_on_network(path.parent_path());
  if (is_server || !path.has_relative_path()) return path;
  return path.has_filename() ? resolved(path.parent_path()) / path.filename() : resolved(path.parent_path());
}

}  // namespace

FileStatus status_of(const std::filesystem::path& path) {
  if (long_path(path).starts_with(LR"(\\.\)")) return {FileType::stream, {}};  // Opening a pipe would use it up.
  const Descriptor file(path, kOnlyToAsk);
  if (!file.is_open()) return {};
  FileStatus status = status_of_handle(file.handle());
  if (names_standard_stream(path)) status.type = FileType::stream;
  const auto leads_here = [&](DWORD stream) {
    return status_of_handle(GetStdHandle(stream)).identity == status.identity;
  };
  status.is_standard_output =
      status.identity != FileIdentity{} && (leads_here(STD_OUTPUT_HANDLE) || leads_here(STD_ERROR_HANDLE));
  return status;
}

std::filesystem::path absolute_path(const std::filesystem::path& path) { return usual_form(long_path(path)); }

std::filesystem::path real_path(const std::filesystem::path& path, const std::filesystem::path& base) {
  return resolved(absolute_path(is_on_network(path) ? path : base / path));
}

}  // namespace softvox
