#pragma once

#include <string>
#include <vector>

#include "client/input/text_field.h"

namespace softvox::client {

/// Lets Up and Down bring the lines that were typed earlier back into a field.
class Recall {
 public:
  /// `lines` has the oldest first, and must outlive this.
  explicit Recall(std::vector<std::string>& lines) : lines_(lines), shown_(lines.size()) {}

  void on_key(const Key& key, TextField& field) {
    const bool earlier = key.is("Up");
    if ((!earlier && !key.is("Down")) || shown_ == (earlier ? 0 : lines_.size())) return;
    if (shown_ == lines_.size()) draft_ = field.text();
    shown_ = earlier ? shown_ - 1 : shown_ + 1;
    field.set(shown_ == lines_.size() ? draft_ : lines_[shown_]);
  }

  void remember(const std::string& line) {
    constexpr std::size_t kMostLines = 200;
    std::erase(lines_, line);
    if (lines_.size() == kMostLines) lines_.erase(lines_.begin());
    lines_.push_back(line);
    shown_ = lines_.size();
  }

 private:
  std::vector<std::string>& lines_;
  std::size_t shown_;  ///< One past the last line stands for `draft_`.
  std::string draft_;
};

}  // namespace softvox::client
