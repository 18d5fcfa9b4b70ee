#pragma once

#include <memory>
#include <span>

#include "os/buffer.h"

struct inflate_state;

namespace softvox {

/// Inflates a gzip file a part at a time, so that its content is never held whole. Like gzip itself, it joins the
/// file's members and ignores what follows them.
class GzipReader {
 public:
  /// `file` must outlive the reader.
  explicit GzipReader(ByteSpan file);
  ~GzipReader();

  /// Fills `out` with the next bytes and returns how many there are, which is fewer only at the end. Throws an Error if
  /// the file is cut short or damaged.
  std::size_t read(std::span<std::uint8_t> out);

 private:
  void start_member(ByteSpan rest);

  std::unique_ptr<inflate_state> state_;
};

}  // namespace softvox
