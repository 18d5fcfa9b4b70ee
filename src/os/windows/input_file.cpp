#include "os/input_file.h"

#include <algorithm>

#include "os/path.h"
#include "os/windows/descriptor.h"

namespace softvox {

InputFile::InputFile(const std::filesystem::path& path, bool may_be_missing)
    : file_(std::make_unique<Descriptor>(path, Descriptor::Options{.access = GENERIC_READ})) {
  if (!file_->is_open()) {
    const DWORD cause = GetLastError();
    file_.reset();
    if (may_be_missing && errno_for(cause) == ENOENT) return;
    throw status_of(path).type == FileType::folder ? access_failure(Access::read, EISDIR)
                                                   : system_failure(Access::read, cause);
  }
  LARGE_INTEGER size{};
  if (GetFileType(file_->handle()) == FILE_TYPE_DISK && GetFileSizeEx(file_->handle(), &size))
    expected_size_ = size.QuadPart;
}

InputFile::~InputFile() = default;

std::size_t InputFile::read_some(std::span<std::uint8_t> room) {
  const auto size = static_cast<DWORD>(std::min(room.size(), 16 * kMebibyte));  // Network drives refuse much more.
  DWORD received = 0;
  if (ReadFile(file_->handle(), room.data(), size, &received, nullptr)) return received;
  if (GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF) return 0;
  throw system_failure(Access::read);
}

}  // namespace softvox
