#include <algorithm>
#include <cmath>

#include "rulesets/own/reading/step_draft.hpp"
#include "volley/core/format.hpp"

namespace volley::own {
namespace {

bool is_scale_sign(const std::string& word) { return word == "x" || word == "/"; }

/// A column that is never 0 may not be typed as 0 either.
void check_divisor(StepDraft& step, const Operand& divisor, const Reader& place) {
  if (divisor.kind == Operand::Kind::trait) {
    Trait& trait = step.glossary.game().traits[divisor.trait];
    if (trait.origin == Trait::Origin::column && std::ranges::min(trait.usual) > 0) {
      trait.least = std::max(trait.least, 1);
    }
  }
  if (step.glossary.bounds_of(divisor).low < 1) {
    place.reject(formatted("{} may be under 1, and so cannot divide. Put it through a number step with least = 1.",
                           divisor.text));
  }
}

Bounds read_product(StepDraft& step, PhraseReader::Words words, const Reader& place, Figure& figure) {
  std::size_t size = std::ranges::find_if(words, is_scale_sign) - words.begin();
  figure.amount = step.phrases.amount(words.first(size), place, Fractions::allowed);
  Bounds bounds = step.phrases.bounds_of(figure.amount);
  const bool has_sum = std::ranges::find_first_of(words.subspan(1), named("+", "-")) != words.end();
  if (size < words.size() && has_sum) {
    place.reject(
        "a number adds or multiplies, and not both, so that the order is never in doubt. Make two steps of it.");
  }
  for (words = words.subspan(size); !words.empty(); words = words.subspan(size)) {
    const bool divides = words[0] == "/";
    words = words.subspan(1);
    size = std::ranges::find_if(words, is_scale_sign) - words.begin();
    const Operand& by =
        figure.scales
            .emplace_back(Figure::Scale{step.phrases.operand(words.first(size), place, Fractions::refused), divides})
            .by;
    if (divides) {
      check_divisor(step, by, place);
    }
    if (figure.scales.size() >= most::parts) {
      place.reject(formatted("this is past the limit of {} numbers in a product.", most::parts));
    }
    const Bounds scale = step.glossary.bounds_of(by);
    bounds = times(bounds, divides ? Bounds{1 / scale.high, 1 / scale.low} : scale);
  }
  return bounds;
}

bool may_have_fraction(const Figure& figure) {
  const auto makes_one = [](const Modifier& each) {
    return each.factor && std::fmod(each.factor->above, each.factor->below) != 0;
  };
  return has_range(figure.amount) || std::ranges::any_of(figure.scales, &Figure::Scale::divides) ||
         std::ranges::any_of(figure.modifiers, makes_one);
}

}  // namespace

Bounds read_adjustments(StepDraft& step, Figure& figure, Bounds bounds) {
  const Reader& table = step.table;
  bounds = step.phrases.bounds_after(bounds, figure.modifiers);
  if (const std::optional<Reader> round = table.find("round")) {
    figure.rounding = round->choice<Rounding>();
  } else if (may_have_fraction(figure)) {
    table.note(R"(this may come to a fraction. Say which way it goes: round = "up", "down" or "nearest".)");
  }
  bounds = {figure.rounding == Rounding::up ? std::ceil(bounds.low) : std::floor(bounds.low),
            figure.rounding == Rounding::down ? std::floor(bounds.high) : std::ceil(bounds.high)};
  if (const std::optional<Reader> most = table.find("most")) {
    const Bounds cap = step.phrases.bounds_of(figure.most.emplace(step.phrases.amount(*most)));
    bounds = {std::min(bounds.low, cap.low), std::min(bounds.high, cap.high)};
  }
  if (const std::optional<Reader> least = table.find("least")) {
    const Bounds floor = step.phrases.bounds_of(figure.least.emplace(step.phrases.amount(*least)));
    if (figure.most && floor.low > step.phrases.bounds_of(*figure.most).high) {
      least->note("this is over the step's most.");
    }
    bounds = {std::max(bounds.low, floor.low), std::max(bounds.high, floor.high)};
  }
  return bounds;
}

bool read_otherwise(StepDraft& step, Cell cell) {
  const std::optional<Reader> written = step.table.find("otherwise");
  const bool may_be_skipped = !step.when().clauses.empty() || !step.by().is_known_early();
  if (written && !may_be_skipped) {
    written->note(R"(this is for a step that has a "when". Take it out, or add one.)");
  }
  Bounds other;
  if (written) {
    Instruction& last = step.glossary.verb().instructions.back();
    other = step.phrases.bounds_of(last.otherwise.emplace(step.phrases.amount(*written)));
    step.note_reads(last);
  }
  if (may_be_skipped && (written || step.cell(cell).thrown_when.clauses.empty())) {
    Bounds& bounds = step.cell(cell).bounds;
    bounds = {std::min(bounds.low, other.low), std::max(bounds.high, other.high)};
  }
  return written.has_value();
}

Cell add_number(StepDraft& step, const Reader& figure, bool adds_up) {
  if (figure.is_table() || figure.is_list() || figure.is_flag()) {
    figure.reject(R"(this must be a number, or in quotes a name, a sum or a product: "hits - saves", "men / 6".)");
  }
  Figure read = {.adds_up = adds_up, .written = figure.as_cell()};
  const std::vector<std::string> words = words_of(read.written, figure);
  if (words.empty()) {
    figure.reject("a number or a name is missing here.");
  }
  Bounds bounds = read_product(step, words, figure, read);
  if (const std::optional<Reader> modifiers = step.table.find("modifiers")) {
    read.modifiers = step.phrases.modifiers(*modifiers, true);
  }
  bounds = read_adjustments(step, read, bounds);
  if (adds_up) {
    if (!step.by().is_known_early()) {
      figure.reject("units are added up for a side, and not for a loser or winner.");
    }
    step.glossary.verb().parts[step.by().may_be(0) ? 0 : 1].adds_up = true;
    bounds = times(bounds, {1, limits::units});
  }
  const bool has_nought =
      read.amount.parts.size() == 1 && !read.least && step.glossary.has_nought(read.amount.parts[0].operand);
  const auto takes_off_a_step = [](const Amount::Part& part) {
    return part.sign < 0 && part.operand.kind == Operand::Kind::step;
  };
  const Cell cell = step.add_cell({.name = step.name,
                                   .bounds = bounds,
                                   .has_nought = has_nought,
                                   .is_a_remainder = std::ranges::any_of(read.amount.parts, takes_off_a_step)});
  step.add(std::move(read), cell);
  read_otherwise(step, cell);
  return cell;
}

}  // namespace volley::own
