// The words that several verbs share: those of a morale test, cards, and the names of units.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/state.hpp"
#include "volley/words/arguments.hpp"

namespace volley::retreat {

namespace word {
inline constexpr Number base = {"base", "the unit's base morale, in place of its kind's", -limits::figures};
inline constexpr Number killed = {"killed", "killed or dying so far in this action"};
inline constexpr Number wounded = {"wounded", "wounded so far in this action"};
inline constexpr Tag panic = {"panic", "a failure goes to the panic table"};
}  // namespace word

/// The words of a morale test with no named unit, which a target of fire takes too.
void morale_words(const Rulebook& book, Vocabulary& words);
/// Nothing, unless the words give a base: by `base=N`, or else by the kind of troops.
std::optional<Nerve> read_nerve(const Rulebook& book, Words& words, std::optional<Troops> troops);
/// In a game, the base of the French is the column's morale as it stands, unless the words give another.
void supply_base(const Campaign& game, const Words& words, std::optional<Troops> troops, Nerve& nerve);
/// `The peasants rout 7".`
std::string tell_reaction(std::optional<Troops> troops, Reaction reaction, int inches);

/// What a player may add to a named unit's own nerve.
void nerve_words(const Rulebook& book, Vocabulary& words);
Nerve with_typed(const Rulebook& book, Nerve nerve, Words& words);
/// A nerve that was read before other units acted, as it stands after them.
Nerve brought_up_to_date(Nerve read, bool was_led, const Unit& unit);

/// Objects to one that has been drawn already.
Card card_in_deck(const Campaign& game, std::string_view typed, Arguments& args);

void refuse_cart(const Campaign& game, UnitId id);
/// Whether the names are `all`, or come to the same.
bool names_everyone(const Campaign& game, Words& words);
/// The verb and the words typed; or where they stand for a side or a run, the units that act.
std::string heading_for_units(std::string_view verb, const Arguments& args, std::span<const UnitId> acting);
/// A named unit that has men in the open fight.
Unit& fighting_unit(Campaign& game, UnitId id);
/// The same, for one that `actor` attacks.
Unit& target_unit(Campaign& game, Arguments& args, const Unit& actor, UnitId id);
/// A test for `select`, from one that gives a fighting unit's `Hindrance`.
auto against_each(Campaign& game, auto why_not) {
  return [&game, why_not](UnitId id) {
    const Unit& unit = fighting_unit(game, id);
    return objection_of(unit, why_not(unit));
  };
}
/// Takes out the units that `all` names, but that cannot be meant to act: those of the targets' side, or with no target
/// the Russians. That is not worth a remark.
void drop_other_side(const Campaign& game, Words& words, std::span<const UnitId> targets = {});
/// The units named, which must be French and have men.
std::vector<UnitId> french_named(const Campaign& game, Arguments& args);

}  // namespace volley::retreat
