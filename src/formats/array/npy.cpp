// A .npy file is a signature, a version, a Python dictionary as text, and then the elements. The dictionary is read as
// text and never evaluated, and the elements of an array of objects, which are a pickle, are never looked at.
#include "formats/array/npy.h"

#include <fmt/ranges.h>

#include "base/text_lines.h"
#include "encoding/byte_io.h"
#include "encoding/zip_archive.h"
#include "formats/array/array_world.h"

namespace softvox {
namespace {

constexpr std::string_view kNpySignature = "\x93NUMPY";
constexpr int kLatestNpyVersion = 3;

/// The text between the value of a dictionary's key and the end of the dictionary.
std::string_view from_value_of(std::string_view dictionary, std::string_view key) {
  const std::size_t colon = dictionary.find(':', dictionary.find(key));
  const std::size_t value = colon == dictionary.npos ? colon : dictionary.find_first_not_of(' ', colon + 1);
  if (value == dictionary.npos) throw damaged("the array's header has no '{}'", key);
  return dictionary.substr(value);
}

/// What lies between the first character of `text`, such as a quote or a bracket, and the next `closer`.
std::string_view enclosed_up_to(std::string_view text, char closer) { return text.substr(1, text.find(closer, 1) - 1); }

struct NpyHeader {
  std::string_view dictionary;
  std::size_t size = 0;  ///< In bytes, from the start of the file.

  explicit NpyHeader(ByteSpan start) {
    ByteReader reader(start, std::endian::little);
    if (text_of(reader.take(kNpySignature.size())) != kNpySignature) throw damaged("the array has no signature");
    const int version = reader.take(2).front();
    if (version > kLatestNpyVersion)
      throw Error("this is version {} of NumPy's format, and softvox reads up to {}; save it with numpy.save()",
                  version, kLatestNpyVersion);
    dictionary = version == 1 ? reader.text<std::uint16_t>() : reader.text<std::uint32_t>();
    size = start.size() - reader.rest().size();
  }

  std::vector<std::int64_t> shape() const {
    std::vector<std::int64_t> sides;
    for (const std::string_view part : split_at(enclosed_up_to(from_value_of(dictionary, "shape"), ')'), ",")) {
      if (part.empty()) continue;
      const std::optional<std::int64_t> side =
          parse_whole_number(part.substr(0, part.find('L')));  // Python 2 wrote 64L.
      if (!side) throw damaged("the array's shape has the side {}", in_quotes(part));
      sides.push_back(*side);
    }
    return sides;
  }

  ElementType type() const {
    const std::string_view value = from_value_of(dictionary, "descr");
    return parse_element_type(value.starts_with('[') ? "record" : enclosed_up_to(value, value.front()));
  }
};

/// The array that a header describes, without its data. Throws an Error if it cannot be a world.
struct NpyLayout {
  VoxelArray array;
  std::int64_t element_bytes = 0;  ///< Of all the elements together.

  explicit NpyLayout(const NpyHeader& header) : array{nullptr, header.type(), header.shape(), {}} {
    check_voxel_shape(array.shape, array.type);
    const bool first_is_fastest = from_value_of(header.dictionary, "fortran_order").starts_with("True");
    const std::size_t axes = array.shape.size();
    array.strides.resize(axes);
    element_bytes = array.type.bytes;
    for (std::size_t rank = 0; rank < axes; ++rank) {
      const std::size_t axis = first_is_fastest ? rank : axes - 1 - rank;
      array.strides[axis] = element_bytes;
      element_bytes *= array.shape[axis];
    }
  }
};

Level level_of_npy(ByteSpan file, const ImportOptions& options) {
  const NpyHeader header(file);
  NpyLayout layout(header);
  layout.array.data = ByteReader(file.subspan(header.size), std::endian::little).take(layout.element_bytes).data();
  return level_from_array(layout.array, options.array);
}

Level decode_npy(LevelContent& content, const ImportOptions& options) { return level_of_npy(content.bytes(), options); }

/// A zip starts with the header of its first file, which ends in that file's name.
bool is_npz(ByteSpan head) {
  constexpr std::size_t kNameSizeOffset = 26;
  constexpr std::size_t kNameOffset = 30;
  if (!is_zip(head) || head.size() < kNameOffset) return false;
  const std::size_t name_size = head[kNameSizeOffset] | head[kNameSizeOffset + 1] << 8;
  return text_of(head).substr(kNameOffset, name_size).ends_with(".npy");
}

/// People save other things beside their voxels, such as a seed or a height map. Only the number of axes tells.
std::string name_of_voxel_array(const ZipArchive& archive) {
  constexpr std::size_t kMostArrays = 1000;
  std::vector<std::string> names = archive.names();
  if (names.size() == 1) return names.front();
  if (names.size() > kMostArrays)
    throw Error("it holds over {} arrays; save the voxels alone with numpy.save()", kMostArrays);
  std::erase_if(names, [&](const std::string& name) {
    return !name.ends_with(".npy") || NpyHeader(archive.read_start(name, kLevelHeadBytes)).shape().size() < 3;
  });
  if (names.empty()) throw Error("expected an array of shape (X, Y, Z) in it, but each has fewer axes");
  if (names.size() > 1)
    throw Error("it holds several arrays that could be the world: {}; save the one that is alone",
                fmt::join(names, ", "));
  return names.front();
}

Level decode_npz(LevelContent& content, const ImportOptions& options) {
  const ZipArchive archive(content.bytes());
  const std::string name = name_of_voxel_array(archive);
  const Buffer start = archive.read_start(name, kLevelHeadBytes);
  const NpyHeader header(start);
  return level_of_npy(archive.read(name, header.size + NpyLayout(header).element_bytes).value(), options);
}

}  // namespace

const LevelReader kNpyReader{
    "npy", ".npy", [](ByteSpan head) { return text_of(head).starts_with(kNpySignature); },
    [](ByteSpan head) -> std::optional<std::uint64_t> { return NpyLayout(NpyHeader(head)).element_bytes; }, decode_npy};

// An .npz is not worth compressing again, so a gzip of one gets only the room that any file has beside its blocks.
const LevelReader kNpzReader{"npz", ".npz", is_npz, [](ByteSpan) -> std::optional<std::uint64_t> { return 0; },
                             decode_npz};

}  // namespace softvox
