#include "rulesets/retreat/verbs/words.hpp"

#include <algorithm>

#include "rulesets/retreat/game/objections.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"
#include "volley/game/status.hpp"

namespace volley::retreat {
namespace {

std::string called(std::optional<Troops> troops) {
  if (troops == Troops::french || troops == Troops::cossacks) {
    return capitalised(name_of(*troops));
  }
  return std::string(troops ? name_of(*troops) : "men");
}

[[noreturn]] void forbid_empty(const Unit& unit) { forbid("{} has no man left. Name another unit.", unit.name); }

}  // namespace

void morale_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<MoraleTables>();
  for (const Troops troops : all_of<Troops>) {
    words.add(Tag{name_of(troops), ride(troops) ? "troops, who ride" : "troops", "troops"},
              "base " + std::to_string(tables.base[troops]));
  }
  words.add(word::base).add(word::killed, formatted("{:+} each", tables.each_killed));
  words.add(word::wounded, formatted("{:+} each {}", tables.each_wounded_group, tables.wounded_group));
  words.add(tables.modifiers).add(word::panic).umpire("the morale test");
}

std::optional<Nerve> read_nerve(const Rulebook& book, Words& words, std::optional<Troops> troops) {
  const std::optional<int> typed_base = words.number(word::base);
  if (!typed_base && !troops) {
    return std::nullopt;
  }
  const auto& tables = book.get<MoraleTables>();
  return Nerve{.base = typed_base ? *typed_base : tables.base[*troops],
               .killed = words.number(word::killed).value_or(0),
               .wounded = words.number(word::wounded).value_or(0),
               .tags = words.tags(tables.modifiers),
               .panic = words.has(word::panic),
               .umpire = words.umpire()};
}

void supply_base(const Campaign& game, const Words& words, std::optional<Troops> troops, Nerve& nerve) {
  if (troops == Troops::french && !words.typed(word::base.name)) {
    nerve.base = game.morale;
  }
}

std::string tell_reaction(std::optional<Troops> troops, Reaction reaction, int inches) {
  const std::string who = "The " + called(troops);
  switch (reaction) {
    case Reaction::falls_back:
      return formatted("{} fall back {}\" and steady.", who, inches);
    case Reaction::routs:
      return formatted("{} rout {}\".", who, inches);
    case Reaction::flees:
      return formatted("{} flee {}\", leaving their weapons and wounded.", who, inches);
    case Reaction::steady:
      break;
  }
  return who + " stand steady.";
}

void nerve_words(const Rulebook& book, Vocabulary& words) {
  words.add(book.get<MoraleTables>().modifiers).add(word::panic);
}

Nerve with_typed(const Rulebook& book, Nerve nerve, Words& words) {
  nerve.tags = words.tags(book.get<MoraleTables>().modifiers, nerve.tags);
  nerve.panic = words.has(word::panic) || nerve.panic;
  return nerve;
}

Nerve brought_up_to_date(Nerve read, bool was_led, const Unit& unit) {
  if (was_led && !unit.action->led) {
    read.tags.set(MoraleTag::officer, false);
  }
  read.panic = read.panic || unit.action->chips == 0;
  return read;
}

Card card_in_deck(const Campaign& game, std::string_view typed, Arguments& args) {
  const Card card = Card::parse(typed);
  if (!game.deck.holds(card)) {
    args.forbid_unless_forced({formatted("The {} has been drawn already.", card.name()), "Name another card."});
  }
  return card;
}

void refuse_cart(const Campaign& game, UnitId id) {
  if (const std::optional<int> cart = game.cart_of(id)) {
    refuse("{} is a cart. Name a unit.", game.carts[*cart].name);
  }
}

bool names_everyone(const Campaign& game, Words& words) {
  const auto in_play = [&](const Unit& unit) { return !game.fight || unit.present(); };
  const auto loosely_named = [](const Words::Typed& typed) { return typed.name != nullptr && !typed.outright; };
  return !words.names().empty() &&
         std::ranges::count_if(words.all, loosely_named) == std::ranges::count_if(game.units, in_play);
}

std::string heading_for_units(std::string_view verb, const Arguments& args, std::span<const UnitId> acting) {
  if (std::ranges::all_of(args.own.all, &Words::Typed::outright)) {
    return with_words(verb, args);
  }
  std::vector<std::string> names;
  for (const UnitId id : acting) {
    names.push_back(args.directory()[id].full);
  }
  return formatted("{}, {}", verb, listed_briefly(names));
}

Unit& fighting_unit(Campaign& game, UnitId id) {
  refuse_cart(game, id);
  Unit& unit = game.units[id];
  if (!unit.action || unit.body.men.empty()) {
    forbid_empty(unit);
  }
  return unit;
}

Unit& target_unit(Campaign& game, Arguments& args, const Unit& actor, UnitId id) {
  Unit& target = fighting_unit(game, id);
  args.forbid_unless_forced(objection_of(target, why_absent(target)));
  if (target.french() == actor.french()) {
    args.forbid_unless_forced("{} and {} are on the same side.", actor.name, target.name);
  }
  return target;
}

void drop_other_side(const Campaign& game, Words& words, std::span<const UnitId> targets) {
  for (const UnitId id : targets) {
    refuse_cart(game, id);
  }
  const bool french_act = targets.empty() || !game.units[targets[0]].french();
  const auto is_loose = [](const Words::Typed& typed) { return typed.name != nullptr && !typed.outright; };
  const auto is_meant = [&](const Words::Typed& typed) {
    return is_loose(typed) && !game.cart_of(*typed.name->unit) && game.units[*typed.name->unit].french() == french_act;
  };
  if (names_everyone(game, words) && std::ranges::any_of(words.all, is_meant)) {
    std::erase_if(words.all, [&](const Words::Typed& typed) { return is_loose(typed) && !is_meant(typed); });
  }
}

std::vector<UnitId> french_named(const Campaign& game, Arguments& args) {
  std::vector<UnitId> named = units_named(args, args.own);
  for (const UnitId id : named) {
    refuse_cart(game, id);
    if (!game.units[id].french()) {
      refuse("{} is Russian. Name a French unit.", game.units[id].name);
    }
    if (game.units[id].body.men.empty()) {
      forbid_empty(game.units[id]);
    }
  }
  return named;
}

}  // namespace volley::retreat
