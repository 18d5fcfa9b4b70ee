#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <memory>
#include <vector>

namespace softvox {

/// Returns an object for writing. If other pointers share it, this one is first given a copy of its own.
template <class Value>
Value& unshared(std::shared_ptr<Value>& pointer) {
  if (pointer.use_count() > 1) pointer = std::make_shared<Value>(*pointer);
  // Another thread may have only just released the object. The fence orders its reads before the caller's writes.
  std::atomic_thread_fence(std::memory_order_acquire);
  return *pointer;
}

/// An array that is cheap to copy, however large it is: copies share each page of values until one of them changes it.
/// Threads may edit it at once if they keep to different pages.
template <class Value, std::size_t kValuesPerPage>
class PagedArray {
 public:
  /// Every value starts as `Value()`.
  explicit PagedArray(std::size_t size)
      : pages_((size + kValuesPerPage - 1) / kValuesPerPage, std::make_shared<Page>()) {}

  const Value& operator[](std::size_t index) const { return (*pages_[index / kValuesPerPage])[index % kValuesPerPage]; }

  /// The reference may be written to until the array is next copied.
  Value& edit(std::size_t index) { return unshared(pages_[index / kValuesPerPage])[index % kValuesPerPage]; }

 private:
  using Page = std::array<Value, kValuesPerPage>;

  std::vector<std::shared_ptr<Page>> pages_;
};

}  // namespace softvox
