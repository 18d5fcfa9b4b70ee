#include "client/together/loading_screen.h"

#include "client/context.h"
#include "client/input/menu_keys.h"
#include "hud/theme.h"

namespace softvox::client {
namespace {

class LoadingScreen final : public Screen {
 public:
  explicit LoadingScreen(Context& context) : context_(context), since_shown_(context.front_end) {}

  Pace pace() const override { return Pace::waiting; }

  void draw(hud::Canvas& canvas) const override {
    const net::Visit& visit = *context_.visit();
    const net::Session& session = visit.session();
    const bool is_let_in = session.map_progress() || !session.server_name().empty();
    const std::string server = visit.address().host_and_port();
    hud::draw_progress(
        canvas, is_let_in ? "Loading the map" : (visit.is_connected() ? "Logging in to " : "Connecting to ") + server,
        session.map_progress(), since_shown_.milliseconds() / 1000);
    const glm::ivec2 size = canvas.size();
    for (int y = size.y / 2 - 5 * hud::kLineHeight;
         const ColouredText* line : {&session.server_name(), &session.motd()}) {
      canvas.text({std::max(0, (size.x - canvas.width_of(*line)) / 2), y}, *line);
      y += 2 * hud::kLineHeight;
    }
    canvas.centred_text({0, size.y / 2 + 3 * hud::kLineHeight, size.x, hud::kLineHeight}, "Esc leaves",
                        hud::kQuietColour);
  }

  bool on_key(const KeyPress& press) override {
    if (!cancels(press.key) || press.is_repeat) return false;
    context_.worlds.leave_server();
    return true;
  }

 private:
  Context& context_;
  Stopwatch since_shown_;
};

}  // namespace

void show_loading_screen(Context& context) { context.screens.reset(std::make_shared<LoadingScreen>(context)); }

}  // namespace softvox::client
