// Named Binary Tag: the big-endian tree that ClassicWorld and Indev files are made of.
#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/text.h"
#include "os/buffer.h"

namespace softvox::nbt {

/// Deeper and larger trees are refused, by the reader and the writer alike. An array is one tag.
inline constexpr int kMaxDepth = 512;
inline constexpr std::size_t kMaxTags = std::size_t{1} << 20;

/// The reader copies no more than this in arrays and strings.
inline constexpr std::size_t kMaxCopiedBytes = 64 * kMebibyte;

struct Tag;
struct Entry;

/// Tags of one type.
struct List {
  std::vector<Tag> items;
  std::uint8_t type_if_empty = 0;

  bool operator==(const List&) const;
};

/// Named tags, in their file's order. Names match in either letter case, as they do in ClassiCube. If two tags have the
/// same name, the last one counts.
class Compound {
 public:
  Compound() = default;
  Compound(std::initializer_list<Entry> entries);

  std::vector<Entry>& entries() { return entries_; }
  const std::vector<Entry>& entries() const { return entries_; }

  const Tag* find(std::string_view name) const;

  /// Returns null if the tag is missing or of another type.
  template <class Value>
  const Value* get(std::string_view name) const;

  /// These return nothing if the tag is missing or of another kind. integer() takes any width, real() takes any number,
  /// and bytes() takes an owned or a borrowed byte array.
  std::optional<std::int64_t> integer(std::string_view name) const;
  std::optional<double> real(std::string_view name) const;
  std::optional<ByteSpan> bytes(std::string_view name) const;

  /// The compound of that name, or an empty one.
  const Compound& child(std::string_view name) const;

  /// The compound of that name, which is made if it is missing. The reference lasts until this compound next changes.
  Compound& make_child(std::string_view name);

  /// Adds a tag, or replaces one in its place.
  void set(std::string_view name, Tag tag);
  void erase(std::string_view name);

  /// Replaces every BorrowedBytes in the tree with a copy.
  void own_bytes();

  bool operator==(const Compound&) const;

 private:
  std::vector<Entry> entries_;
};

/// A byte array that still lies in the bytes that were read.
struct BorrowedBytes {
  ByteSpan bytes;

  bool operator==(const BorrowedBytes& other) const { return text_of(bytes) == text_of(other.bytes); }
};

struct Tag {
  /// The alternatives are in the order of NBT's type numbers, from 1. Strings are left in their file's encoding.
  using Value = std::variant<std::int8_t, std::int16_t, std::int32_t, std::int64_t, float, double, Bytes, std::string,
                             List, Compound, std::vector<std::int32_t>, std::vector<std::int64_t>, BorrowedBytes>;
  Value value;

  /// Implicit, so that a tree can be written as `Compound{{"Tick", std::int64_t{7}}, {"Speed", 0.5}}`.
  template <class Content>
  requires(!std::same_as<Content, Tag>) Tag(Content content) : value(std::move(content)) {}

  template <class Content>
  const Content* get() const {
    return std::get_if<Content>(&value);
  }
  std::optional<std::int64_t> integer() const;
  std::optional<double> real() const;

  bool operator==(const Tag&) const;
};

struct Entry {
  std::string name;
  Tag tag;

  bool operator==(const Entry&) const = default;
};

template <class Value>
const Value* Compound::get(std::string_view name) const {
  const Tag* const tag = find(name);
  return tag ? tag->get<Value>() : nullptr;
}

struct Document {
  std::string name;
  Compound root;

  bool operator==(const Document&) const = default;
};

/// Reads uncompressed NBT, or throws an Error. Byte arrays whose names are in `borrow` point into `bytes`; all else is
/// copied.
Document read(ByteSpan bytes, std::initializer_list<std::string_view> borrow = {});

/// What the first bytes of a document hold, up to their end or the first fault. It is empty if they are not NBT.
struct Head {
  Document document;                 ///< The tags so far. Byte arrays are borrowed.
  std::uint64_t cut_array_size = 0;  ///< The whole size of the byte array that the bytes end in, if any.
  std::string cut_array_name;        ///< That array's name.
  std::size_t cut_array_part = 0;    ///< How many of its bytes there are.
};
Head read_head(ByteSpan first_bytes);

/// Throws an Error for a tree that read() would refuse.
Bytes write(const Document& document);

/// The bytes that come before the content of a byte array in a compound. With them, a caller can write a large array
/// without first copying it into a tree.
Bytes write_array_start(std::string_view name, std::size_t size);

}  // namespace softvox::nbt
