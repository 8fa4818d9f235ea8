#include "volley/dice/answer.hpp"

#include <algorithm>

#include "volley/core/text.hpp"

namespace volley {
namespace {

bool is_numeral(char letter) { return letter >= '0' && letter <= '9'; }

std::vector<std::string_view> words_in(std::string_view answer) {
  std::vector<std::string_view> words;
  for (const std::string_view between_commas : split(answer, ',')) {
    std::ranges::copy(split(trim(between_commas), ' '), std::back_inserter(words));
  }
  std::erase(words, "");
  return words;
}

/// Whether faces may be typed with no gaps: `452`, or for Fate dice `+0-`.
bool runs_on(std::string_view word, const Die& die) {
  if (die.is_fate() && word.find_first_not_of("+-0") == std::string_view::npos) {
    return true;
  }
  if (!std::ranges::all_of(word, is_numeral)) {
    return false;
  }
  // A D10's ten is its 0, unless the two digits are all that there is.
  return die.highest() < 10 || (die.is_d(10) && word != "10");
}

std::vector<std::string> one_by_one(std::span<const std::string_view> numbers, const Die& die) {
  std::vector<std::string> faces;
  for (const std::string_view number : numbers) {
    if (!runs_on(number, die)) {
      faces.emplace_back(number);
      continue;
    }
    for (const char digit : number) {
      faces.emplace_back(1, digit);
    }
  }
  return faces;
}

bool are_faces(std::span<const std::string> faces, const Die& die) {
  return std::ranges::all_of(faces, [&](const std::string& face) {
    const std::optional<std::int64_t> number = whole_number(face);
    const bool in_range = number >= die.lowest() && number <= die.highest();
    return (in_range && die.has(static_cast<int>(*number))) || (number == 0 && die.is_d(10));
  });
}

bool are_totals(std::span<const std::string_view> numbers, const MoreDice& wanted) {
  return wanted.in_a_total > 1 && std::ssize(numbers) * wanted.in_a_total == wanted.count &&
         std::ranges::all_of(numbers, [&](std::string_view number) {
           const std::optional<std::int64_t> total = whole_number(number);
           const std::int64_t dice = wanted.in_a_total;
           // `03` and `-0` are two faces each.
           const bool has_leading_zero = number.size() > 1 && number.find('0') == number.find_first_not_of("+-");
           return !has_leading_zero && total >= dice * wanted.die.lowest() && total <= dice * wanted.die.highest();
         });
}

/// `pass fail pass`, a word for each of several throws.
bool are_results(std::string_view answer) {
  return std::ranges::all_of(words_in(answer),
                             [](std::string_view word) { return TypedFaces::result_in(word).has_value(); });
}

/// With one entry for each die, so that two percentile dice have become one.
TypedFaces checked_faces(std::span<const std::string> faces, const MoreDice& wanted) {
  TypedFaces typed;
  typed.add(join(faces, ","));
  std::vector<std::string> taken;
  typed.with_percentile_dice([&] {
    taken.clear();
    while (typed.left() > 0) {
      taken.push_back(std::to_string(*typed.take(wanted.die)));
    }
    if (std::ssize(taken) > wanted.count) {
      refuse("That is {} dice, and this throw takes {}.", taken.size(), wanted.count);
    }
  });
  TypedFaces checked;
  checked.add(join(taken, ","));
  return checked;
}

}  // namespace

bool is_about_dice(std::string_view line) {
  line = trim(line);
  return !line.empty() && (is_numeral(line[0]) || line[0] == '=' || fold(line).starts_with("total-") ||
                           TypedFaces::result_in(line).has_value() || are_results(line));
}

bool is_about_dice(std::string_view line, const Die& die) {
  const std::vector<std::string_view> words = words_in(line);
  const bool has_symbol = !words.empty() && die.number_of(fold(words[0]));
  return is_about_dice(line) || has_symbol || (die.lowest() < 0 && trim(line).find_first_of("+-") == 0);
}

TypedFaces read_answer(std::string_view answer, const MoreDice& wanted) {
  TypedFaces typed;
  answer = trim(answer);
  if (answer.empty()) {
    typed.add_rolled(wanted.count);
    return typed;
  }
  // "2 wounds", where the throw is for wounds.
  if (const std::vector<std::string_view> words = words_in(answer);
      words.size() == 2 && whole_number(words[0]) && !wanted.need.empty() && !TypedFaces::result_in(answer) &&
      words[1].size() > 2 && fold(wanted.label).find(fold(words[1])) != std::string::npos) {
    typed.add(formatted("{} hits", words[0]));
    return typed;
  }
  if (answer.find_first_not_of(wanted.die.lowest() < 0 ? "0123456789, +-" : "0123456789, ") != std::string_view::npos) {
    typed.add(are_results(answer) ? join(words_in(answer), ",") : answer);
    if (typed.dice_given(wanted.in_a_total) > wanted.count) {
      refuse("That is more than this throw takes, which is {}.", counted(wanted.count, "die", "dice"));
    }
    return typed;
  }
  if (std::ranges::any_of(split(answer, ','), [](std::string_view part) { return trim(part).empty(); })) {
    refuse("A face is missing in the dice \"{}\". Type them like 4,5,2.", answer);
  }
  const std::vector<std::string_view> numbers = words_in(answer);
  const std::vector<std::string> faces = one_by_one(numbers, wanted.die);
  if (!are_totals(numbers, wanted)) {
    return checked_faces(faces, wanted);
  }
  const std::string totals = '=' + join(numbers, " =");
  if (std::ssize(faces) == wanted.count && are_faces(faces, wanted.die)) {
    refuse(R"(Is {} the faces or their total? Type "{}" or "{}".)", answer, join(faces, " "), totals);
  }
  typed.add(totals);
  return typed;
}

}  // namespace volley
