// Which dice a table is for.

#include "tables/notes/draft.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "tables/row_keys.hpp"
#include "tables/table_names.hpp"
#include "volley/core/format.hpp"

namespace volley::notes {
namespace {

bool is_numerals(std::string_view text) { return text.find_first_not_of("0123456789") == std::string_view::npos; }

/// The keys' totals, sorted. Empty, with a fault, if one is no key.
std::vector<std::pair<Span, std::size_t>> spans_of(Draft& draft) {
  std::vector<std::pair<Span, std::size_t>> spans;
  for (const Draft::Row& row : draft.rows) {
    const std::vector<Span> more = spans_in(row.key);
    if (more.empty()) {
      draft.fail(row.line, formatted("\"{}\" is not a row's totals, such as 4, 2-3 or 7+. If a spreadsheet made a date "
                                     "of it, format the column as text.",
                                     row.key));
      return {};
    }
    for (const Span span : more) {
      spans.emplace_back(span, row.line);
    }
  }
  std::ranges::stable_sort(spans, {}, [](const auto& each) { return each.first.from; });
  return spans;
}

bool fits(const std::string& notation, Span totals) {
  const Expression dice(notation);
  const bool from_zero = totals.from == 0 && totals.to == dice.highest() - 1 && dice.highest() % 10 == 0;
  return from_zero || ((totals.from == dice.lowest() || totals.from == -Span::no_end) &&
                       (totals.to == dice.highest() || totals.to == Span::no_end));
}

/// The only usual dice that give just these totals, if any.
std::string usual_dice_for(Span totals) {
  struct Usual {
    Span totals;
    std::string_view dice;
  };
  constexpr auto others = std::to_array<Usual>(
      {{{0, 9}, "D10"}, {{0, 99}, "D100"}, {{2, 8}, "2D4"}, {{2, 12}, "2D6"}, {{3, 18}, "3D6"}, {{11, 66}, "D66"}});
  constexpr auto sides = std::to_array({2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000});
  if (totals.from == 1 && std::ranges::count(sides, totals.to) > 0) {
    return formatted("D{}", totals.to);
  }
  const auto found = std::ranges::find_if(
      others, [&](const Usual& each) { return each.totals.from == totals.from && each.totals.to == totals.to; });
  return found == others.end() ? "" : std::string(found->dice);
}

void use_even_die(Draft& draft, int chances) {
  const int faces = faces_for(chances);
  draft.dice = formatted("D{}", faces);
  if (faces > chances) {
    draft.rows.push_back({draft.line, std::to_string(faces), {"roll again"}});
  }
}

/// A table that may be no roll table must not be left for OwnTables to refuse.
bool check_unbroken(Draft& draft, std::span<const std::pair<Span, std::size_t>> spans, bool is_d66) {
  for (std::size_t index = 1; index < spans.size(); ++index) {
    const Span before = spans[index - 1].first;
    const auto& [span, line] = spans[index];
    const int next = before.to + (is_d66 && before.to % 10 == 6 && span.from > before.to + 1 ? 5 : 1);
    if (span.from != next) {
      draft.fail(line, span.from < next ? formatted("this row overlaps row {}.", before.text())
                                        : formatted("there is a gap: no row covers {}.", next));
      return false;
    }
  }
  return true;
}

/// Single numbers that do not rise, as in "3,Mud" and "1,Dust", may well be weights.
bool check_not_weights(Draft& draft) {
  const auto is_single = [](const Draft::Row& row) { return whole_number(row.key).has_value(); };
  const auto fall = std::ranges::adjacent_find(draft.rows, [](const Draft::Row& row, const Draft::Row& next) {
    return whole_number(next.key) <= whole_number(row.key) && whole_number(next.key) != 0;
  });
  if (fall == draft.rows.end() || !std::ranges::all_of(draft.rows, is_single)) {
    return true;
  }
  draft.fail(std::next(fall)->line,
             "as totals, these numbers overlap or are out of order. Head them with their dice, such as \"d6\", or with "
             "\"weight\" if they are weights.");
  return false;
}

/// Checks a doubtful table against the dice that it may have. If it passes, it is a roll table after all.
void check_covered(Draft& draft, std::span<const std::pair<Span, std::size_t>> spans) {
  const Expression dice(draft.dice);
  const Span totals = {spans.front().first.from, spans.back().first.to};
  if (!check_unbroken(draft, spans, dice.text() == "D66")) {
    return;
  }
  if ((totals.from > dice.lowest() || totals.to < dice.highest()) && !fits(draft.dice, totals)) {
    draft.fail(draft.line, formatted("there is a gap: {} gives {} to {}, and the rows do not cover all of those.",
                                     dice.text(), dice.lowest(), dice.highest()));
    return;
  }
  draft.intent = Intent::sure;
}

/// In ten-thousandths, so that 0.5 and 12.5% serve too.
std::optional<std::int64_t> weight_in(std::string text) {
  constexpr std::size_t places = 4;
  constexpr std::size_t most_digits = 12;
  std::erase(text, ' ');
  text = fold(text);
  // A spreadsheet may write 30 as 3E+01.
  std::size_t noughts = 0;
  if (const std::size_t mark = text.find("e+0");
      mark != std::string::npos && mark + 4 == text.size() && is_numerals(text.substr(mark + 2))) {
    noughts = text.back() - '0';
    text.erase(mark);
  }
  if (text.ends_with('%') || text.ends_with('x')) {
    text.pop_back();
  }
  const std::size_t point = std::min(text.find_first_of(".,"), text.size());
  const std::size_t given = text.size() - std::min(point + 1, text.size());
  // "1,000" is a thousand to some and one to others.
  const bool two_meanings = given == 3 && point > 0 && text[0] != '0' && noughts == 0;
  text.erase(point, 1);
  if (text.empty() || given > places || two_meanings || text.size() > most_digits || !is_numerals(text)) {
    return std::nullopt;
  }
  return whole_number(text + std::string(places - given + noughts, '0'));
}

}  // namespace

void Draft::fail(std::size_t at, std::string cause) {
  if (fault.empty()) {
    fault = std::move(cause);
    fault_line = at;
  }
}

void settle_keyed(Draft& draft, std::span<const NearbyDice> nearby) {
  if (draft.rows.empty()) {
    draft.intent = Intent::doubtful;
    draft.fail(draft.line, "no row has its totals, such as 4, 2-3 or 7+, in the column of rolls.");
  }
  const auto is_blank = [](const Draft::Row& row) { return std::ranges::all_of(row.cells, &std::string::empty); };
  if (std::ranges::all_of(draft.rows, is_blank)) {
    draft.intent = std::max(draft.intent, Intent::likely);
    draft.fail(draft.line, "no row has any text beside its totals.");
  }
  if (draft.rows.empty() || (!draft.dice.empty() && draft.intent == Intent::sure)) {
    return;
  }
  std::vector<std::pair<Span, std::size_t>> spans = spans_of(draft);
  if (spans.empty()) {
    return;
  }
  if (draft.rows.back().key == "0" && spans[0].first.from == 0 && spans.back().first.to == 9) {
    std::ranges::rotate(spans, spans.begin() + 1);
    spans.back().first = {10, 10};
  }
  const Span totals = {spans.front().first.from, spans.back().first.to};
  if (!draft.dice.empty()) {
    check_covered(draft, spans);
    return;
  }
  const auto named_dice = std::ranges::find_if(nearby, [&](const NearbyDice& dice) {
    return (dice.firm && draft.intent < Intent::doubtful) || fits(dice.notation, totals);
  });
  if (named_dice != nearby.end()) {
    draft.dice = named_dice->notation;
    if ((named_dice->firm && !named_dice->in_prose) || draft.intent == Intent::sure) {
      draft.intent = Intent::sure;
    } else {
      check_covered(draft, spans);
    }
    return;
  }
  if (draft.intent != Intent::sure && !check_not_weights(draft)) {
    return;
  }
  draft.dice = usual_dice_for(totals);
  const bool counts_up = totals.from == 1 && totals.to == std::ssize(draft.rows) && totals.to > 1;
  if (draft.intent != Intent::sure && !check_unbroken(draft, spans, draft.dice == "D66")) {
    return;
  }
  if (draft.dice.empty() && counts_up) {
    use_even_die(draft, totals.to);
  }
  if (draft.dice.empty()) {
    draft.intent = std::max(draft.intent, Intent::likely);
    draft.fail(draft.line, formatted("no dice are named, and rows from {} to {} do not show which are meant. Name them "
                                     "above the first row, such as d6 or 2d6.",
                                     spans.front().first.text(), spans.back().first.text()));
    return;
  }
  draft.remarks.push_back(formatted("No dice are named, so {} is taken from its keys.", draft.dice));
}

void settle_unkeyed(Draft& draft, std::span<const NearbyDice> nearby) {
  const std::int64_t count = std::ssize(draft.rows);
  for (const NearbyDice& named_dice : nearby) {
    const Expression dice(named_dice.notation);
    const bool is_d66 = dice.text() == "D66";
    const std::int64_t wanted = is_d66 ? 36 : dice.highest() - dice.lowest() + 1;
    if (wanted == count) {
      for (std::int64_t index = 0; index < count; ++index) {
        draft.rows[index].key = std::to_string(dice.lowest() + (is_d66 ? (index / 6 * 10) + (index % 6) : index));
      }
      draft.dice = named_dice.notation;
      draft.intent = Intent::sure;
      return;
    }
    if (named_dice.firm) {
      draft.fail(draft.line, formatted("{} needs {} rows, and there are {}. Give each row its totals, such as 2-3.",
                                       dice.text(), wanted, count));
      return;
    }
  }
  if (count < 2 || count > limits::faces) {
    draft.fail(draft.line, "a table needs from 2 to 1,000,000 rows, each on a line of its own.");
    return;
  }
  for (std::int64_t index = 0; index < count; ++index) {
    draft.rows[index].key = std::to_string(index + 1);
  }
  use_even_die(draft, static_cast<int>(count));
  constexpr std::size_t widest_quoted = 40;
  const std::string first = draft.rows[0].cells.empty() ? "" : wrap(draft.rows[0].cells[0], widest_quoted)[0];
  draft.remarks.push_back(
      formatted("No dice are named, so {} is taken for its {} rows, from \"{}\" on.", draft.dice, count, first));
}

void settle_weighted(Draft& draft) {
  std::vector<std::int64_t> weights;
  // Whole weights stay as they are, so that the faces are those that the user counted on.
  std::int64_t unit = 10'000;
  for (const Draft::Row& row : draft.rows) {
    const std::optional<std::int64_t> weight = weight_in(row.key);
    if (!weight) {
      draft.fail(row.line,
                 formatted("a weight must be a plain number such as 3, 0.5 or 25%, to four places at most, not \"{}\".",
                           row.key));
      return;
    }
    weights.push_back(*weight);
    unit = std::gcd(unit, *weight);
  }
  std::int64_t chances = 0;
  std::vector<Draft::Row> rows;
  for (std::size_t index = 0; index < weights.size() && chances <= limits::faces; ++index) {
    if (const std::int64_t weight = weights[index] / unit; weight > 0) {
      rows.push_back(std::move(draft.rows[index]));
      rows.back().key = formatted("{}-{}", chances + 1, chances + weight);
      chances += weight;
    }
  }
  draft.rows = std::move(rows);
  if (chances == 0 || chances > limits::faces) {
    draft.fail(draft.line,
               "a table needs rows with a text and a weight, and the weights may add up to 1,000,000 at most.");
    return;
  }
  use_even_die(draft, static_cast<int>(chances));
  draft.remarks.push_back(formatted("Its numbers are taken as weights, which make a {}.", draft.dice));
}

}  // namespace volley::notes
