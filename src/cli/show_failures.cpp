#include "cli/show_failures.h"

#include "cli/console.h"
#include "image/image_file.h"
#include "shot/stage_builder.h"
#include "terminal/show.h"

namespace softvox {

// A check keeps no pictures, so these few are drawn again.
void show_failures(const std::vector<ShotResult>& results, std::optional<terminal::Graphics> graphics,
                   raster::Isa isa) {
  constexpr int kMostShown = 10;
  std::optional<terminal::PictureViewer> viewer;
  StageBuilder stages([](const std::string& /*told_already*/) {});
  GameDrawer drawer(isa);
  int count = 0;
  for (const ShotResult& result : results) {
    const SuiteShot& shot = *result.shot;
    if (!result.failed() || result.verdict == Verdict::error || shot.is_of_blocks || ++count > kMostShown) continue;
    if (!viewer) viewer = terminal::PictureViewer::for_standard_output(graphics);
    const Image actual = stages.stage_for(shot.shot)->draw(drawer, shot.shot);
    if (result.verdict == Verdict::differs) {
      const DecodedImage golden = load_image(result.golden);
      print_result(fmt::format("{}: the golden, the new picture, and the difference\n", shot.name));
      print_picture(viewer->show_difference(golden.image, actual, difference_picture(golden, actual, shot.tolerance)));
    } else {
      print_result(fmt::format("{}: the new picture\n", shot.name));
      print_picture(viewer->show(actual));
    }
  }
  if (count > kMostShown)
    print_result(fmt::format("{} more are not shown; choose among them with --filter\n", count - kMostShown));
}

}  // namespace softvox
