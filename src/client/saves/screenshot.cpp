#include "client/saves/screenshot.h"

#include "client/context.h"
#include "image/image_file.h"
#include "os/calendar.h"
#include "scene/name_tags.h"
#include "shot/shot_command.h"

namespace softvox::client {
namespace {

/// The options of the player's present view, without a world.
Shot shot_of_view(Context& context) {
  Shot shot;
  shot.textures = context.style.pack_file;
  shot.look = context.style.look;
  shot.sun = context.style.sun;
  // A terminal's frame is too small to be worth keeping.
  shot.size = context.display.has_text_grid() ? context.settings().window_size : context.display.frame_size();
  shot.camera = camera_of(*context.live, context.display.shows.third_person);
  shot.frame = frame_options_of(context.settings());
  return shot;
}

/// It meshes a copy of the game, since the game's own meshes change while the picture is drawn.
Image draw_screenshot(const SavedGame& saved, const Style& style, const Shot& shot, raster::Isa isa) {
  Stage stage(saved, style);
  stage.remesh_on_sight();
  GameDrawer drawer(isa);
  return stage.draw(drawer, shot);
}

/// Other players and a server's textures are in no saved game, so this draws from the live one, and at once.
Image draw_with_company(Context& context) {
  const Shot shot = shot_of_view(context);
  Stage& stage = context.live->stage();
  stage.remesh_on_sight();
  PlayerView player_view;
  WorldView view =
      player_view.of(*context.live, {.hud = false, .third_person = context.display.shows.third_person}, false);
  player_view.add_company(view, context);

  Image image(shot.size->x, shot.size->y);
  GameDrawer drawer(context.options.isa);
  stage.draw(drawer, view, shot.frame, target_of(image));
  std::vector<raster::Sprite> names;
  hud::Canvas canvas(names, *stage.style().pack, *shot.size);
  if (context.display.shows.hud) draw_name_tags(canvas, view, shot.frame.fov);
  drawer.draw_overlay(names, target_of(image));
  return image;
}

std::string screenshot_name() { return format_local_time(std::time(nullptr), "%Y-%m-%d-%H%M%S"); }

/// No command could draw such a picture again, so no game is saved with it.
void take_screenshot_with_company(Context& context) {
  Messages& messages = context.messages;
  context.jobs.add(
      [&messages, image = draw_with_company(context), folder = context.options.files.screenshots,
       name = screenshot_name()] {
        const FileClaim png = claim_new_file(folder, name, ".png", FileKind::picture);
        save_image(png.file, image);
        return [&messages, file = png.file] { messages.tell("Screenshot: " + file.string()); };
      },
      [&messages](const std::string& message) { messages.alarm(message); });
}

}  // namespace

void take_screenshot(Context& context) {
  if (context.company) return take_screenshot_with_company(context);
  Messages& messages = context.messages;
  context.live->catch_up();
  const Stage& stage = context.live->stage();
  context.jobs.add(
      [&messages, saved = stage.saved(), style = stage.style(), view = shot_of_view(context), isa = context.options.isa,
       folder = context.options.files.screenshots, name = screenshot_name()] {
        const FileClaim png = claim_new_file(folder, name, ".png", FileKind::picture);
        const FileClaim world = claim_new_file(folder, png.file.stem().string(), ".cw", FileKind::world);
        save_image(png.file, draw_screenshot(saved, style, view, isa));
        save_level(world.file, level_from_game(saved), Durability::cached);
        Shot shot = view;
        shot.world.file = world.file;
        return [&messages, file = png.file, command = command_for(shot, "again.png")] {
          messages.tell("Screenshot: " + file.string());
          messages.print_result(command);
        };
      },
      [&messages](const std::string& message) { messages.alarm(message); });
}

}  // namespace softvox::client
