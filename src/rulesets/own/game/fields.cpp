// What is saved, listed and set.

#include <algorithm>
#include <stdexcept>

#include "rulesets/own/game/battle.hpp"

namespace volley::own {
namespace {

constexpr int most_turns = 1'000'000;

void trait_field(Battle& game, UnitId unit, TraitId id, Fields& f) {
  const Trait& trait = game.rules().traits[id];
  const std::string key = as_key(trait.name);
  const auto value = [&game, unit, id] { return game.units[unit].now[id]; };
  const auto put = [&game, unit, id](int typed) { game.put(unit, id, typed); };
  if (trait.sort == Sort::number) {
    f.derived(key, value).range(trait.least, trait.most).on_set(put);
  } else if (trait.sort == Sort::flag) {
    f.derived(key, [value] { return value() != 0; }).on_set([put](bool typed) { put(typed ? 1 : 0); });
  } else {
    f.derived(key, [&trait, value] { return trait.options[value()]; })
        .among(game.book().get<GameTables>().options[id])
        .on_set([&trait, put](const std::string& typed) {
          put(static_cast<int>(std::ranges::find(trait.options, typed) - trait.options.begin()));
        })
        .fixed(trait.is_fixed());
  }
}

bool begins_with_type(const std::vector<Held>& held) { return !held.empty() && held[0].trait == "type"; }

}  // namespace

void Battle::unit_fields(UnitId id, Fields& f) {
  Unit& unit = units[id];
  unit.name_fields(f);
  f("group", unit.group).fixed();
  f("held", unit.held).internal();
  f("began", unit.began).internal();
  f("done", unit.done).internal();
  for (TraitId trait = 0; trait < rules().traits.size(); ++trait) {
    if (trait != out_trait) {
      trait_field(*this, id, trait, f);
    }
  }
  f.derived("out", [&unit] { return unit.is_out; }).on_set([this, id](bool is_out) {
    put(id, out_trait, is_out ? 1 : 0);
  });
}

void Battle::group_fields(GroupId id, Fields& f) {
  f("name", groups[id].name).fixed();
  f("side", groups[id].side).fixed();
}

void Battle::fields(Fields& f) {
  const Sequence& sequence = rules().sequence;
  f("turn", turn).range(1, most_turns);
  f("phase", phase).among(book().get<GameTables>().phases).fixed(sequence.phases.empty());
  f("to_play", to_play).fixed(!sequence.sides_take_turns);
  f("sides", sides.all).fixed();
  f.list("groups", groups, [this](GroupId id, Fields& inner) { group_fields(id, inner); });
  f.list("units", units, [this](UnitId id, Fields& inner) { unit_fields(id, inner); });
  f("choices", debts).fixed();
}

void Battle::after_load() {
  const auto is_whole = [](const Unit& unit) { return begins_with_type(unit.held) && begins_with_type(unit.began); };
  if (sides.size() != 2 || !std::ranges::all_of(units.all, is_whole)) {
    throw std::invalid_argument("it lacks a side, or a unit's type");
  }
  for (Unit& unit : units) {
    refresh(unit);
  }
  // The rules may be those of a corrected file.
  if (const std::vector<std::string>& phases = rules().sequence.phases; std::ranges::count(phases, phase) == 0) {
    phase = phases.empty() ? "" : phases[0];
  }
  for (const Debt& debt : debts) {
    if (!rules().leaves_choices() || !rules().trait_named(debt.trait)) {
      refuse(R"(These rules have no place for the choice that is awaited. First settle it with "choose".)");
    }
  }
  tidy_debts();
}

void Battle::after_set() { tidy_debts(); }

}  // namespace volley::own
