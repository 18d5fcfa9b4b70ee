#include "formats/bytes.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <new>

namespace softvox {

void prefer_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kHugePage = 2 * kMebibyte;
  if (size < 2 * kHugePage) return;
  const std::size_t into_page = reinterpret_cast<std::uintptr_t>(start) % sysconf(_SC_PAGESIZE);
  madvise(static_cast<char*>(start) - into_page, size + into_page, MADV_HUGEPAGE);  // Mere advice: failure is harmless.
#endif
}

void Buffer::resize(std::size_t size) {
  std::uint8_t* const old = data_.release();
  auto* const moved = static_cast<std::uint8_t*>(std::realloc(old, std::max<std::size_t>(size, 1)));
  data_.reset(moved ? moved : old);
  if (!moved) throw std::bad_alloc();
  if (size > size_) prefer_huge_pages(moved, size);
  size_ = size;
}

}  // namespace softvox
