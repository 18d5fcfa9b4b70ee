#pragma once

#include "base/random.h"
#include "fixtures.h"
#include "formats/compression.h"
#include "formats/level.h"
#include "support/files.h"

namespace softvox::test {

inline Bytes copy_of(ByteSpan bytes) { return {bytes.begin(), bytes.end()}; }
inline Bytes gzipped(ByteSpan content) { return copy_of(deflate_all(content, Wrapper::gzip, Compression::fastest)); }

inline std::string refusal_of_level(const Bytes& file) {
  return error_of([&] { decode_level(file); });
}

inline Level after_a_save(const Level& level) { return decode_level(encode_level(level)); }

/// The tags in the file that a level is saved as.
inline nbt::Compound saved_tags(const Level& level) {
  return nbt::read(*inflate_all(encode_level(level), Wrapper::gzip, kMebibyte * 256)).root;
}

inline std::vector<Block> blocks_of(const World& world) {
  std::vector<Block> blocks;
  for_each_cell(Cell(0), world.size() - 1, [&](const Cell& cell) { blocks.push_back(world.at(cell)); });
  return blocks;
}

inline void check_same_level(const Level& a, const Level& b) {
  CHECK(a.world.size() == b.world.size());
  CHECK((blocks_of(a.world) == blocks_of(b.world)));
  CHECK(a.world.kinds() == b.world.kinds());
  CHECK(a.world.environment() == b.world.environment());
  CHECK(a.spawn == b.spawn);
  CHECK(a.stand_ins == b.stand_ins);
}

inline Image random_image(Random& random, int width, int height, bool opaque) {
  Image image(width, height);
  for (Pixel& pixel : image.pixels) pixel = static_cast<Pixel>(random.bits()) | (opaque ? make_pixel(0, 0, 0) : 0);
  return image;
}

template <class Decode>
bool is_refused(const Decode& decode, ByteSpan file) {
  try {
    decode(file);
  } catch (const Error&) {
    return true;
  }
  return false;
}

/// How many of the file's proper beginnings are accepted.
template <class Decode>
int accepted_cuts(const Decode& decode, const Bytes& file) {
  int accepted = 0;
  for (std::size_t size = 0; size < file.size(); ++size)
    accepted += !is_refused(decode, copy_of(ByteSpan(file).first(size)));
  return accepted;
}

/// Changes a few bytes, `tries` times over. Any outcome but a value or an Error fails the test.
template <class Decode>
int refused_mutations(const Decode& decode, const Bytes& file, int tries) {
  Random random(file.size());
  int refused = 0;
  for (int i = 0; i < tries; ++i) {
    Bytes mutant = file;
    for (int changes = random.between(1, 3); changes > 0; --changes) {
      const int place = random.below(static_cast<int>(mutant.size()));
      mutant[place] ^= static_cast<std::uint8_t>(random.between(1, 255));
    }
    refused += is_refused(decode, mutant);
  }
  return refused;
}

}  // namespace softvox::test
