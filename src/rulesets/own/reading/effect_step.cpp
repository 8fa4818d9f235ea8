#include <algorithm>

#include "rulesets/own/reading/step_draft.hpp"
#include "volley/core/format.hpp"

namespace volley::own {
namespace {

TraitId read_changed(const Definition& game, const Reader& written) {
  const std::string name = fold(trim(written.text()));
  const std::optional<TraitId> found = game.trait_named(name);
  if (found && (*found == type_trait || game.traits[*found].origin == Trait::Origin::column)) {
    written.reject(formatted(
        "\"{}\" is the type's own. If a column of numbers can change in play, list it under [tracks].", name));
  }
  if (!found) {
    std::vector<std::string_view> known;
    for (const Trait& trait : game.traits) {
      if (trait.is_word() || trait.origin == Trait::Origin::track) {
        known.push_back(trait.name);
      }
    }
    written.reject(formatted(
        R"(an effect changes a track, a word or "out", and "on" says whose. List "{}" under [tracks] or [words].{})",
        name, did_you_mean(name, known)));
  }
  return *found;
}

void read_amount(StepDraft& step, Effect& effect) {
  constexpr auto ways = named("add", "lose", "set");
  const auto is_given = [&](std::string_view key) { return step.table.find(key).has_value(); };
  if (std::ranges::count_if(ways, is_given) != 1) {
    step.table.reject("an effect on a number needs one of add, lose and set.");
  }
  effect.way = static_cast<Effect::Way>(std::ranges::find_if(ways, is_given) - ways.begin());
  const Reader amount = step.table[ways[static_cast<std::size_t>(effect.way)]];
  if (amount.is_table() && effect.way != Effect::Way::set) {
    effect.lines = step.phrases.amounts(amount);
    return;
  }
  effect.amount = step.phrases.amount(amount);
  if (effect.way != Effect::Way::set && step.phrases.bounds_of(effect.amount).high < 0) {
    amount.note("this cannot be under 0. Use add for more, and lose for less.");
  }
  // The verdict and the odds would otherwise tell of -1 hits, which the track never sees.
  const Amount::Part& first = effect.amount.parts[0];
  if (effect.way != Effect::Way::set && effect.amount.parts.size() == 1 && first.sign > 0 &&
      first.operand.kind == Operand::Kind::step) {
    if (const CellInfo& cell = step.cell(first.operand.cells[0]); cell.bounds.low < 0 && !cell.is_a_remainder) {
      amount.note(formatted("{} may be under 0. Give that step least = 0.", cell.name));
    }
  }
}

void read_setting(const StepDraft& step, const Trait& trait, Effect& effect) {
  if (step.table.find("add") || step.table.find("lose")) {
    step.table.reject(formatted("\"{}\" is no number. Use set.", trait.name));
  }
  effect.way = Effect::Way::set;
  const std::vector<std::string_view> options(trait.options.begin(), trait.options.end());
  const std::size_t value =
      trait.sort == Sort::flag ? std::size_t{step.table.flag_or("set", true)} : step.table["set"].one_of(options);
  effect.amount = constant_amount(static_cast<int>(value));
}

}  // namespace

void add_effect(StepDraft& step, const Reader& trait) {
  Procedure& verb = step.glossary.verb();
  Effect effect = {read_changed(step.glossary.game(), trait)};
  const Trait changed = step.glossary.game().traits[effect.trait];
  if (changed.sort == Sort::number) {
    read_amount(step, effect);
  } else {
    read_setting(step, changed, effect);
  }
  const std::optional<Reader> share = step.table.find("share");
  effect.is_chosen = share && share->one_of(named("each", "chosen")) == 1;
  if (effect.is_chosen && effect.way == Effect::Way::set && (effect.trait != out_trait || step.table.find("set"))) {
    share->note(R"(the owner can choose who takes an add, a lose or "out".)");
  }
  const TraitId id = effect.trait;
  step.add(std::move(effect));
  for (Side side = 0; side < verb.sides.size(); ++side) {
    if (!step.by().may_be(side)) {
      continue;
    }
    Procedure::Part& part = verb.parts[side];
    part.can_be_put_out = part.can_be_put_out || id == out_trait || changed.out_at;
    part.cells.resize(std::max(part.cells.size(), id + 1));
    if (!part.cells[id]) {
      part.cells[id] = step.add_cell({.name = changed.name, .trait = id});
    }
  }
}

}  // namespace volley::own
