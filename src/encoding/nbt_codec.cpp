// NBT trees to and from bytes.
#include <limits>

#include "encoding/byte_io.h"
#include "encoding/nbt.h"

namespace softvox::nbt {
namespace {

enum class Type : std::uint8_t { end, i8, i16, i32, i64, f32, f64, bytes, string, list, compound, ints, longs };

Type type_of(const Tag& tag) {
  return tag.get<BorrowedBytes>() ? Type::bytes : static_cast<Type>(tag.value.index() + 1);
}

/// Holds reading and writing to the same limits, so that whatever is saved can be loaded.
class Budget {
 public:
  void spend_tag(int depth) {
    if (depth > kMaxDepth) throw beyond_limits("the NBT tags are nested over the limit of {} deep", kMaxDepth);
    if (++tags_ > kMaxTags) throw beyond_limits("the NBT data is over the limit of {} tags", kMaxTags);
  }

 private:
  std::size_t tags_ = 0;
};

/// Fills the tree in place, so that what was read before a CutShort is there to see.
class Reader {
 public:
  /// Borrows the named byte arrays, or all of them.
  Reader(ByteSpan bytes, std::optional<std::span<const std::string_view>> borrow)
      : in_(bytes, std::endian::big), borrow_(borrow) {}

  void read_into(Head& head) {
    head_ = &head;
    if (in_.read<Type>() != Type::compound) throw damaged("the NBT data does not start with a compound");
    head.document.name = in_.text<std::uint16_t>();
    read_entries(head.document.root, 1);
  }

 private:
  ByteSpan to_copy(ByteSpan bytes) {
    copied_ += bytes.size();
    if (copied_ > kMaxCopiedBytes)
      throw beyond_limits("the NBT tags are over the limit of {} MiB", kMaxCopiedBytes / kMebibyte);
    return bytes;
  }

  std::string_view read_text() { return text_of(to_copy(in_.take(in_.read<std::uint16_t>()))); }

  void read_entries(Compound& compound, int depth) {
    for (Type type = in_.read<Type>(); type != Type::end; type = in_.read<Type>()) {
      const std::string_view name = read_text();
      compound.entries().push_back({std::string(name), Compound()});
      read_value(type, name, compound.entries().back().tag.value, depth);
    }
  }

  void read_items(List& list, int depth) {
    const Type type = in_.read<Type>();
    const auto count = in_.read<std::int32_t>();  // A negative count is an empty list.
    if (count <= 0) list.type_if_empty = static_cast<std::uint8_t>(type);
    for (int i = 0; i < count; ++i) read_value(type, {}, list.items.emplace_back(Compound()).value, depth);
  }

  void read_bytes(std::string_view name, Tag::Value& value) {
    const auto size = in_.read<std::uint32_t>();
    if (size > in_.rest().size()) {
      head_->cut_array_name = name;
      head_->cut_array_size = size;
      head_->cut_array_part = in_.rest().size();
    }
    const ByteSpan bytes = in_.take(size);
    if (!borrow_ ||
        std::ranges::any_of(*borrow_, [&](std::string_view wanted) { return same_ignoring_case(name, wanted); }))
      value = BorrowedBytes{bytes};
    else
      append(value.emplace<Bytes>(), to_copy(bytes));
  }

  template <class Number>
  std::vector<Number> read_array() {
    const std::uint64_t count = in_.read<std::uint32_t>();
    ByteReader content(to_copy(in_.take(count * sizeof(Number))), std::endian::big);
    std::vector<Number> numbers(count);
    for (Number& number : numbers) number = content.read<Number>();
    return numbers;
  }

  void read_value(Type type, std::string_view name, Tag::Value& value, int depth) {
    budget_.spend_tag(depth);
    // clang-format off
    switch (type) {
      case Type::i8: value = in_.read<std::int8_t>(); return;
      case Type::i16: value = in_.read<std::int16_t>(); return;
      case Type::i32: value = in_.read<std::int32_t>(); return;
      case Type::i64: value = in_.read<std::int64_t>(); return;
      case Type::f32: value = in_.read<float>(); return;
      case Type::f64: value = in_.read<double>(); return;
      case Type::bytes: read_bytes(name, value); return;
      case Type::string: value = std::string(read_text()); return;
      case Type::list: read_items(value.emplace<List>(), depth + 1); return;
      case Type::compound: read_entries(value.emplace<Compound>(), depth + 1); return;
      case Type::ints: value = read_array<std::int32_t>(); return;
      case Type::longs: value = read_array<std::int64_t>(); return;
      default: throw damaged("an NBT tag has the unknown type {}", static_cast<int>(type));
    }
    // clang-format on
  }

  ByteReader in_;
  std::optional<std::span<const std::string_view>> borrow_;
  Budget budget_;
  std::size_t copied_ = 0;
  Head* head_ = nullptr;
};

class Writer {
 public:
  Bytes finish() { return std::move(out_); }

  void put_start(Type type, std::string_view name) {
    append_number(out_, type);
    put_text(name);
  }

  template <class Length = std::int32_t>
  void put_length(std::size_t length) {
    constexpr std::size_t kLongest = std::numeric_limits<Length>::max();
    if (length > kLongest) throw beyond_limits("an NBT tag is {} long, over the limit of {}", length, kLongest);
    append_number(out_, static_cast<Length>(length));
  }

  void put(const Compound& compound, int depth) {
    for (const Entry& entry : compound.entries()) {
      put_start(type_of(entry.tag), entry.name);
      put_value(entry.tag, depth + 1);
    }
    append_number(out_, Type::end);
  }

 private:
  void put_value(const Tag& tag, int depth) {
    budget_.spend_tag(depth);
    std::visit([&](const auto& value) { this->put(value, depth); }, tag.value);
  }

  void put_text(std::string_view text) {
    put_length<std::uint16_t>(text.size());
    append(out_, bytes_of(text));
  }

  void put(const List& list, int depth) {
    const Type type = list.items.empty() ? static_cast<Type>(list.type_if_empty) : type_of(list.items[0]);
    append_number(out_, type);
    put_length(list.items.size());
    for (const Tag& item : list.items) {
      invariant(type_of(item) == type, "an NBT list holds tags of one type");
      put_value(item, depth + 1);
    }
  }

  void put(const std::string& text, int /*depth*/) { put_text(text); }
  void put(const Bytes& bytes, int depth) { put(BorrowedBytes{bytes}, depth); }

  void put(const BorrowedBytes& array, int /*depth*/) {
    put_length(array.bytes.size());
    append(out_, array.bytes);
  }

  template <class Number>
  void put(const std::vector<Number>& numbers, int /*depth*/) {
    put_length(numbers.size());
    for (const Number number : numbers) append_number(out_, number);
  }

  template <class Number>
  void put(Number number, int /*depth*/) {
    append_number(out_, number);
  }

  Bytes out_;
  Budget budget_;
};

}  // namespace

Document read(ByteSpan bytes, std::initializer_list<std::string_view> borrow) {
  Head head;
  Reader(bytes, std::span(borrow)).read_into(head);
  return std::move(head.document);
}

Head read_head(ByteSpan first_bytes) {
  Head head;
  try {
    Reader(first_bytes, std::nullopt).read_into(head);
  } catch (const Error&) {
    return head;
  }
  return head;
}

Bytes write(const Document& document) {
  Writer writer;
  writer.put_start(Type::compound, document.name);
  writer.put(document.root, 0);
  return writer.finish();
}

Bytes write_array_start(std::string_view name, std::size_t size) {
  Writer writer;
  writer.put_start(Type::bytes, name);
  writer.put_length(size);
  return writer.finish();
}

}  // namespace softvox::nbt
