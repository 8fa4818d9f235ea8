#include "rulesets/own/reading/axis.hpp"

#include <algorithm>
#include <cmath>

#include "volley/core/format.hpp"
#include "volley/tables/cells.hpp"

namespace volley::own {
namespace {

std::string_view noun_of(const Axis& axis) { return axis.is_column ? "column" : "row"; }

/// "3:2", "3-2" or "4:1 or more".
std::optional<Fraction> ratio_in(std::string_view heading) {
  std::string text = fold(heading);
  for (const std::string_view open_end : {"+", "-or-more", "-or-better", "-or-less", "-or-worse"}) {
    text.resize(text.size() - (text.ends_with(open_end) ? open_end.size() : 0));
  }
  const std::size_t mark = text.find_first_of(":/-");
  const std::size_t second = text.find_first_of("0123456789", mark);
  const std::optional<double> above = inches_in_cell(text.substr(0, mark));
  const std::optional<double> below = second == std::string::npos ? std::nullopt : inches_in_cell(text.substr(second));
  if (above <= 0 || below <= 0) {
    return std::nullopt;
  }
  constexpr double hundredths = 100;
  return Fraction{std::round(*above * hundredths), std::round(*below * hundredths)};
}

void read_ratios(Axis& axis, const std::vector<Scribble>& headings) {
  for (const Scribble& heading : headings) {
    const std::optional<Fraction> ratio = ratio_in(heading.text);
    if (!ratio) {
      heading.blame(formatted("this must be a ratio, such as 3:2, not \"{}\".", heading.text));
      continue;
    }
    if (!axis.ratios.empty() && ratio->above * axis.ratios.back().below <= axis.ratios.back().above * ratio->below) {
      heading.blame("ratios go from the lowest up, and this is no higher than the one before.");
    }
    axis.ratios.push_back(*ratio);
  }
}

void read_words(StepDraft& step, Axis& axis, const std::vector<Scribble>& headings, const Reader& key) {
  const Operand& operand = axis.key.parts[0].operand;
  std::vector<std::string> words = step.glossary.options_of(operand);
  if (words.empty()) {
    words = {"no", "yes"};
  }
  std::ranges::transform(words, words.begin(), fold);
  axis.headings.resize(words.size());
  int rest = 0;
  bool is_sound = true;
  for (int place = 1; place <= std::ssize(headings); ++place) {
    const Scribble& heading = headings[place - 1];
    for (const std::string_view part : split(heading.text, ',')) {
      const std::string word = fold(trim(part));
      const auto found = std::ranges::find(words, word);
      if (word == "otherwise" && rest == 0) {
        rest = place;
      } else if (found == words.end() || axis.headings[found - words.begin()] != 0) {
        is_sound = false;
        heading.blame(formatted("\"{}\" is here twice, or is not one of {}.", trim(part), listed(words, "or")));
      } else {
        axis.headings[found - words.begin()] = place;
      }
    }
  }
  // A step that was not made may go without a row, and the look-up is then not made either.
  const bool may_be_none = operand.kind == Operand::Kind::step && words[0] == "none";
  for (std::size_t option = may_be_none ? 1 : 0; option < words.size(); ++option) {
    axis.headings[option] = axis.headings[option] == 0 ? rest : axis.headings[option];
    if (axis.headings[option] == 0 && is_sound) {
      key.note(formatted(R"({} may be "{}", which has no {}. Give it one, or add one called "otherwise".)",
                         axis.key.text, words[option], noun_of(axis)));
    }
  }
}

/// "Up to 6" and then "up to 12" are in no doubt, and nor are the ranges 0-6 and 6-12.
bool clashes(Span earlier, Span later, bool is_range) {
  const bool reaches_higher = earlier.from == -Span::no_end && later.from == earlier.from && later.to > earlier.to;
  const bool reaches_lower = earlier.to == Span::no_end && later.to == earlier.to && later.from < earlier.from;
  const bool only_touches = is_range && earlier.to == later.from && later.to > later.from;
  return earlier.from <= later.to && later.from <= earlier.to && !reaches_higher && !reaches_lower && !only_touches;
}

/// Returns whether they all make sense.
bool read_bands(Axis& axis, const std::vector<Scribble>& headings) {
  bool is_sound = true;
  for (int place = 1; place <= std::ssize(headings); ++place) {
    const Scribble& heading = headings[place - 1];
    std::string text = heading.text;
    std::erase(text, '"');
    const std::vector<Span> spans =
        fold(text) == "otherwise" ? std::vector<Span>{{-Span::no_end, Span::no_end}} : spans_in(text);
    if (spans.empty() || spans.size() > most::parts) {
      is_sound = false;
      heading.blame(
          formatted(R"(this must be numbers, lowest first: 4, 2-3, "7+" or "1 or less", not "{}".)", heading.text));
      continue;
    }
    for (const Span span : spans) {
      const bool is_rest = span.from == -Span::no_end && span.to == Span::no_end;
      const auto overlaps = [&](const Axis::Band& band) {
        return !is_rest && clashes(band.span, span, has_range(axis.key));
      };
      if (const auto other = std::ranges::find_if(axis.bands, overlaps); other != axis.bands.end()) {
        heading.blame(formatted("this overlaps \"{}\". Give each number one {}.", headings[other->heading - 1].text,
                                noun_of(axis)));
      }
      const std::string word = fold(text);
      const bool is_under =
          span.from == -Span::no_end && word.find(std::to_string(span.to + std::int64_t{1})) != std::string::npos;
      axis.bands.push_back({span, place, is_under});
    }
  }
  return is_sound;
}

/// A column of the types may then be typed only as far as the look-up goes.
void fit_column_to_bands(StepDraft& step, const Axis& axis) {
  const Amount::Part& part = axis.key.parts[0];
  if (axis.key.parts.size() > 1 || part.sign < 0 || part.operand.kind != Operand::Kind::trait) {
    return;
  }
  Trait& trait = step.glossary.game().traits[part.operand.trait];
  if (trait.origin == Trait::Origin::column) {
    const int from = std::ranges::min(axis.bands, {}, [](const Axis::Band& band) { return band.span.from; }).span.from;
    const int to = std::ranges::max(axis.bands, {}, [](const Axis::Band& band) { return band.span.to; }).span.to;
    trait.least = std::clamp(from, trait.least, std::ranges::min(trait.usual));
    trait.most = std::clamp(to, std::ranges::max(trait.usual), trait.most);
  }
}

void check_covers(StepDraft& step, const Axis& axis, const Reader& key) {
  fit_column_to_bands(step, axis);
  const Bounds bounds = step.phrases.bounds_of(axis.key);
  std::vector<Axis::Band> bands = axis.bands;
  std::ranges::sort(bands, {}, [](const Axis::Band& band) { return band.span.from; });
  // A range of 0 belongs with 1.
  double next = std::max<double>(bounds.low, has_range(axis.key) && bounds.low == 0 ? 1 : -most::number);
  for (const Axis::Band& band : bands) {
    next = band.span.from <= next ? std::max<double>(next, band.span.to + 1.0) : next;
  }
  if (next > std::min<double>(bounds.high, most::number)) {
    return;
  }
  const Span first = bands.front().span;
  const Span last = bands.back().span;
  std::string cure = "Give it one.";
  if (next < first.from) {
    next = first.from - 1;
    cure = formatted("Write the first as \"{} or less\".", first.to);
  } else if (next > last.to) {
    cure = formatted(R"(Write the last as "{}+", or add one for "{}+", which may be "forbidden".)", last.from, next);
  }
  key.note(formatted("{} may be {}, which has no {}. {}", axis.key.text, next, noun_of(axis), cure));
}

}  // namespace

Axis read_key(StepDraft& step, const Reader& key) {
  Axis axis = {.written = key.text()};
  const std::vector<std::string> words = words_of(axis.written, key);
  if (const auto colon = std::ranges::find(words, ":"); colon != words.end()) {
    axis.by = Axis::By::ratio;
    axis.key = step.phrases.amount({words.begin(), colon}, key);
    axis.against = step.phrases.amount({colon + 1, words.end()}, key);
    return axis;
  }
  const std::optional<Meaning> meaning = step.glossary.find(join(words, "-"), key);
  if (meaning && meaning->sort != Sort::number && !meaning->option) {
    axis.by = Axis::By::word;
    axis.key = amount_of(step.phrases.name(words, key).operand);
  } else {
    axis.key = step.phrases.amount(words, key, Fractions::allowed);
  }
  return axis;
}

Cell add_axis(StepDraft& step, Axis axis, const std::vector<Scribble>& headings, const Reader& key) {
  if (axis.by == Axis::By::ratio) {
    read_ratios(axis, headings);
  } else if (axis.by == Axis::By::word) {
    read_words(step, axis, headings, key);
  } else if (read_bands(axis, headings)) {
    check_covers(step, axis, key);
  }
  CellInfo found = {std::string(noun_of(axis)), Sort::choice, {"none"}};
  for (const Scribble& heading : headings) {
    found.options.push_back(heading.text);
  }
  const Cell cell = step.add_cell(std::move(found));
  step.given.push_back({std::string(noun_of(axis)), cell});
  const bool forbids = axis.forbids_under;
  step.add(std::move(axis), cell);
  if (forbids) {
    step.may_forbid(step.table["under-first"]);
  }
  step.read_back(cell, "");
  return cell;
}

}  // namespace volley::own
