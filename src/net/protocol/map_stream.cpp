#include "net/protocol/map_stream.h"

#define ZLIB_CONST
#include <zlib.h>

#include <atomic>

#include "encoding/byte_io.h"
#include "encoding/gzip_writer.h"
#include "net/protocol/codec.h"
#include "world/flat_array.h"

namespace softvox::net {
namespace {

constexpr std::size_t kCountBytes = 4;
constexpr std::size_t kGzipHeaderBytes = 10;
constexpr std::size_t kGzipTrailerBytes = 8;

/// Compresses one byte of each cell's id, a few rows at a time and on all threads.
class MapCompressor {
 public:
  /// `start` goes before the ids.
  MapCompressor(const World& world, std::span<const Block> sent_as, Bytes start)
      : world_(world), sent_as_(sent_as), start_(std::move(start)) {}

  Buffer gzip_of(IdByte byte) {
    const int rows = world_.size().y * world_.size().z;
    const int rows_in_part = static_cast<int>(kMebibyte) / world_.size().x;
    return gzip_of_parts((rows + rows_in_part - 1) / rows_in_part, [&](int part) {
      return bytes_of_rows(byte, part * rows_in_part, std::min(rows, (part + 1) * rows_in_part));
    });
  }

  /// Whether gzip_of() has met an id over 255.
  bool has_met_wide_id() const { return has_met_wide_id_; }

 private:
  Buffer bytes_of_rows(IdByte byte, int first, int end) {
    const ByteSpan start = first == 0 ? ByteSpan(start_) : ByteSpan();
    std::vector<Block> row(world_.size().x);
    Buffer bytes(start.size() + (end - first) * row.size());
    std::uint8_t* out = std::ranges::copy(start, bytes.data()).out;
    const std::span<const Block> sent_as = sent_as_;
    const int shift = byte == IdByte::high ? 8 : 0;
    int all_bits = 0;
    for (int number = first; number < end; ++number) {
      world_.read_row({0, number / world_.size().z, number % world_.size().z}, row);
      for (const Block block : row) {
        const int id = id_of(id_of(block) < std::ssize(sent_as) ? sent_as[id_of(block)] : Block::stone);
        all_bits |= id;
        *out++ = static_cast<std::uint8_t>(id >> shift);
      }
    }
    if (all_bits > 0xFF) has_met_wide_id_ = true;
    return bytes;
  }

  const World& world_;
  std::span<const Block> sent_as_;
  Bytes start_;
  std::atomic<bool> has_met_wide_id_ = false;
};

void write_stream(Bytes& out, ByteSpan gzip, bool holds_high_bytes, const Extensions& agreed) {
  ByteSpan stream = gzip;
  if (agreed.has(Extension::fast_map))
    stream = stream.first(stream.size() - kGzipTrailerBytes).subspan(kGzipHeaderBytes);
  for (std::size_t sent = 0; sent < stream.size();) {
    const ByteSpan part = stream.subspan(sent, std::min(MapData::kMaxBytes, stream.size() - sent));
    sent += part.size();
    const std::size_t tag = agreed.has(Extension::extended_blocks) ? holds_high_bytes : 100 * sent / stream.size();
    write_to_client(out, MapData{{part.begin(), part.end()}, static_cast<std::uint8_t>(tag)}, agreed);
  }
}

}  // namespace

void write_map_data(Bytes& out, const World& world, std::span<const Block> sent_as, const Extensions& agreed) {
  const auto cells = static_cast<std::uint32_t>(cell_count(world.size()));
  Bytes count;
  if (!agreed.has(Extension::fast_map)) append_number(count, cells);
  MapCompressor compressor(world, sent_as, count);
  write_stream(out, compressor.gzip_of(IdByte::low), false, agreed);
  if (compressor.has_met_wide_id() && agreed.has(Extension::extended_blocks))
    write_stream(out, compressor.gzip_of(IdByte::high), true, agreed);
}

/// One byte of each cell's id. zlib inflates it, since libdeflate cannot take a stream in parts.
class MapReceiver::Stream {
 public:
  /// If the number of cells is not given, the stream is gzip and starts with it.
  explicit Stream(std::optional<std::uint32_t> cells) {
    if (cells) {
      make_room(*cells);
    } else {
      zlib_.next_out = count_.data();
      zlib_.avail_out = kCountBytes;
    }
    if (inflateInit2(&zlib_, cells ? -MAX_WBITS : 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream() { inflateEnd(&zlib_); }

  void add(ByteSpan part) {
    zlib_.next_in = part.data();
    zlib_.avail_in = static_cast<uInt>(part.size());
    inflate_more();
    if (!has_room_ && zlib_.avail_out == 0) {
      make_room(ByteReader(count_, std::endian::big).read<std::uint32_t>());
      inflate_more();
    }
  }

  double progress() const { return has_room_ ? static_cast<double>(received()) / static_cast<double>(ids_.size()) : 0; }

  ByteSpan ids(const WorldSize& size) const {
    if (has_room_ && std::cmp_not_equal(ids_.size(), cell_count(size)))
      throw Error("the map has {} blocks, which is wrong for its size of {}x{}x{}", ids_.size(), size.x, size.y,
                  size.z);
    if (!has_room_ || received() < ids_.size())
      throw Error("the map is cut short after {} of its {} blocks", received(), cell_count(size));
    return ids_;
  }

 private:
  std::size_t received() const { return has_room_ ? ids_.size() - zlib_.avail_out : 0; }

  void make_room(std::uint32_t cells) {
    if (cells == 0) throw Error("the map has no blocks");
    if (cells > kMaxMapCells) throw Error("the map has {} blocks, and the limit is {}", cells, kMaxMapCells);
    ids_.resize(cells);
    zlib_.next_out = ids_.data();
    zlib_.avail_out = cells;
    has_room_ = true;
  }

  /// zlib stops when the room is full, so whatever follows the last cell costs nothing.
  void inflate_more() {
    const int status = inflate(&zlib_, Z_SYNC_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) throw Error("the map's data is damaged");
  }

  z_stream zlib_{};
  std::array<std::uint8_t, kCountBytes> count_{};
  Buffer ids_;
  bool has_room_ = false;
};

MapReceiver::MapReceiver(const MapStart& start, const Extensions& agreed)
    : cells_(agreed.has(Extension::fast_map) ? std::optional(start.cells) : std::nullopt),
      may_have_high_bytes_(agreed.has(Extension::extended_blocks)),
      low_(std::make_unique<Stream>(cells_)) {}

MapReceiver::~MapReceiver() = default;

void MapReceiver::add(const MapData& data) {
  if (!may_have_high_bytes_ || data.tag == 0) return low_->add(data.bytes);
  if (!high_) high_ = std::make_unique<Stream>(cells_);
  high_->add(data.bytes);
}

double MapReceiver::progress() const { return low_->progress(); }

World MapReceiver::finish(const MapEnd& end, BlockTable kinds) const {
  check_world_size(end.size);
  const ByteSpan low = low_->ids(end.size);
  return World::from_bytes(end.size, std::move(kinds), low, high_ ? high_->ids(end.size) : ByteSpan());
}

}  // namespace softvox::net
