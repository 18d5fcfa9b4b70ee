#include "client/together/chat_screen.h"

#include <algorithm>

#include "base/text_lines.h"
#include "client/context.h"
#include "client/input/recall.h"
#include "client/screens/typing_screen.h"
#include "hud/text_entry.h"

namespace softvox::client {
namespace {

class ChatScreen final : public TypingScreen {
 public:
  ChatScreen(Context& context, const std::string& text)
      : TypingScreen(context.screens, context.front_end), context_(context), recall_(context.chat_lines) {
    field().set(text);
  }

  Pace pace() const override { return Pace::running; }
  bool covers_chat() const override { return true; }

  void draw(hud::Canvas& canvas) const override {
    constexpr int kRoomForField = 4 * hud::kLineHeight;
    context_.chat.draw_history(canvas, kRoomForField, context_.display.top_of_notices(), scrolled_);
    const std::string note = names_.empty() ? "Tab completes a name, Up recalls, PageUp scrolls, Esc closes." : names_;
    hud::draw_command_line(canvas, {field().text(), field().cursor(), refusal()}, {&note, 1}, {});
  }

  bool on_key(const KeyPress& press) override {
    names_.clear();
    if (press.key.is("Tab")) complete_name();
    recall_.on_key(press.key, field());
    on_wheel(rows_scrolled_by(press.key));
    return TypingScreen::on_key(press);
  }

  void on_wheel(int steps) override { scrolled_ = std::max(0, std::min(scrolled_ - steps, context_.chat.size() - 1)); }

 private:
  void submit(const std::string& text) override {
    if (without_blanks(text).empty() || !context_.company) return;
    context_.company->say(std::string(without_blanks(text)));
    recall_.remember(text);
  }

  /// Finishes the last word if it starts only one player's name, and lists the names if it starts several.
  void complete_name() {
    if (!context_.company) return;
    const std::string text = field().text();
    const std::size_t start = text.find_last_of(" @") + 1;
    const std::string typed = in_lower_case(text.substr(start));
    std::vector<std::string> names;
    for (const net::ListedPlayer& player : context_.company->roster().listed())
      if (in_lower_case(player.name).starts_with(typed)) names.push_back(player.name);
    if (names.size() == 1) return field().set(text.substr(0, start) + names.front() + ' ');
    for (const std::string& name : names) names_ += name + ' ';
  }

  Context& context_;
  Recall recall_;
  std::string names_;
  int scrolled_ = 0;  ///< How many of the newest lines are out of view.
};

}  // namespace

void show_chat_line(Context& context, const std::string& text) {
  context.screens.push(std::make_shared<ChatScreen>(context, text));
}

}  // namespace softvox::client
