// The two ways to go through a packet's fields: one appends them to bytes, and the other fills them from bytes. They
// have the same functions, so that layouts.h can describe each packet once for both. Only codec.cpp includes this.
#pragma once

#include "encoding/byte_io.h"
#include "net/protocol/extensions.h"
#include "net/protocol/text.h"

namespace softvox::net {

class WireWriter {
 public:
  /// How a layout sees a packet, or a part of one.
  template <class Value>
  using Field = const Value;

  WireWriter(Bytes& out, const Extensions& agreed) : extensions(agreed), out_(out) {}

  /// A field that is stored as a big-endian `Number`.
  template <class Number, class Value>
  void number(const Value& value) {
    append_number(out_, static_cast<Number>(value));
  }

  void text(std::string_view value, std::size_t length = kTextLength) {
    append_text(out_, value, length, extensions.has(Extension::full_cp437));
  }

  /// Exactly `length` bytes, of which the value is the start.
  void padded(const Bytes& value, std::size_t length) {
    append(out_, value);
    out_.resize(out_.size() + length - value.size());
  }

  /// A field that is stored in another form. `lay_out` describes that form, `encode(value)` gives it, and
  /// `decode(stored, value)` sets the field from it.
  template <class Value>
  void converted(const Value& value, const auto& lay_out, const auto& encode, const auto& /*decode*/) {
    const auto stored = encode(value);
    lay_out(stored);
  }

  const Extensions& extensions;

 private:
  Bytes& out_;
};

class WireReader {
 public:
  template <class Value>
  using Field = Value;

  /// `body` is a whole packet without its id.
  WireReader(ByteSpan body, const Extensions& agreed) : extensions(agreed), in_(body, std::endian::big) {}

  template <class Number, class Value>
  void number(Value& value) {
    value = static_cast<Value>(in_.read<Number>());  // NOLINT(bugprone-signed-char-misuse): they are numbers.
  }

  void text(std::string& value, std::size_t length = kTextLength) { value = decode_text(in_.take(length)); }

  void padded(Bytes& value, std::size_t length) {
    const ByteSpan bytes = in_.take(length);
    std::copy_n(bytes.begin(), value.size(), value.begin());
  }

  template <class Value>
  void converted(Value& value, const auto& lay_out, const auto& encode, const auto& decode) {
    decltype(encode(value)) stored{};
    lay_out(stored);
    decode(stored, value);
  }

  const Extensions& extensions;

 private:
  ByteReader in_;
};

/// A `Value` as `Wire` sees it: constant for writing, and not for reading.
template <class Wire, class Value>
using Field = typename Wire::template Field<Value>;

/// Starts the function that takes `wire` through the fields of `packet`, for either kind of wire.
#define SOFTVOX_LAYOUT(Packet) \
  template <class Wire>        \
  void lay_out([[maybe_unused]] Wire& wire, [[maybe_unused]] Field<Wire, Packet>& packet)

// The kinds of field that many packets have.

template <class Number>
void number(auto& wire, auto&... values) {
  (wire.template number<Number>(values), ...);
}

void byte(auto& wire, auto&... values) { number<std::uint8_t>(wire, values...); }

/// One byte, or two if the extension is agreed.
void widened_by(Extension extension, auto& wire, auto& value) {
  if (wire.extensions.has(extension))
    number<std::uint16_t>(wire, value);
  else
    byte(wire, value);
}

void block_id(auto& wire, auto& block) { widened_by(Extension::extended_blocks, wire, block); }

template <class Number>
void triple(auto& wire, auto& vector) {
  for (int axis = 0; axis < 3; ++axis) number<Number>(wire, vector[axis]);
}

/// A field that is stored as one `Number` of another meaning. `encode` and `decode` are as for converted().
template <class Number>
void coded(auto& wire, auto& value, const auto& encode, const auto& decode) {
  wire.converted(
      value, [&](auto& stored) { number<Number>(wire, stored); },
      [&](const auto& field) { return static_cast<Number>(encode(field)); }, decode);
}

/// A flag that is stored as the byte `yes` or the byte `no`. Any other byte means no.
void flag(auto& wire, auto& value, std::uint8_t yes, std::uint8_t no) {
  coded<std::uint8_t>(
      wire, value, [=](bool set) { return set ? yes : no; },
      [=](std::uint8_t stored, bool& set) { set = stored == yes; });
}

}  // namespace softvox::net
