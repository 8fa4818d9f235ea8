#include "rulesets/own/sheet/doubts.hpp"

#include <algorithm>

#include "volley/core/format.hpp"

namespace volley::own {
namespace {

bool is_all_minus(const Amount& amount) {
  return std::ranges::all_of(amount.parts, [](const Amount::Part& part) { return part.sign < 0; });
}

/// `add = "-hits"`.
std::string doubt_of_sign(const Trait& trait, const Effect& effect) {
  if (effect.way == Effect::Way::set || !is_all_minus(effect.amount) ||
      !std::ranges::all_of(effect.lines, is_all_minus, &Modifier::amount)) {
    return "";
  }
  const bool adds = effect.way == Effect::Way::add;
  return formatted(
      R"(an effect on {} has a minus in its "{}", and less than nothing counts as 0. To {}, write "{}" with no minus.)",
      spaced(trait.name), adds ? "add" : "lose", adds ? "take away" : "add", adds ? "lose" : "add");
}

/// A rally that brings back more men than there were.
std::string doubt_of_gain(const Trait& trait, const Effect& effect) {
  const bool has_most = trait.stops_at_start || trait.most < limits::table_number;
  if (effect.way != Effect::Way::add || !trait.counts_down || has_most) {
    return "";
  }
  return formatted(R"({} may rise past what a unit began with. To stop that, give the track most = "start".)",
                   spaced(trait.name));
}

/// Whether it is worked out from the first side's troops, and not the second's.
bool is_of_first_side(const Instruction& step) {
  const auto reads_trait_of = [&](Side side) {
    return std::ranges::any_of(step.reads, [&](const Operand& operand) {
      return operand.kind == Operand::Kind::trait && operand.whose.may_be(side);
    });
  };
  return !step.is_by_both && !std::holds_alternative<Throw>(step.does) && reads_trait_of(0) && !reads_trait_of(1);
}

/// A contest that gives the defender the attacker's bonus.
std::string doubt_of_side(const Procedure& verb, const Instruction& step) {
  if (!step.is_by_both || step.name.empty()) {
    return "";
  }
  for (const Operand& operand : step.reads) {
    if (operand.kind != Operand::Kind::step || verb.cells[operand.cells[0]].sort != Sort::number) {
      continue;
    }
    const auto gives_it = [&](const Instruction& each) { return !each.name.empty() && each.cell == operand.cells[0]; };
    const auto source = std::ranges::find_if(verb.instructions, gives_it);
    if (source != verb.instructions.end() && is_of_first_side(*source)) {
      return formatted(R"(both sides' {0} uses the {1}'s {2}. For each to have its own, give {2} by = "both".)",
                       spaced(step.name), spaced(verb.sides[0]), spaced(source->name));
    }
  }
  return "";
}

std::string doubt_of(const Definition& game, const Procedure& verb, const Instruction& step) {
  const Effect* effect = std::get_if<Effect>(&step.does);
  if (effect == nullptr) {
    return doubt_of_side(verb, step);
  }
  const std::string of_sign = doubt_of_sign(game.traits[effect->trait], *effect);
  return of_sign.empty() ? doubt_of_gain(game.traits[effect->trait], *effect) : of_sign;
}

}  // namespace

std::vector<std::string> doubts_about(const Definition& game) {
  std::vector<std::string> doubts;
  for (const Procedure& verb : game.verbs) {
    for (const Instruction& step : verb.instructions) {
      const std::string doubt = doubt_of(game, verb, step);
      const std::string line = formatted("Look again at [{}]: {}", verb.name, doubt);
      if (!doubt.empty() && std::ranges::count(doubts, line) == 0) {
        doubts.push_back(line);
      }
    }
  }
  return doubts;
}

}  // namespace volley::own
