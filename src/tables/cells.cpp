#include "volley/tables/cells.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace volley {
namespace {

// A spreadsheet saves TRUE and FALSE in its owner's language.
constexpr auto words_for_yes =
    named("yes", "y", "true", "x", "✓", "✔", "☑", "✅", "vrai", "wahr", "waar", "vero", "verdadero", "oui", "ja");
constexpr auto words_for_no = named("no", "n", "false", "☐", "faux", "falsch", "onwaar", "falso", "non", "nein");

std::optional<double> decimal_in_cell(std::string_view cell) {
  constexpr std::size_t thousands = 3;
  // A cell in the scientific format is saved as "1.2E+01".
  const std::size_t exponent = cell.find("e+0");
  const std::optional<std::int64_t> power = exponent == std::string_view::npos || cell.size() != exponent + 4
                                                ? std::nullopt
                                                : whole_number(cell.substr(exponent + 3));
  cell = cell.substr(0, power ? exponent : cell.size());
  const std::size_t mark = std::min(cell.find_first_of(".,"), cell.size());
  const std::string_view places = cell.substr(std::min(mark + 1, cell.size()));
  if ((places.size() == thousands && !power) || places.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::optional<std::int64_t> digits = whole_number(std::string(cell.substr(0, mark)).append(places));
  return digits ? std::optional(static_cast<double>(*digits) * std::pow(10, power.value_or(0)) /
                                std::pow(10, places.size()))
                : std::nullopt;
}

}  // namespace

std::optional<std::int64_t> number_in_cell(std::string_view cell) {
  constexpr double largest_exact = 1e15;
  const std::optional<double> number = decimal_in_cell(fold(cell));
  const bool is_whole = number && std::abs(*number) < largest_exact && std::trunc(*number) == *number;
  return is_whole ? std::optional(static_cast<std::int64_t>(*number)) : std::nullopt;
}

std::optional<Inches> inches_in_cell(std::string_view cell) {
  const std::string word = fold(cell);
  for (const std::string_view unit : named("-inches", "-inch", "-in", "in", "\"")) {
    if (word.ends_with(unit)) {
      return decimal_in_cell(word.substr(0, word.size() - unit.size()));
    }
  }
  return decimal_in_cell(word);
}

std::optional<bool> flag_in_cell(std::string_view cell) {
  const std::string word = fold(cell);
  const std::optional<std::int64_t> number = number_in_cell(cell);
  if (number == 1 || std::ranges::count(words_for_yes, word) > 0) {
    return true;
  }
  if (number == 0 || std::ranges::count(words_for_no, word) > 0) {
    return false;
  }
  return std::nullopt;
}

std::optional<std::size_t> choice_in_cell(std::string_view cell, NameList choices) {
  constexpr std::size_t fewest_letters = 3;
  std::string word = fold(cell);
  if (word.ends_with('.')) {
    word.pop_back();
  }
  if (const auto whole = std::ranges::find(choices, word); whole != choices.end()) {
    return whole - choices.begin();
  }
  const auto fits = [&](std::string_view choice) {
    const bool is_plural = word.starts_with(choice) && word.substr(choice.size()) == "s";
    return is_plural || (word.size() >= fewest_letters && choice.starts_with(word));
  };
  if (std::ranges::count_if(choices, fits) != 1) {
    return std::nullopt;
  }
  return std::ranges::find_if(choices, fits) - choices.begin();
}

bool cells_agree(std::string_view one, std::string_view other) {
  const std::optional<Inches> number = inches_in_cell(one);
  const std::optional<bool> flag = flag_in_cell(one);
  return fold(one) == fold(other) || (number && number == inches_in_cell(other)) ||
         (flag && flag == flag_in_cell(other));
}

}  // namespace volley
