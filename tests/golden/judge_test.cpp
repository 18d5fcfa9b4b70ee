#include "golden/judge.h"

#include "base/version.h"
#include "image/image_file.h"
#include "image/png_seal.h"
#include "support/files.h"

namespace softvox::test {

TEST_CASE("A picture is judged against a golden, which only an update writes") {
  const ScratchFolder folder;
  const Golden golden{folder / "new/a.png"};
  const Golden update{golden.file, {}, true};
  Image picture(8, 4, make_pixel(1, 2, 3));
  CHECK(judge_picture(picture, golden).verdict == Verdict::missing);
  CHECK(judge_picture(picture, update).verdict == Verdict::created);
  CHECK(judge_picture(picture, update).verdict == Verdict::passed);
  picture.at(2, 1) += 2;
  CHECK(judge_picture(picture, golden).verdict == Verdict::differs);
  CHECK(judge_picture(picture, {golden.file, {.channel = 2}}).verdict == Verdict::passed);
  CHECK(judge_picture(Image(4, 8), golden).message ==
        "the sizes differ: the golden is 8x4, and the new picture is 4x8");
  CHECK(judge_picture(picture, update).verdict == Verdict::updated);
  CHECK(judge_picture(picture, golden).verdict == Verdict::passed);
}

TEST_CASE("A golden's seal never hides a change to the file") {
  const ScratchFolder folder;
  const Image picture(8, 4, make_pixel(1, 2, 3));
  const Judgement created = judge_picture(picture, {folder / "a.png", {}, true});
  const std::string file = content_of(folder / "a.png");
  const std::string sealed_as = fmt::format("{}render_version={}", created.hash, kRenderVersion);
  REQUIRE(is_sealed_png_of(bytes_of(file), sealed_as));
  for (std::size_t at = 0; at < file.size(); ++at) {
    std::string changed = file;
    changed[at] ^= 1;
    CHECK_FALSE(is_sealed_png_of(bytes_of(changed), sealed_as));
  }

  // An editor changes the pixels, and keeps the seal.
  const auto verdict_with_seal = [&](const Image& edited) {
    const std::string other(text_of(encode_image(edited, ImageFormat::png)));
    const std::string kept = other.substr(0, other.size() - 12) + file.substr(file.find("svSL") - 4);
    return judge_picture(picture, {folder.write("b.png", kept)}).verdict;
  };
  CHECK(verdict_with_seal(Image(8, 4, make_pixel(1, 2, 4))) == Verdict::differs);
  CHECK(verdict_with_seal(picture) == Verdict::passed);
}

TEST_CASE("An update never replaces a world with a picture") {
  const ScratchFolder folder;
  save_level(folder / "world.png", Level{World({2, 2, 2})}, Durability::cached);
  CHECK(contains(error_of([&] { judge_picture(Image(1, 1), {folder / "world.png", {}, true}); }), "replace a world"));
}

TEST_CASE("Scattered pixels are clusters of their own, until there are too many") {
  Image difference(1920, 1080);
  for (const glm::ivec2 pixel : {glm::ivec2(1919, 0), {5, 700}, {900, 500}, {903, 502}, {0, 1079}})
    difference.at(pixel.x, pixel.y) = kDifferingMark;
  difference.at(300, 300) = kToleratedMark;
  const std::vector<Cluster> clusters = find_clusters(difference);
  REQUIRE(clusters.size() == 4);
  CHECK(clusters[0].bounds == PixelBounds{1919, 0, 1, 1});
  CHECK(clusters[1].bounds == PixelBounds{900, 500, 4, 3});
  CHECK(clusters[1].pixel_count == 2);

  Image many(400, 400);
  for (int at = 0; at < 400; ++at) many.at(at % 20 * 20, at / 20 * 20) = kDifferingMark;
  std::int64_t pixels = 0;
  for (const Cluster& cluster : find_clusters(many)) pixels += cluster.pixel_count;
  CHECK(find_clusters(many).size() <= kMaxClusters);
  CHECK(pixels == 400);
}

}  // namespace softvox::test
