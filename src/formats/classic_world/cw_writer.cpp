#include <xxhash.h>

#include <algorithm>
#include <memory>
#include <new>

#include "encoding/gzip_writer.h"
#include "formats/classic_world/cw.h"
#include "formats/classic_world/cw_metadata.h"
#include "world/flat_array.h"

namespace softvox {
namespace {

constexpr std::size_t kUuidSize = 16;

/// A ClassicWorld file, as parts that can be made apart and in any order. Each is some rows of a block array. The other
/// tags come before the first array, and the byte that closes the root comes after the last.
class CwParts {
 public:
  explicit CwParts(const Level& level)
      : world_(level.world),
        cells_(cell_count(world_.size())),
        part_size_(kMebibyte / world_.size().x * world_.size().x),
        parts_in_array_(static_cast<int>((cells_ + part_size_ - 1) / part_size_)),
        arrays_(has_wide_ids(world_) ? 2 : 1),
        before_arrays_{small_tags_of(level), nbt::write_array_start(kCwLayout.second_array, cells_)} {
    append(before_arrays_[0], nbt::write_array_start(kCwLayout.blocks, cells_));
  }

  int count() const { return arrays_ * parts_in_array_; }

  Buffer part(int index) const {
    const int array = index / parts_in_array_;
    const std::size_t offset = index % parts_in_array_ * part_size_;
    const ByteSpan before = offset == 0 ? ByteSpan(before_arrays_[array]) : ByteSpan();
    const std::size_t size = std::min(part_size_, cells_ - offset);
    const bool is_last = index == count() - 1;
    Buffer bytes(before.size() + size + (is_last ? 1 : 0));
    std::uint8_t* const ids = std::ranges::copy(before, bytes.data()).out;
    read_flat_array(world_, array == 0 ? IdByte::low : IdByte::high, {ids, size}, offset);
    if (is_last) ids[size] = 0;
    return bytes;
  }

 private:
  /// All of the file up to its block arrays.
  Bytes small_tags_of(const Level& level) const {
    constexpr std::size_t kRoomForArrayNames = 128;
    nbt::Document document{"ClassicWorld", level.tags};
    nbt::Compound& tags = document.root;
    tags.set("FormatVersion", kCwVersion);
    for (int axis = 0; axis < 3; ++axis)
      tags.set(kCwLayout.sides[axis], static_cast<std::int16_t>(world_.size()[axis]));
    update_cw_metadata(tags, world_, level.spawn);
    if (tags.bytes("UUID").value_or(ByteSpan()).size() != kUuidSize) {
      tags.erase("UUID");
      tags.set("UUID", hash_of_blocks());
    }
    Bytes bytes = nbt::write(document);
    if (bytes.size() + kRoomForArrayNames > kMaxBytesBesideBlocks)
      throw Error("the world's tags are over the limit of {} MiB; remove some with an NBT editor",
                  kMaxBytesBesideBlocks / kMebibyte);
    bytes.pop_back();
    return bytes;
  }

  /// It serves as the UUID, so that the same world always gives the same file.
  Bytes hash_of_blocks() const {
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    if (!state) throw std::bad_alloc();
    XXH3_128bits_reset(state.get());
    Bytes ids;
    for (std::size_t offset = 0; offset < cells_; offset += part_size_) {
      ids.resize(std::min(part_size_, cells_ - offset));
      read_flat_array(world_, IdByte::low, ids, offset);
      XXH3_128bits_update(state.get(), ids.data(), ids.size());
    }
    XXH128_canonical_t hash;
    XXH128_canonicalFromHash(&hash, XXH3_128bits_digest(state.get()));
    return {std::begin(hash.digest), std::end(hash.digest)};
  }

  const World& world_;
  std::size_t cells_;
  std::size_t part_size_;
  int parts_in_array_;
  int arrays_;
  std::array<Bytes, 2> before_arrays_;
};

}  // namespace

Buffer write_cw(const Level& level) {
  const CwParts parts(level);
  Buffer file;
  for (int index = 0; index < parts.count(); ++index) {
    const Buffer part = parts.part(index);
    file.resize(file.size() + part.size());
    std::ranges::copy(ByteSpan(part), file.data() + file.size() - part.size());
  }
  return file;
}

Buffer write_gzipped_cw(const Level& level) {
  const CwParts parts(level);
  return gzip_of_parts(parts.count(), [&](int index) { return parts.part(index); });
}

}  // namespace softvox
