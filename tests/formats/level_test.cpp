// What all formats of world have in common.
#include "base/random.h"
#include "helpers.h"
#include "image/png.h"
#include "support/worlds.h"

namespace softvox::test {
namespace {

Level decode_bytes(ByteSpan file) { return decode_level(file); }

/// A save must leave the stored tags as they are.
Spawn spawn_read_from(const nbt::Compound& spawn, const Bytes& blocks = yard_blocks(),
                      const WorldSize& size = kYardSize) {
  nbt::Compound tags = cw_tags(blocks, size);
  tags.set("Spawn", spawn);
  const Level level = decode_level(cw_file(tags));
  CHECK(saved_tags(level).child("Spawn") == spawn);
  return level.spawn.value();
}

/// A gzip file of `start`, and then of 1 GiB of zeros in further members.
Bytes gzip_bomb(const Bytes& start) {
  Bytes file = gzipped(start);
  const Bytes zeros = gzipped(Bytes(kMebibyte));
  for (int i = 0; i < 1024; ++i) append(file, zeros);
  return file;
}

Bytes cw_start(const WorldSize& size, int claimed_bytes, std::string_view array = "BlockArray") {
  Bytes start = cw_file({{"X", i16(size.x)}, {"Y", i16(size.y)}, {"Z", i16(size.z)}});
  start.pop_back();
  return big_endian(start, i8(7), java_text(array), claimed_bytes);
}

TEST_CASE("Each format is recognised by content, compressed or not, and survives a save") {
  const ScratchFolder folder;
  for (const auto& file : small_world_files()) {
    CAPTURE(file.first);
    write_file(folder / "world.txt", gzipped(file.second));
    const Level level = load_level(folder / "world.txt");
    CHECK(file.first.starts_with(level.format + "/"));
    check_same_level(decode_level(file.second), level);
    save_level(folder / "saved.cw", level);
    check_same_level(load_level(folder / "saved.cw"), level);
  }
}

TEST_CASE("A world's extension is known in either case") {
  for (const char* name : {"a.cw", "b/a.MINE", "a.mcf"}) CHECK(has_world_extension(name));
  for (const char* name : {"cw", "a.cw.png", "a."}) CHECK_FALSE(has_world_extension(name));
}

TEST_CASE("Cut worlds are refused, and changed ones never crash") {
  for (const auto& file : small_world_files()) {
    CAPTURE(file.first);
    CHECK(accepted_cuts(decode_bytes, gzipped(file.second)) == 0);
    // That format's custom section may be missing, or end between chunks.
    CHECK(accepted_cuts(decode_bytes, file.second) == (file.first == "lvl/custom" ? 2 : 0));
    CHECK(refused_mutations(decode_bytes, file.second, 300) > 0);
    CHECK(refused_mutations(decode_bytes, gzipped(file.second), 100) > 80);
  }
}

TEST_CASE("A gzip file may have several members, and padding at its end") {
  const WorldSize size(64, 20, 64);
  const Bytes content = cw_file(cw_tags(yard_blocks(7, size), size));
  const Bytes file = big_endian(gzipped(ByteSpan(content).first(9)), gzipped(ByteSpan(content).subspan(9)), Bytes(100));
  check_same_level(decode_level(file), decode_level(content));
}

TEST_CASE("A world of many parts, with ids over 255, is saved as one gzip member and read back") {
  Random random(4);
  World world({150, 70, 230});
  for (int count = 0; count < 3000; ++count)
    world.set({random.below(150), random.below(70), random.below(230)}, static_cast<Block>(random.below(400)));
  const Buffer file = encode_level(Level{world});
  const ByteSpan blocks = ByteSpan(file).subspan(10, file.size() - 18);
  CHECK(inflate_all(blocks, Wrapper::none, 8 * kMebibyte).value().size() >
        2 * static_cast<std::size_t>(cell_count(world.size())));
  const Level level = decode_level(file);
  check_same_level(level, decode_level(inflate_all(file, Wrapper::gzip, 8 * kMebibyte).value()));
  CHECK(same_blocks(level.world, world));
  for (const std::size_t lost : {std::size_t{1}, std::size_t{9}, file.size() / 4, file.size() * 3 / 4})
    CHECK(contains(refusal_of_level(copy_of(ByteSpan(file).first(file.size() - lost))), "cut short"));
  Bytes changed = copy_of(file);
  changed[changed.size() - 6] ^= 1;
  CHECK(contains(refusal_of_level(changed), "damaged"));
}

TEST_CASE("A large array that is inflated in parts gives the same world as one that is held whole") {
  const WorldSize size(90, 37, 110);
  Random random(9);
  const auto noise = [&] {
    Bytes blocks(cell_count(size));
    for (std::uint8_t& block : blocks) block = static_cast<std::uint8_t>(random.below(50));
    return blocks;
  };
  const auto mclevel = [&](bool size_comes_first) {
    nbt::Compound map{{"Data", noise()}, {"Blocks", noise()}};
    map.entries().insert(size_comes_first ? map.entries().begin() : map.entries().end(),
                         {{"Width", i16(size.x)}, {"Height", i16(size.y)}, {"Length", i16(size.z)}});
    return nbt::write({"MinecraftLevel", {{"Map", map}}});
  };
  const Bytes java_level = java_class("Level", 2, {"Idepth", "Iheight", "Iwidth", "[other", "[blocks"});
  const auto java_array = [&] { return big_endian('u', java_class("[B", 2, {}), size.x * size.y * size.z, noise()); };
  nbt::Compound nested = cw_tags(noise(), size);
  nested.make_child("Metadata").set("Other", nbt::Compound{{"BlockArray", noise()}});

  const std::map<std::string, Bytes> files{
      {"cw with another program's array", cw_file(nested)},
      {"dat 1", big_endian(kDatMagicNumber, i8(1), 0, std::int64_t{0}, i16(size.x), i16(size.z), i16(size.y), noise())},
      {"dat 2", big_endian(kDatMagicNumber, i8(2), 0xACED0005, 's', java_level, size.y, size.z, size.x, java_array(),
                           java_array())},
      {"mclevel with its size first", mclevel(true)},
      {"mclevel with its size last", mclevel(false)},
      {"lvl", lvl_file(yard_blocks(163, size), size, little_endian(i8(0xBD), i8(1), Bytes(4096, 111)))},
      {"mcf", lvl_file(noise(), size, noise())}};
  for (const auto& file : files) {
    CAPTURE(file.first);
    const Level in_parts = decode_level(gzipped(file.second));
    const Level whole = decode_level(file.second);
    check_same_level(in_parts, whole);
    CHECK((in_parts.tags == whole.tags));
    CHECK(contains(refusal_of_level(gzipped(ByteSpan(file.second).first(200'000))), "cut short"));
  }
}

TEST_CASE("Tags after a large block array count, and may replace earlier ones") {
  const WorldSize size(64, 40, 32);
  nbt::Compound tags = cw_tags(yard_blocks(7, size), size);
  if (GENERATE(false, true)) {
    tags.entries().push_back({"X", i16(size.z)});
    tags.entries().push_back({"Z", i16(size.x)});
  } else {
    tags.entries().push_back({"BlockArray", yard_blocks(9, size)});
  }
  check_same_level(decode_level(gzipped(cw_file(tags))), decode_level(cw_file(tags)));
}

TEST_CASE("A world's size may come after much else") {
  nbt::Compound tags = cw_tags();
  tags.entries().insert(tags.entries().begin(), {"Thumbnail", Bytes(kMebibyte)});
  CHECK(decode_level(gzipped(cw_file(tags))).world.size() == kYardSize);
}

TEST_CASE("Bombs and false sizes are refused") {
  CHECK(contains(refusal_of_level(gzip_bomb({})), "no world in it"));
  CHECK(contains(refusal_of_level(gzip_bomb(cw_start({16, 16, 16}, 1 << 30))), "16x16x16 but has 1073741824 blocks"));
  CHECK(contains(refusal_of_level(gzip_bomb(cw_start({2048, 2048, 2048}, 0))), "at most 1073741824 cells"));
  CHECK(contains(refusal_of_level(gzip_bomb(lvl_file())), "64 MiB beyond its blocks"));
  CHECK(contains(refusal_of_level(gzip_bomb(cw_start(WorldSize(1024), 1 << 30, "Junk"))), "64 MiB beyond its blocks"));
  CHECK(contains(refusal_of_level(gzipped(cw_start(WorldSize(1024), 1 << 30))), "cut short"));
  CHECK(contains(refusal_of_level(lvl_file({}, {8193, 1, 1})), "from 1 to 8192"));
  CHECK(decode_level(gzipped(lvl_file(Bytes(8192), {8192, 1, 1}))).world.size().x == 8192);

  Bytes lying = gzipped(cw_file(cw_tags()));
  lying.back() = 0x7F;
  CHECK(contains(refusal_of_level(lying), "damaged"));
}

TEST_CASE("Files that we do not read are told for what they are") {
  const auto of_nbt = [](const nbt::Document& document) { return refusal_of_level(gzipped(nbt::write(document))); };
  CHECK(contains(of_nbt({"", {{"Data", nbt::Compound{{"LevelName", std::string("World")}}}}}),
                 "modern Minecraft level.dat"));
  CHECK(contains(of_nbt({"Schematic", {{"Blocks", Bytes(100000)}}}), "(.schematic)"));
  CHECK(contains(of_nbt({"Schematic", {{"Version", 2}, {"BlockData", Bytes(1)}}}), "(.schem)"));
  CHECK(contains(of_nbt({"", {{"Schematic", nbt::Compound{{"Version", 3}}}}}), "(.schem)"));
  CHECK(contains(of_nbt({"", {{"Score", 1}}}), "NBT data"));
  CHECK(contains(refusal_of_level(big_endian(0x201, Bytes(3 * 4096 - 4))), "region file"));
  CHECK(contains(refusal_of_level(little_endian(10, 900, i8(10), i16(0), i8(8))), "Bedrock"));
  CHECK(contains(refusal_of_level(copy_of(encode_png(Image(1, 1)))), "a PNG image"));
  CHECK(contains(refusal_of_level(big_endian("\nsize = 1\n")), "a text file"));
  const ScratchFolder folder;
  CHECK(contains(error_of([&] { load_level(folder.write("a.cw", "")); }), "a.cw: this is an empty file; give a world"));
}

TEST_CASE("A spawn is kept with its angles, even over nothing, in a block or outside the world") {
  CHECK(spawn_read_from(cw_spawn(2, 3, 6, 192, 32)) == Spawn{{2.5, 3, 6.5}, 270, 45});
  CHECK(spawn_read_from(cw_spawn(2, 1, 6, 0, 127)).pitch == 90);
  CHECK(spawn_read_from(cw_spawn(0, 3, 0), Bytes(cell_count(kYardSize))).feet == Point(0.5, 3, 0.5));
  CHECK(spawn_read_from(cw_spawn(2, 0, 2)).feet == Point(2.5, 0, 2.5));
  CHECK(spawn_read_from(cw_spawn(-1, 1, 7)).feet == Point(-0.5, 1, 7.5));
}

TEST_CASE("A spawn in 32nds of a block is told by lying far outside the world") {
  CHECK(spawn_read_from(cw_spawn(2 * 32 + 16, 3 * 32, 6 * 32)).feet == Point(2.5, 3, 6.5));
  const WorldSize size(2000, 4, 4);
  CHECK(spawn_read_from(cw_spawn(1500 * 32, 64, 32), yard_blocks(0, size), size).feet == Point(1500.5, 2, 1.5));
}

TEST_CASE("If a file says nothing of it, a sea is drawn only where the world's edge holds it back") {
  const auto surroundings = [](const Bytes& blocks) {
    return decode_level(cw_file(cw_tags(blocks))).world.environment().surroundings;
  };
  CHECK(surroundings(yard_blocks()) == Surroundings::sky);
  CHECK(surroundings(Bytes(cell_count(kYardSize), id_of(Block::water))) == Surroundings::sea);
}

}  // namespace
}  // namespace softvox::test
