// Only on systems that pass file descriptors between processes.
#pragma once

#include <cstddef>

namespace softvox {

/// Zeroed memory that another process can map too, once it is sent the descriptor.
class SharedMemory {
 public:
  /// Throws an Error if the system refuses.
  explicit SharedMemory(std::size_t size);
  ~SharedMemory();
  SharedMemory(const SharedMemory&) = delete;
  SharedMemory& operator=(const SharedMemory&) = delete;

  void* data() const { return data_; }
  int descriptor() const { return descriptor_; }

 private:
  std::size_t size_;
  int descriptor_;
  void* data_ = nullptr;
};

}  // namespace softvox
