#include <windows.h>
// The rest of the system's headers need that one first.
#include <aclapi.h>
#include <sddl.h>

#include <array>

#include "os/file.h"
#include "os/windows/descriptor.h"

namespace softvox {
namespace {

/// A security descriptor. With none, a new file inherits its folder's.
using Permissions = std::unique_ptr<void, FreeLocal>;

void check_write(bool succeeded) {
  if (!succeeded) throw system_failure(Access::write);
}

void write_all(const Descriptor& file, const ByteSource& content) {
  content([&file](ByteSpan part) { check_write(write_to_handle(file.handle(), part)); });
}

Permissions permissions_of(const std::filesystem::path& file) {
  PSECURITY_DESCRIPTOR found = nullptr;
  GetNamedSecurityInfoW(long_path(file).c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, nullptr,
                        nullptr, &found);
  return Permissions(found);
}

Permissions only_for_this_user() {
  struct {
    TOKEN_USER user;
    std::array<char, SECURITY_MAX_SID_SIZE> room_for_its_id;
  } token{};
  DWORD size = 0;
  check_write(GetTokenInformation(GetCurrentProcessToken(), TokenUser, &token, sizeof token, &size));
  char* id = nullptr;
  check_write(ConvertSidToStringSidA(token.user.User.Sid, &id));
  const std::unique_ptr<char, FreeLocal> owned_id(id);
  PSECURITY_DESCRIPTOR made = nullptr;
  const std::string rule = fmt::format("D:P(A;;FA;;;{})", id);  // Inherit nothing, and allow this user everything.
  check_write(ConvertStringSecurityDescriptorToSecurityDescriptorA(rule.c_str(), SDDL_REVISION_1, &made, nullptr));
  return Permissions(made);
}

/// A file that is marked so disappears when its handle is closed, even if the process is killed.
bool set_delete_on_close(const Descriptor& file, bool marked) {
  FILE_DISPOSITION_INFO mark{marked};
  return SetFileInformationByHandle(file.handle(), FileDispositionInfo, &mark, sizeof mark);
}

/// Windows does not replace a file while any program has it open, as virus scanners and indexers briefly do.
void move_into_place(const std::filesystem::path& temporary, const std::filesystem::path& path, Durability durability) {
  constexpr DWORD kLongestPause = 512;  // Milliseconds. All the pauses add up to twice this.
  const DWORD flags = MOVEFILE_REPLACE_EXISTING | (durability == Durability::synced ? MOVEFILE_WRITE_THROUGH : 0);
  const std::wstring from = long_path(temporary);
  const std::wstring to = long_path(path);
  for (DWORD pause = 1; !MoveFileExW(from.c_str(), to.c_str(), flags); pause *= 2) {
    check_write(GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION);
    if (pause > kLongestPause) throw system_failure(Access::write, ERROR_SHARING_VIOLATION);
    Sleep(pause);
  }
}

/// Writes a temporary file in the same folder, and then renames it to `path`, which is a real path.
void replace_file(const std::filesystem::path& path, const ByteSource& content, const Permissions& permissions,
                  Durability durability) {
  const std::filesystem::path temporary =
      path.parent_path() /
      temporary_name(fmt::format("{}-{}-{}", GetCurrentProcessId(), GetCurrentThreadId(), GetTickCount64()));
  Descriptor file(temporary,
                  {.access = GENERIC_WRITE | DELETE, .creation = CREATE_NEW, .permissions = permissions.get()});
  check_write(file.is_open());
  try {
    // Not every network drive can take the mark back.
    const bool is_marked = GetDriveTypeW(path.root_path().c_str()) == DRIVE_FIXED && path.has_root_name() &&
                           set_delete_on_close(file, true);
    write_all(file, content);
    if (durability == Durability::synced) check_write(FlushFileBuffers(file.handle()));
    if (is_marked) check_write(set_delete_on_close(file, false));
    check_write(file.close());
    move_into_place(temporary, path, durability);
  } catch (...) {
    file.close();
    DeleteFileW(long_path(temporary).c_str());
    throw;
  }
}

/// Throws if the file that is there may not be replaced, or if no file can be made where `path` leads.
void check_place(const std::filesystem::path& path, FileType type) {
  if (!path.has_filename() || type == FileType::folder) throw access_failure(Access::write, EISDIR);
  if (type == FileType::stream) return;
  // A colon would name a hidden stream inside another file.
  if (path.filename().native().find_first_of(LR"(<>:"|?*)") != std::wstring::npos)
    throw system_failure(Access::write, ERROR_INVALID_NAME);
  if (type == FileType::regular) {
    const Descriptor old(path, {.access = GENERIC_WRITE});
    if (!old.is_open() && GetLastError() == ERROR_ACCESS_DENIED)
      throw system_failure(Access::write, ERROR_ACCESS_DENIED);
    return;
  }
  const std::filesystem::path folder = real_path(path).parent_path();
  std::filesystem::path nearest = folder;
  while (status_of(nearest).type == FileType::missing && nearest.has_relative_path()) nearest = nearest.parent_path();
  if (status_of(nearest).type == FileType::regular) throw access_failure(Access::write, ENOTDIR);
  const DWORD right = nearest == folder ? FILE_ADD_FILE : FILE_ADD_SUBDIRECTORY;
  const Descriptor listing(nearest, {.access = right, .flags = FILE_FLAG_BACKUP_SEMANTICS});
  check_write(listing.is_open() || GetLastError() == ERROR_SHARING_VIOLATION);
}

void write_to_stream(const std::filesystem::path& path, const ByteSource& content) {
  const Descriptor stream(path, {.access = GENERIC_WRITE});
  check_write(stream.is_open());
  write_all(stream, content);
}

}  // namespace

void write_file(const std::filesystem::path& path, const ByteSource& content, Durability durability) {
  const FileStatus old = status_of(path);
  naming_file(path, [&] {
    check_place(path, old.type);
    if (old.type == FileType::stream) return write_to_stream(path, content);
    // The file may be a log that the shell is appending to.
    if (old.is_standard_output)
      return write_to_stream(status_of("/dev/stdout").identity == old.identity ? "/dev/stdout" : "/dev/stderr",
                             content);
    const std::filesystem::path target = real_path(path);
    if (status_of(target.parent_path()).type == FileType::missing) make_folder(target.parent_path());
    replace_file(target, content, permissions_of(target), durability);
  });
}

void write_private_file(const std::filesystem::path& path, std::string_view text) {
  const std::filesystem::path target = real_path(path);
  make_folder(target.parent_path());
  const ByteSource content([text](const ByteSink& write) { write(bytes_of(text)); });
  naming_file(path, [&] { replace_file(target, content, only_for_this_user(), Durability::synced); });
}

void check_writable(const std::filesystem::path& path) {
  naming_file(path, [&] { check_place(path, status_of(path).type); });
}

}  // namespace softvox
