#include "image/png.h"

#include <deque>

#include "base/text.h"
#include "encoding/byte_io.h"
#include "encoding/compression.h"
#include "image/libpng_reader.h"
#include "image/png_compress.h"
#include "image/png_filter.h"
#include "image/samples.h"

namespace softvox {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view kPngNotePrefix{"softvox\0", 8};
constexpr std::uint8_t kPngRgb = 2;
constexpr std::uint8_t kPngRgba = 6;

struct PngChunk {
  std::string_view type;
  ByteSpan data;

  std::uint32_t crc() const { return crc32_of(data, crc32_of(bytes_of(type))); }
};

PngChunk read_png_chunk(ByteReader& reader) {
  const auto size = reader.read<std::uint32_t>();
  const std::string_view type = text_of(reader.take(4));
  const PngChunk chunk{type, reader.take(size)};
  if (reader.read<std::uint32_t>() != chunk.crc()) throw damaged("a checksum in the PNG image is wrong");
  // A type that starts with a capital is critical: the pixels cannot be understood without that chunk.
  if ((type[0] & 0x20) == 0 && type != "IHDR" && type != "PLTE" && type != "IDAT" && type != "IEND")
    throw Error("the PNG image needs a chunk, {}, that is not part of the standard; save it again as an ordinary PNG",
                in_quotes(type));
  return chunk;
}

/// Makes a file of those chunks that have data, followed by the closing chunk.
Buffer join_png_chunks(const std::vector<PngChunk>& chunks) {
  constexpr std::size_t kFraming = 12;
  std::size_t size = kPngSignature.size() + kFraming;
  for (const PngChunk& chunk : chunks) size += chunk.data.empty() ? 0 : kFraming + chunk.data.size();
  Buffer file(size);
  std::uint8_t* out = file.data();
  const auto put = [&](ByteSpan bytes) { out = std::copy(bytes.begin(), bytes.end(), out); };
  const auto put_number = [&](std::size_t number) {
    Bytes bytes;
    append_number(bytes, static_cast<std::uint32_t>(number));
    put(bytes);
  };
  const auto put_chunk = [&](const PngChunk& chunk) {
    put_number(chunk.data.size());
    put(bytes_of(chunk.type));
    put(chunk.data);
    put_number(chunk.crc());
  };
  put(bytes_of(kPngSignature));
  for (const PngChunk& chunk : chunks)
    if (!chunk.data.empty()) put_chunk(chunk);
  put_chunk({"IEND", {}});
  return file;
}

Bytes png_header(int width, int height, int channels) {
  Bytes header;
  append_number(header, width);
  append_number(header, height);
  append(header, Bytes{8, channels == 3 ? kPngRgb : kPngRgba, 0, 0, 0});
  return header;
}

/// Decodes a PNG of 8-bit RGB or RGBA that is not interlaced, as nearly all goldens are, in a third of libpng's time,
/// since libpng can inflate only with zlib. Returns nothing for any other PNG, and for one that is irregular or
/// damaged.
std::optional<Image> decode_plain_png(int width, int height, ByteSpan header, const std::vector<ByteSpan>& data) {
  const int channels = header.size() > 9 && header[9] == kPngRgb ? 3 : 4;
  if (!std::ranges::equal(header, png_header(width, height, channels)) || data.empty()) return std::nullopt;
  Bytes joined;
  if (data.size() > 1)
    for (const ByteSpan piece : data) append(joined, piece);
  const ByteSpan stream = data.size() > 1 ? joined : data.front();
  const std::size_t row_size = static_cast<std::size_t>(width) * channels;
  const std::size_t inflated_size = (row_size + 1) * height;
  if (inflated_size > stream.size() * kMaxInflation) return std::nullopt;

  // The rows are inflated into the end of the image's own memory, which spares the page faults of a second buffer. It
  // has spare lines, for one row and all the filter bytes, so that the pixels never catch up with the rows.
  Image image = blank_image(width, height + 2 + height / (4 * width));
  std::uint8_t* const rows = reinterpret_cast<std::uint8_t*>(image.pixels.data() + image.pixels.size()) - inflated_size;
  if (!inflate_zlib_into(stream, {rows, inflated_size})) return std::nullopt;
  const Bytes zeros(row_size);
  const std::uint8_t* above = zeros.data();
  for (int y = 0; y < height; ++y) {
    std::uint8_t* const samples = rows + y * (row_size + 1) + 1;
    const PngFilter filter{samples[-1]};
    if (filter > PngFilter::paeth) return std::nullopt;
    unfilter_row(filter, channels, {samples, row_size}, above);
    load_samples(samples, channels, {&image.at(0, y), static_cast<std::size_t>(width)});
    above = samples;
  }
  image.height = height;
  image.pixels.resize(static_cast<std::size_t>(width) * height);
  return image;
}

}  // namespace

bool is_png(ByteSpan file) { return text_of(file).starts_with(kPngSignature.substr(0, 4)); }

DecodedImage decode_png(ByteSpan file, const DecodeOptions& options) {
  if (!text_of(file).starts_with(kPngSignature))
    throw damaged("the PNG image's signature is wrong, as it is after a copy that converts line ends");
  ByteReader reader(file.subspan(kPngSignature.size()), std::endian::big);
  const PngChunk header = read_png_chunk(reader);
  if (header.type != "IHDR") throw damaged("the PNG image does not start with its header");
  ByteReader size(header.data, std::endian::big);
  const auto width = size.read<std::int32_t>();
  const auto height = size.read<std::int32_t>();
  check_image_size(width, height, options.max_pixels);

  std::string_view note;
  bool is_animated = false;
  bool has_colour_key = false;
  std::vector<ByteSpan> data;
  for (PngChunk chunk = read_png_chunk(reader); chunk.type != "IEND"; chunk = read_png_chunk(reader)) {
    if (chunk.type == "fdAT") is_animated = true;
    if (chunk.type == "tRNS") has_colour_key = true;
    if (chunk.type == "IDAT") data.push_back(chunk.data);
    if (chunk.type == "tEXt" && text_of(chunk.data).starts_with(kPngNotePrefix))
      note = text_of(chunk.data).substr(kPngNotePrefix.size());
  }

  std::optional<Image> plain = has_colour_key ? std::nullopt : decode_plain_png(width, height, header.data, data);
  DecodedImage decoded = plain ? DecodedImage{std::move(*plain)} : decode_with_libpng(file, options.wants_wide_pixels);
  decoded.note = note;
  decoded.is_animated = is_animated;
  return decoded;
}

Buffer encode_png(const Image& image, std::string_view note) {
  const int channels = are_opaque(image.pixels) ? 3 : 4;
  const Bytes header = png_header(image.width, image.height, channels);
  const std::string text = note.empty() ? "" : std::string(kPngNotePrefix).append(note);
  const Buffer stream = compress_png_rows(image, channels);
  return join_png_chunks({{"IHDR", header}, {"tEXt", bytes_of(text)}, {"IDAT", stream}});
}

PngFrame::PngFrame(const Image& image)
    : width(image.width), height(image.height), stream(compress_png_rows(image, 4)) {}

Buffer encode_animated_png(std::span<const PngFrame> frames, int milliseconds_per_frame) {
  std::vector<PngChunk> chunks;
  std::deque<Bytes> contents;
  const auto add = [&](std::string_view type, ByteSpan rest, auto... numbers) {
    Bytes& content = contents.emplace_back();
    (append_number(content, numbers), ...);
    append(content, rest);
    chunks.push_back({type, content});
  };
  const PngFrame& first = frames.front();
  add("IHDR", png_header(first.width, first.height, 4));
  add("acTL", {}, static_cast<int>(frames.size()), 0);
  int sequence = 0;
  for (const PngFrame& frame : frames) {
    invariant(frame.width == first.width && frame.height == first.height, "an animation's frames have one size");
    // After the size come the corner, the time as a fraction, and two zeros by which a frame replaces the one before.
    add("fcTL", {}, sequence++, frame.width, frame.height, 0, 0, static_cast<std::uint16_t>(milliseconds_per_frame),
        std::uint16_t{1000}, std::uint16_t{0});
    if (&frame == &first)
      chunks.push_back({"IDAT", frame.stream});
    else
      add("fdAT", frame.stream, sequence++);
  }
  return join_png_chunks(chunks);
}

}  // namespace softvox
