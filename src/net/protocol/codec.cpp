#include "net/protocol/codec.h"

#include "base/version.h"
#include "net/protocol/layouts.h"

namespace softvox::net {
namespace {

/// A packet of an extension that we lack, with its size including the id.
struct ForeignPacket {
  std::uint8_t id;
  std::uint16_t size;
};

constexpr std::array<ForeignPacket, 14> kForeignPackets{{
    {0x15, 134},  // TextHotKey
    {0x1A, 86},   // SelectionCuboid
    {0x1B, 2},    // SelectionCuboid
    {0x1F, 2},    // EnvWeatherType
    {0x2A, 7},    // EntityProperty
    {0x2F, 16},   // VelocityControl
    {0x30, 36},   // CustomParticles
    {0x31, 26},   // CustomParticles
    {0x35, 66},   // PluginMessages
    {0x37, 3},    // LightingMode
    {0x38, 10},   // CinematicGui
    {0x39, 5},    // NotifyAction
    {0x3A, 9},    // NotifyAction
    {0x3B, 2},    // ToggleBlockList
}};

template <class Packet>
void write_packet(Bytes& out, const Packet& any, const Extensions& agreed) {
  std::visit(
      [&]<class Kind>(const Kind& packet) {
        if constexpr (std::is_same_v<Kind, Skipped>) {
          abort_on_broken_invariant("a skipped packet is not written");
        } else {
          out.push_back(Kind::kId);
          WireWriter wire(out, agreed);
          lay_out(wire, packet);
        }
      },
      any);
}

/// Makes `packet` one of the kind that has this id, with its fields at their defaults, or Skipped if no kind has it.
template <class... Kinds>
void choose_kind(std::variant<Skipped, Kinds...>& packet, std::uint8_t id) {
  if (!((id == Kinds::kId && (packet.template emplace<Kinds>(), true)) || ...)) packet = Skipped{id};
}

/// A kind's size depends only on the extensions, so it is found by writing a packet of that kind.
template <class Packet>
std::uint16_t size_of_kind(std::uint8_t id, const Extensions& agreed) {
  Packet packet;
  choose_kind(packet, id);
  if (std::holds_alternative<Skipped>(packet)) {
    const auto* const foreign = std::ranges::find(kForeignPackets, id, &ForeignPacket::id);
    if (foreign == kForeignPackets.end()) throw Error("a packet has the unknown id {:#04x}", id);
    return foreign->size;
  }
  Bytes bytes;
  write_packet(bytes, packet, agreed);
  return static_cast<std::uint16_t>(bytes.size());
}

}  // namespace

void write_to_client(Bytes& out, const ServerPacket& packet, const Extensions& agreed) {
  write_packet(out, packet, agreed);
}

void write_to_server(Bytes& out, const ClientPacket& packet, const Extensions& agreed) {
  write_packet(out, packet, agreed);
}

void write_extension_list(Bytes& out, const Extensions& extensions) {
  Bytes entries;
  std::uint16_t count = 0;
  for (int i = 0; i < kExtensionCount; ++i) {
    const auto extension = static_cast<Extension>(i);
    if (!extensions.has(extension)) continue;
    write_to_server(entries, ExtEntry{std::string(name_of(extension)), extensions.version(extension)}, {});
    ++count;
  }
  write_to_server(out, ExtInfo{fmt::format("softvox {}", version()), count}, {});
  append(out, entries);
}

template <class Packet>
void PacketReader<Packet>::feed(ByteSpan bytes) {
  bytes_.erase(bytes_.begin(), bytes_.begin() + static_cast<std::ptrdiff_t>(std::exchange(used_, 0)));
  append(bytes_, bytes);
}

template <class Packet>
std::optional<Packet> PacketReader<Packet>::next(const Extensions& agreed) {
  if (waiting() == 0) return std::nullopt;
  if (std::exchange(measured_for_, agreed) != agreed) sizes_ = {};
  const std::uint8_t id = bytes_[used_];
  std::uint16_t& size = sizes_[id];
  if (size == 0) size = size_of_kind<Packet>(id, agreed);
  if (waiting() < size) return std::nullopt;

  std::optional<Packet> any(std::in_place);
  choose_kind(*any, id);
  WireReader wire(ByteSpan(bytes_).subspan(used_ + 1, size - 1), agreed);
  std::visit(
      [&]<class Kind>(Kind& packet) {
        if constexpr (!std::is_same_v<Kind, Skipped>) lay_out(wire, packet);
      },
      *any);
  used_ += size;
  return any;
}

template class PacketReader<ServerPacket>;
template class PacketReader<ClientPacket>;

}  // namespace softvox::net
