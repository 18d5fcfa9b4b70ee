// What real programs sent each other. The recordings are not part of the project: they are in the folder
// classic-protocol, beside the samples.
#include "base/random.h"
#include "net/protocol/codec.h"
#include "support/files.h"

namespace softvox::net {
namespace {

Bytes recording(const std::filesystem::path& samples, const std::string& name) {
  const std::string content = test::content_of(samples / ".." / "classic-protocol" / (name + ".bin"));
  REQUIRE_FALSE(content.empty());
  return {content.begin(), content.end()};
}

/// Keeps those of `extensions` that the list at the start of a stream has too.
template <class Packet>
Extensions also_listed_in(const Bytes& stream, const Extensions& extensions) {
  PacketReader<Packet> reader;
  reader.feed(stream);
  Extensions agreed;
  while (const std::optional<Packet> packet = reader.next({})) {
    if (const auto* const entry = std::get_if<ExtEntry>(&*packet))
      agreed.agree(entry->name, entry->version, extensions);
    else if (!std::holds_alternative<ExtInfo>(*packet) && reader.waiting() + 131 != stream.size())
      break;
  }
  return agreed;
}

/// Feeds a stream in pieces of up to `longest` bytes. Each packet must be written back as the bytes that it came from.
template <class Packet>
int count_packets(const Bytes& stream, const Extensions& agreed, int longest,
                  void (*write)(Bytes&, const Packet&, const Extensions&)) {
  Random random(longest);
  PacketReader<Packet> reader;
  int count = 0;
  std::size_t start = 0;
  for (std::size_t fed = 0; fed < stream.size();) {
    const std::size_t size = std::min<std::size_t>(1 + random.below(longest), stream.size() - fed);
    reader.feed(ByteSpan(stream).subspan(fed, size));
    fed += size;
    for (; const std::optional<Packet> packet = reader.next(agreed); ++count, start = fed - reader.waiting()) {
      // MCGalaxy pads half of a pack's URL with zeros, where we put spaces.
      if (std::holds_alternative<Skipped>(*packet) || stream[start] == SetPackUrl::kId) continue;
      Bytes written;
      write(written, *packet, agreed);
      if (!std::ranges::equal(written, ByteSpan(stream).subspan(start, fed - reader.waiting() - start)))
        FAIL_CHECK("the packet at " << start << " with id " << int{written[0]} << " is written differently");
    }
  }
  CHECK(reader.waiting() == 0);
  return count;
}

TEST_CASE("the recordings decode to their last byte, however they are cut", "[samples]") {
  const auto samples = test::samples_folder();
  if (!samples) return;
  for (const std::string name : {"1-cpe", "2-plain-npm", "3-bad-mppass", "4-cpe-npm"}) {
    const Bytes from_client = recording(*samples, name + ".c2s");
    const Bytes from_server = recording(*samples, name + ".s2c");
    const Extensions agreed =
        also_listed_in<ServerPacket>(from_server, also_listed_in<ClientPacket>(from_client, Extensions::all()));
    for (const int longest : {1, 100, 1 << 20}) {
      CAPTURE(name, longest);
      CHECK(count_packets(from_client, agreed, longest, write_to_server) > 0);
      const int count = count_packets(from_server, agreed, longest, write_to_client);
      CHECK((name == "1-cpe" ? count == 1069 : count > 0));
    }
  }
}

}  // namespace
}  // namespace softvox::net
