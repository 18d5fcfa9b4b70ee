#include "client/screens/command_screen.h"

#include <algorithm>

#include "client/context.h"
#include "client/input/recall.h"
#include "client/screens/typing_screen.h"
#include "game/commands/command_text.h"
#include "hud/text_entry.h"

namespace softvox::client {
namespace {

class CommandScreen final : public TypingScreen {
 public:
  explicit CommandScreen(Context& context)
      : TypingScreen(context.screens, context.front_end), context_(context), recall_(context.commands) {
    field().set("/");
    update_help();
  }

  Pace pace() const override { return Pace::running; }

  void draw(hud::Canvas& canvas) const override {
    hud::draw_command_line(canvas, {field().text(), field().cursor(), refusal()}, notes_, listed_);
  }

  bool on_key(const KeyPress& press) override {
    const std::string before = field().text();
    if (press.key.is("Tab")) {
      complete(press.with_shift ? -1 : 1);
      return true;
    }
    recall_.on_key(press.key, field());
    TypingScreen::on_key(press);
    if (field().text() != before) update_help();
    return true;
  }

  void on_text(std::string_view text) override {
    TypingScreen::on_text(text);
    update_help();
  }

 private:
  /// What has been typed, without the slash, in lower case.
  std::string words() const {
    const std::string& text = field().text();
    return in_lower_case(text.substr(std::min(text.find_first_not_of("/ "), text.size())));
  }

  void submit(const std::string& text) override {
    if (words().empty()) return;
    if (words() == "help") {
      field().set("/");
      throw Error("These are all the commands:");
    }
    context_.live->steering().act(parse_command(text));
    recall_.remember(text);
  }

  /// Takes the only completion, or else goes round all of them.
  void complete(int direction) {
    const auto count = std::ssize(completions_);
    if (count == 0) return;
    if (count == 1) {
      field().set(completions_.front() + ' ');
      return update_help();
    }
    const auto index = std::find(completions_.begin(), completions_.end(), field().text()) - completions_.begin();
    field().set(completions_[index == count && direction > 0 ? 0 : (index + direction + count) % count]);
  }

  /// Lists the commands that fit what has been typed or, once one is named, how to go on with it.
  void update_help() {
    completions_ = complete_command(field().text(), context_.live->game().world().kinds());
    notes_.clear();
    listed_.clear();
    const std::string typed = words();
    const std::string name = typed.substr(0, typed.find(' '));
    for (const CommandHelp& help : command_help()) {
      if (help.name == name)
        notes_ = {fmt::format("/{} {}", help.name, help.arguments), fmt::format("{}.", help.summary)};
      else if (help.name.starts_with(typed))
        listed_.push_back({std::string(help.name), std::string(help.summary)});
    }
    if (typed.empty()) notes_ = {"Tab completes, Up recalls, Esc closes."};
    if (typed == name || completions_.empty()) return;
    std::string endings = "Tab:";
    for (const std::string& line : completions_) endings += line.substr(line.rfind(' '));
    notes_.push_back(endings);
  }

  Context& context_;
  Recall recall_;
  std::vector<std::string> completions_;
  std::vector<std::string> notes_;
  std::vector<hud::HintLine> listed_;
};

}  // namespace

void show_command_line(Context& context) { context.screens.push(std::make_shared<CommandScreen>(context)); }

}  // namespace softvox::client
