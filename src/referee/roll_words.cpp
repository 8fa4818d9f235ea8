#include "referee/roll_words.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"
#include "volley/words/tokens.hpp"

namespace volley {
namespace {

/// Words that differ only in the faces of one die. A shell makes `2d0+1 2d3+1` of an unquoted `2d{0,3}+1`.
struct BraceRun {
  std::string_view before;
  std::vector<std::string_view> faces;
  std::string_view after;

  /// Whether signs stand between the words, so that they are notation as they are: `d20 +d4 +d6`.
  [[nodiscard]] bool is_joined() const {
    constexpr std::string_view signs = "+-xX*/,";
    return signs.find(before.front()) != std::string_view::npos ||
           (!after.empty() && signs.find(after.back()) != std::string_view::npos);
  }

  [[nodiscard]] bool has_no_real_die() const {
    return std::ranges::any_of(faces, [](std::string_view face) { return whole_number(face) < 2; });
  }

  [[noreturn]] void refuse_it() const {
    constexpr std::size_t most_shown = 20;
    const std::string list = faces.size() > most_shown ? "..." : join(faces, ",");
    refuse(
        "A shell takes braces apart, and these words look like what it makes of {0}{{{1}}}{2}. Put that in quotes: "
        "'{0}{{{1}}}{2}'. If you meant several dice, a sign is missing or a space is too many: write them like d6+d8.",
        before, list, after);
  }
};

/// The run that begins with the first word, about the faces that begin at `place` in it.
BraceRun run_from(std::span<const std::string_view> words, std::size_t place) {
  const std::string_view first = words.front();
  const std::size_t end = std::min(first.find_first_not_of("0123456789", place + 1), first.size());
  BraceRun run = {.before = first.substr(0, place), .after = first.substr(end)};
  for (std::string_view word : words) {
    if (!word.starts_with(run.before) || !word.substr(place).ends_with(run.after)) {
      break;
    }
    word = word.substr(place, word.size() - place - run.after.size());
    if (!whole_number(word)) {
      break;
    }
    run.faces.push_back(word);
  }
  return run;
}

std::vector<BraceRun> brace_runs(std::string_view notation) {
  // Only so far into a word, so that the search stays in step with the length of the line.
  constexpr std::size_t furthest = 100;
  std::vector<BraceRun> runs;
  if (notation.find(' ') == std::string_view::npos) {
    return runs;
  }
  const std::vector<std::string_view> words = split(notation, ' ');
  for (std::size_t first = 0; first + 1 < words.size(); ++first) {
    const std::string_view word = words[first].substr(0, furthest);
    for (std::size_t place = 1; place < word.size(); ++place) {
      if (word[place - 1] != 'd' && word[place - 1] != 'D') {
        continue;
      }
      if (BraceRun run = run_from(std::span(words).subspan(first), place); run.faces.size() > 1) {
        first += run.faces.size() - 1;
        runs.push_back(std::move(run));
        break;
      }
    }
  }
  return runs;
}

/// A comma parts words here as it does for every verb, unless the notation has a list that needs its commas.
std::string with_words_parted(std::string_view notation) {
  std::string text(notation);
  if (text.find_first_of(",=\r\n") == std::string::npos) {
    return text;
  }
  const std::string folded = fold(text);
  if (std::ranges::any_of(named("{", "max", "min"),
                          [&](auto list) { return folded.find(list) != std::string::npos; })) {
    return text;
  }
  std::string parted;
  for (const Token& token : tokens_of({&text, 1}, Vocabulary())) {
    parted.append(parted.empty() ? "" : " ").append(token.typed);
  }
  return parted;
}

}  // namespace

Expression read_roll(std::string_view typed) {
  const std::size_t label = label_start(typed);
  std::string notation = with_words_parted(trim(typed.substr(0, label)));
  if (notation.empty()) {
    refuse("Say what to roll, such as: roll 2d6+1");
  }
  const std::vector<BraceRun> runs = brace_runs(notation);
  for (const BraceRun& run : runs) {
    if (run.has_no_real_die()) {
      run.refuse_it();
    }
  }
  if (label < typed.size()) {
    notation.append(" ").append(typed.substr(label));
  }
  try {
    return Expression(notation);
  } catch (const Refusal&) {
    if (const auto run = std::ranges::find(runs, false, &BraceRun::is_joined); run != runs.end()) {
      run->refuse_it();
    }
    throw;
  }
}

}  // namespace volley
