// DEFLATE, bare or in its gzip and zlib wrappers, for content that is held whole.
#pragma once

#include <optional>

#include "base/error.h"
#include "os/buffer.h"

namespace softvox {

enum class Wrapper : std::uint8_t { gzip, zlib, none };

/// Each value is a compression level of libdeflate.
enum class Compression : std::uint8_t { fastest = 1, fast = 4 };

/// No DEFLATE stream grows by more than this when inflated.
inline constexpr std::size_t kMaxInflation = 1032;

bool is_gzip(ByteSpan bytes);

/// The Error for a stream that cannot be inflated.
Error bad_stream();

Buffer deflate_all(ByteSpan content, Wrapper wrapper, Compression compression);

/// Returns the content, or nothing if it is longer than `limit`. Throws an Error if the stream is cut short or damaged.
///
/// Joins the members of a gzip file and ignores what follows them, as gzip does. The size in the trailer is checked but
/// never trusted: only bytes that really come out of the stream take memory.
std::optional<Buffer> inflate_all(ByteSpan stream, Wrapper wrapper, std::size_t limit);

/// Inflates a zlib stream into `content`. Returns false unless the stream is sound and fills it exactly.
bool inflate_zlib_into(ByteSpan stream, std::span<std::uint8_t> content);

/// The first `count` bytes of a gzip file's content, or all of it if there are fewer. Throws as inflate_all does.
Buffer inflate_head(ByteSpan gzip, std::size_t count);

/// The CRC-32 of gzip and PNG. To go on from earlier bytes, pass their CRC as `before`.
std::uint32_t crc32_of(ByteSpan bytes, std::uint32_t before = 0);

/// The Adler-32 checksum of zlib streams.
std::uint32_t adler32_of(ByteSpan bytes);

}  // namespace softvox
