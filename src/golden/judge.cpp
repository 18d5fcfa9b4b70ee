#include "golden/judge.h"

#include <array>

#include "base/text_lines.h"
#include "base/version.h"
#include "formats/output_guard.h"
#include "image/hash.h"
#include "image/image_file.h"
#include "image/png_seal.h"

namespace softvox {
namespace {

constexpr std::string_view kVersionNotePrefix = "render_version=";

std::optional<int> render_version_in(std::string_view note) {
  if (!note.starts_with(kVersionNotePrefix)) return std::nullopt;
  const std::optional<std::int64_t> version = parse_whole_number(note.substr(kVersionNotePrefix.size()));
  return version ? std::optional(static_cast<int>(*version)) : std::nullopt;
}

/// Returns what `load` reads from the golden. If that fails, it gives the verdict and returns nothing.
template <class Load>
std::optional<std::invoke_result_t<Load>> read_golden(Judgement& judgement, const Load& load) {
  try {
    return load();
  } catch (const Error& error) {
    std::error_code ignored;
    const bool is_missing =
        std::filesystem::status(judgement.golden, ignored).type() == std::filesystem::file_type::not_found;
    judgement.verdict = is_missing ? Verdict::missing : Verdict::unreadable;
    judgement.message = is_missing ? fmt::format("there is no golden {}", judgement.golden.string()) : error.what();
    return std::nullopt;
  }
}

void rewrite_golden(Judgement& judgement, ByteSpan content, FileKind kind) {
  try {
    OutputGuard().add_output(judgement.golden, kind);
    write_file(judgement.golden, content);
  } catch (const Error& error) {
    throw UnwritableGolden("{}", error.what());
  }
  judgement.verdict = judgement.verdict == Verdict::missing ? Verdict::created : Verdict::updated;
  if (judgement.verdict == Verdict::created) judgement.message = judgement.golden.string();
}

/// If this is false, the golden may still hold the picture. Decoding it then tells, or gives the error.
bool has_seal_of(const std::filesystem::path& golden, const Image& image, std::string_view picture) {
  const std::size_t most_bytes = 2 * image.pixels.size() * sizeof(Pixel) + kMebibyte;
  try {
    return status_of(golden).type == FileType::regular && is_sealed_png_of(read_file(golden, most_bytes), picture);
  } catch (const Error&) {
    return false;
  }
}

bool has_same_size(const Image& first, const Image& second) {
  return first.width == second.width && first.height == second.height;
}

void compare_with_golden(Judgement& judgement, DecodedImage expected, const Image& actual, const Tolerance& tolerance) {
  judgement.difference = compare_images(expected, actual, tolerance);
  judgement.message = describe_difference(expected, actual, *judgement.difference);
  judgement.golden_render_version = render_version_in(expected.note);
  if (judgement.difference->matches) return;

  judgement.verdict = Verdict::differs;
  if (!has_same_size(expected.image, actual))
    judgement.message = fmt::format("the sizes differ: the golden is {}x{}, and the new picture is {}x{}",
                                    expected.image.width, expected.image.height, actual.width, actual.height);
  else if (judgement.golden_render_version.value_or(kRenderVersion) != kRenderVersion)
    judgement.message +=
        fmt::format("; the likely cause is that the golden has render version {} and this softvox has {}",
                    *judgement.golden_render_version, kRenderVersion);
  judgement.pictures.difference = difference_picture(expected, actual, tolerance);
  judgement.pictures.expected = std::move(expected.image);
  judgement.clusters = find_clusters(*judgement.pictures.difference);
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 7> kNames{"passed", "differs", "missing", "unreadable",
                                                   "error",  "created", "updated"};
  return kNames[static_cast<std::size_t>(verdict)];
}

Judgement judge_picture(Image actual, const Golden& golden) {
  const ImageFormat format = required_image_format(golden.file);
  Judgement judgement{.golden = golden.file, .hash = hash_of(actual)};
  const std::string note = fmt::format("{}{}", kVersionNotePrefix, kRenderVersion);
  const std::string picture = judgement.hash + note;
  if (format == ImageFormat::png && has_seal_of(golden.file, actual, picture)) {
    judgement.message = describe_difference(actual, actual, judgement.difference.emplace());
    judgement.golden_render_version = kRenderVersion;
  } else if (std::optional<DecodedImage> expected = read_golden(judgement, [&] { return load_image(golden.file); })) {
    compare_with_golden(judgement, std::move(*expected), actual, golden.tolerance);
  }
  if (judgement.failed() && golden.update) {
    const Buffer file = naming_file(golden.file, [&] { return encode_image(actual, format, note); });
    rewrite_golden(judgement, format == ImageFormat::png ? seal_png(file, picture) : ByteSpan(file), FileKind::golden);
  }
  judgement.pictures.actual = std::move(actual);
  return judgement;
}

Judgement judge_shot(const Stage& stage, GameDrawer& drawer, const Shot& shot, const Golden& golden) {
  Judgement judgement = judge_picture(stage.draw(drawer, shot), golden);
  const JudgedPictures& pictures = judgement.pictures;
  if (!pictures.expected || !has_same_size(*pictures.expected, *pictures.actual)) return judgement;

  const glm::ivec2 size(pictures.actual->width, pictures.actual->height);
  const PicturedWorld world(stage.shown_world(), stage.describe(drawer, shot, size).camera, size);
  for (Cluster& cluster : judgement.clusters) cluster.blocks = world.describe_pixel(cluster.first_pixel);
  judgement.blocks_under = world.under_marks(*pictures.difference);
  judgement.message += "; under them: " + describe_blocks_under(judgement.blocks_under);
  return judgement;
}

Judgement judge_blocks(const World& world, const Golden& golden) {
  if (!has_extension(golden.file, {".cw"})) throw Error("{}: the name must end in .cw", golden.file.string());
  Judgement judgement{.golden = golden.file};
  const Buffer file = naming_file(golden.file, [&] { return encode_level(Level{world}); });
  if (const std::optional<Level> expected = read_golden(judgement, [&] { return load_level(golden.file); })) {
    // A file cannot hold every detail of a definition, so the world is compared as its own golden would be read.
    const BlockDifference& difference =
        judgement.block_difference.emplace(compare_blocks(expected->world, decode_level(file).world));
    judgement.verdict = difference.matches() ? Verdict::passed : Verdict::differs;
    judgement.message = describe_block_difference(difference);
    if (!difference.changes.empty()) judgement.message += "; first at " + describe_change(difference.changes.front());
  }
  if (judgement.failed() && golden.update) rewrite_golden(judgement, file, FileKind::world);
  return judgement;
}

}  // namespace softvox
