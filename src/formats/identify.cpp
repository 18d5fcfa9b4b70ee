#include "formats/identify.h"

#include <algorithm>

#include "formats/pnm.h"

namespace softvox {
namespace {

using namespace std::string_view_literals;

struct FileSignature {
  std::string_view start;
  std::string_view description;
};

constexpr FileSignature kFileSignatures[] = {
    {"\x89PNG", "a PNG image"},
    {"GIF8", "a GIF image"},
    {"\xff\xd8\xff", "a JPEG image"},
    {"II*\0"sv, "a TIFF image"},
    {"MM\0*"sv, "a TIFF image"},
    {"P1\n", "a PBM bitmap"},
    {"P4\n", "a PBM bitmap"},
    {"P7\n", "a PAM image"},
    {"PK\3\4", "a zip archive"},
    {"PK\5\6", "an empty zip archive"},
    {"Rar!", "a RAR archive"},
    {"7z\xbc\xaf", "a 7-Zip archive"},
    {"\x1f\x8b", "a gzip file, such as a world"},
    {"VOX ", "a MagicaVoxel model"},
    {"\x40\xaf\xc2\x0f", "an fCraft map (.fcm)"},
    {"version https://git-lfs", "a Git LFS pointer, which `git lfs pull` replaces with the real file"},
    {"<!DOCTYPE html", "a web page, perhaps saved in place of a download"},
    {"<!doctype html", "a web page, perhaps saved in place of a download"},
};

/// A region file has no signature, but its first 4 KiB sector lists where in the file its chunks are.
bool is_region_file(ByteSpan file) {
  constexpr std::size_t kSector = 4096;
  constexpr std::size_t kChunkHeader = 5;  // The length, and how the chunk is compressed.
  if (file.size() < 2 * kSector) return false;
  bool has_chunk = false;
  for (std::size_t entry = 0; entry < kSector; entry += 4) {
    const std::size_t start = (file[entry] << 16 | file[entry + 1] << 8 | file[entry + 2]) * kSector;
    if (start == 0) continue;
    if (start < 2 * kSector || start + kChunkHeader > file.size()) return false;
    has_chunk = true;
  }
  return has_chunk;
}

bool is_plain_text(ByteSpan file) {
  const ByteSpan start = file.first(std::min<std::size_t>(file.size(), 1024));
  return std::ranges::all_of(start, [](std::uint8_t byte) { return byte >= ' ' || (byte >= '\t' && byte <= '\r'); });
}

}  // namespace

std::string_view identify(ByteSpan file) {
  const std::string_view text = text_of(file);
  if (file.empty()) return "an empty file";
  for (const FileSignature& signature : kFileSignatures)
    if (text.starts_with(signature.start)) return signature.description;
  if (is_pnm(file)) return "a PPM or PGM image";
  if (text.starts_with("RIFF") && text.substr(0, 12).ends_with("WEBP")) return "a WebP image";
  if (text.starts_with("BM") && text.substr(0, 10).ends_with("\0\0\0\0"sv)) return "a BMP image";
  if (is_region_file(file)) return "a Minecraft region file (.mca or .mcr)";
  return is_plain_text(file) ? "a text file" : "a file of an unknown kind";
}

}  // namespace softvox
