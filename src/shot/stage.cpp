#include "shot/stage.h"

#include <utility>

#include "image/samples.h"
#include "shot/frame_pipeline.h"

namespace softvox {

Stage Stage::open(const Shot& shot, const Notify& notify, const Style& previous) {
  const Style style = style_of(shot, notify, previous);  // A bad pack is found before the slower work on the world.
  Stage stage(open_world(shot.world, notify, style.pack.get()), style);
  play_shot(shot, stage.game(), notify);
  stage.remesh_on_sight();
  return stage;
}

void Stage::restyle(Style style) {
  if (style == style_) return;
  scenery_.reset();
  style_ = std::move(style);
}

int Stage::remesh() { return current_scenery().update(shown_world()); }

int Stage::remesh_on_sight() { return current_scenery().mesh_for(shown_world()).update_on_sight(shown_world()); }

int Stage::remesh_nearest(const Point& eye, int most_chunks) {
  return current_scenery().update_nearest(shown_world(), eye, most_chunks);
}

int Stage::stale_chunks() { return current_scenery().mesh_for(shown_world()).stale_chunks(shown_world()); }

/// It also brings the shown world up to date. C++ evaluates a call's object before its arguments, as those above need.
Scenery& Stage::current_scenery() {
  const WorldSize& size = game().world().size();
  if (scenery_ && meshed_size_ == size) {
    if (filtered_) filtered_->follow(saved_);
    return *scenery_;
  }
  scenery_.reset();
  filtered_.reset();
  if (!style_.filter.keeps_all()) filtered_.emplace(saved_, style_.filter);
  meshed_size_ = size;
  default_camera_ = std::make_unique<DefaultCamera>();
  sight_mesher_ = std::make_unique<SightMesher>();
  scenery_ = std::make_unique<Scenery>(shown_world(), style_.pack, style_.look, style_.sun);
  return *scenery_;
}

const Scenery& Stage::scenery() const {
  invariant(scenery_ != nullptr, "a stage is meshed before it is drawn");
  return *scenery_;
}

Aim Stage::aim(GameDrawer& drawer, const Shot& shot, std::optional<glm::ivec2> size) const {
  const DefaultCamera::Draw draw_view = [&](const WorldView& view, const FrameOptions& options, Image& image) {
    draw(drawer, view, options, target_of(image));
  };
  const Pose pose = shot.camera || box_view_of(shot)
                        ? shot.camera.value_or(Pose{})
                        : default_camera_->choose(shot, size.value_or(kDefaultFrameSize), shown(), draw_view);
  return aim_of(shot, shown_world(), pose, size);
}

Viewpoint Stage::viewpoint_of(GameDrawer& drawer, const Shot& shot, const glm::ivec2& size) const {
  const Aim chosen = aim(drawer, shot, size);
  return {.camera = chosen.pose, .highlight = shot.hud, .ortho_scale = chosen.ortho_scale, .fog = chosen.fog};
}

raster::Counters Stage::draw(GameDrawer& drawer, const Viewpoint& viewpoint, const FrameOptions& options,
                             const raster::Target& target) const {
  return draw(drawer, drawer.view_of(shown().game, viewpoint), options, target);
}

raster::Counters Stage::draw(GameDrawer& drawer, const WorldView& view, const FrameOptions& options,
                             const raster::Target& target) const {
  invariant(scenery_ != nullptr, "a stage is meshed before it is drawn");
  return sight_mesher_->draw(*scenery_, shown_world(), drawer, view, options, target);
}

Image Stage::draw(GameDrawer& drawer, const Shot& shot) const {
  const glm::ivec2 size = aim(drawer, shot).size;
  Image image = blank_image(size.x, size.y);
  draw(drawer, shot, target_of(image));
  return image;
}

raster::Counters Stage::draw(GameDrawer& drawer, const Shot& shot, const raster::Target& target) const {
  const raster::Counters counters =
      draw(drawer, viewpoint_of(drawer, shot, {target.width, target.height}), shot.frame, target);
  if (shot.hud) drawer.draw_hud(game(), *style_.pack, target);
  return counters;
}

void Stage::prepare_for_shots(GameDrawer& drawer, const Shot& first, std::size_t count) const {
  if (count < 2) return;
  sight_mesher_->expect_frames(count - 1);
  if (SightMesher::is_worth_extra_frame(scenery().mesh(), pixels_to_expect(first) * first.frame.samples))
    draw(drawer, first);
}

raster::Frame Stage::describe(GameDrawer& drawer, const Shot& shot, const glm::ivec2& size) const {
  return drawer.describe(shown().game, viewpoint_of(drawer, shot, size), scenery(), shot.frame, size);
}

}  // namespace softvox
