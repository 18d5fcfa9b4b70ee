#include "client/together/chat.h"

#include "hud/messages.h"

namespace softvox::client {
namespace {

using LineType = net::Message::Type;

constexpr double kSecondsToShowChat = 10;
constexpr double kSecondsToShowAnnouncement = 5;

}  // namespace

void Chat::add(net::Line line) {
  if (line.type != LineType::chat) {
    status_[line.type] = {std::move(line.text), now_};
    return;
  }
  if (lines_.size() == kMostLines) lines_.pop_back();
  lines_.push_front({std::move(line.text), now_});
}

void Chat::age(double seconds) { now_ += seconds; }

void Chat::draw_recent(hud::Canvas& canvas, int bottom) const {
  draw_lines(canvas, bottom - canvas.size().y / 3, bottom, 0, now_ - kSecondsToShowChat);
}

void Chat::draw_history(hud::Canvas& canvas, int top, int bottom, int skipped) const {
  draw_lines(canvas, top, bottom, skipped, 0);
}

void Chat::draw_lines(hud::Canvas& canvas, int top, int bottom, int skipped, double oldest) const {
  for (int index = skipped; index < size() && lines_[index].added >= oldest && bottom - hud::kLineHeight > top; ++index)
    bottom = hud::draw_chat_line(canvas, lines_[index].text, bottom);
}

void Chat::draw_status(hud::Canvas& canvas, int bottom) const {
  const glm::ivec2 size = canvas.size();
  for (const auto& [type, entry] : status_) {
    const auto row_from = [kind = type](LineType first) {
      const int row = static_cast<int>(kind) - static_cast<int>(first);
      return row >= 0 && row < 3 ? std::optional(row) : std::nullopt;
    };
    const int spare = size.x - canvas.width_of(entry.text);
    if (const auto from_top = row_from(LineType::status_1))
      canvas.text({spare - hud::kMargin, hud::kMargin + *from_top * hud::kLineHeight}, entry.text);
    else if (const auto from_bottom = row_from(LineType::bottom_right_1))
      canvas.text({spare - hud::kMargin, bottom - (*from_bottom + 1) * hud::kLineHeight}, entry.text);
    else if (const auto row = row_from(LineType::announcement); row && now_ < entry.added + kSecondsToShowAnnouncement)
      canvas.text({spare / 2, size.y / 4 + *row * 2 * hud::kLineHeight}, entry.text);
  }
}

}  // namespace softvox::client
