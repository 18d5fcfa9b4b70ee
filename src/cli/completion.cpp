#include "cli/completion.h"

#include <fmt/format.h>

#include <algorithm>

namespace softvox {
namespace {

struct Candidate {
  std::string word;
  std::string description;
};

const CLI::App& command_named(const CLI::App& program, std::string_view word) {
  const auto named = program.get_subcommands([&](const CLI::App* command) { return command->get_name() == word; });
  return named.empty() ? *program.get_subcommand("play") : *named.front();
}

/// The fixed words in the form of an option's value: "none" in "COLOUR|none", and all of "1|4|16".
std::vector<Candidate> values_of(const CLI::Option& option) {
  std::vector<Candidate> values;
  for (const std::string& form : CLI::detail::split(option.get_option_text(), '|'))
    if (form.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos)
      values.push_back({form, {}});
  return values;
}

std::vector<Candidate> candidates_after(const CLI::App& program, const std::vector<std::string>& before,
                                        bool wants_option) {
  const CLI::App& command = command_named(program, before.empty() ? std::string_view() : before.front());
  const CLI::Option* previous = before.empty() ? nullptr : command.get_option_no_throw(before.back());
  if (previous != nullptr && previous->get_expected_min() > 0) return values_of(*previous);

  std::vector<Candidate> candidates;
  if (wants_option) {
    for (const CLI::Option* option : command.get_options())
      for (const std::string& name : option->get_lnames())
        candidates.push_back({"--" + name, option->get_description()});
  } else if (before.empty()) {
    for (const CLI::App* each : program.get_subcommands({}))
      candidates.push_back({each->get_name(), each->get_description()});
  }
  return candidates;
}

}  // namespace

std::string completions_for(const CLI::App& program, std::vector<std::string> words) {
  const std::string typed = words.empty() || words.back() == "=" ? "" : words.back();
  if (!words.empty()) words.pop_back();
  std::erase(words, "=");  // bash makes three words of --look=smooth.
  std::string lines;
  for (const Candidate& candidate : candidates_after(program, words, typed.starts_with('-')))
    if (!candidate.word.empty() && candidate.word.starts_with(typed))
      lines += fmt::format("{}\t{}\n", candidate.word, candidate.description);
  return lines;
}

}  // namespace softvox
