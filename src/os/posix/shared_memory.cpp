#include "os/shared_memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "base/error.h"

#ifdef MFD_CLOEXEC  // macOS has no memfd_create(), and nothing there needs this class.

namespace softvox {

SharedMemory::SharedMemory(std::size_t size) : size_(size), descriptor_(memfd_create("softvox", MFD_CLOEXEC)) {
  if (descriptor_ >= 0 && ftruncate(descriptor_, static_cast<off_t>(size)) == 0) {
    data_ = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor_, 0);
    if (data_ != MAP_FAILED) return;
  }
  const std::string cause = std::generic_category().message(errno);
  if (descriptor_ >= 0) close(descriptor_);
  throw Error("cannot get {} bytes of shared memory: {}", size, cause);
}

SharedMemory::~SharedMemory() {
  munmap(data_, size_);
  close(descriptor_);
}

}  // namespace softvox

#endif
