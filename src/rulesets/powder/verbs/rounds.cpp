#include "rulesets/powder/verbs/rounds.hpp"

#include <algorithm>
#include <set>

#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/rules/hits.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "rulesets/powder/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"
#include "volley/game/status.hpp"

namespace volley::powder {
namespace {

/// Empty if it has several to fight. A unit need not name its only foe, or the only one that it has yet to fight.
std::optional<UnitId> read_foe(const Battle& battle, Arguments& args, UnitId id) {
  if (args.other.names().empty()) {
    const std::vector<UnitId> due = battle.foes_due(id);
    const std::vector<UnitId> foes = due.empty() ? battle.foes_of(id) : due;
    if (foes.empty()) {
      refuse("{} is in no melee. Name its foe to start one.", battle.units[id].name);
    }
    if (due.size() > 1) {
      return std::nullopt;
    }
    // Named, so that a request for dice says who fights whom.
    args.add_target(args.directory()[foes[0]]);
  }
  return unit_named(args, args.other, "its foe");
}

/// These names with the words typed for them, so that the heading shows whose they are.
std::string with_typed(const std::vector<std::string>& names, const Words& words) {
  constexpr std::size_t most_named = 8;
  std::vector<std::string> parts;
  if (!names.empty()) {
    parts.push_back(listed_briefly(names, most_named));
  }
  for (const Words::Typed& typed : words.all) {
    if (typed.word->kind != Word::Kind::unit) {
      parts.push_back(typed.spelling);
    }
  }
  return join(parts, " ");
}

std::vector<std::string> names_typed(Words& words) {
  std::vector<std::string> names;
  for (const Name* name : names_apart(words)) {
    names.push_back(name->full);
  }
  return names;
}

/// A unit that is named itself is never left out.
void check_none_left_out(const Arguments& args, const std::set<UnitId>& fighting) {
  constexpr std::string_view cure = R"(To start one, enter its "charge".)";
  if (fighting.empty()) {
    forbid("None of those named has such a melee still to fight in this turn. {}", cure);
  }
  for (const Words* words : {&args.own, &args.other}) {
    for (const Words::Typed& typed : words->all) {
      if (typed.name != nullptr && typed.name->unit && typed.outright && !fighting.contains(*typed.name->unit)) {
        forbid("{} has no such melee still to fight, so leave it out. {}", typed.name->full, cure);
      }
    }
  }
}

/// Unless the players have said how many it throws. Any odd dice go to the foes that it met first.
void share_dice(const Battle& battle, Arguments& args, const Words& words, Combatant& combatant, UnitId foe) {
  const std::vector<UnitId> foes = battle.foes_of(combatant.id);
  if (foes.size() == 1 || words.typed(word::attacks.name)) {
    return;
  }
  int& attacks = combatant.fighter.unit.attacks;
  const int all = attacks;
  const int shares = static_cast<int>(foes.size());
  const auto place = std::ranges::find(foes, foe) - foes.begin();
  attacks = (all / shares) + (place < all % shares ? 1 : 0);
  args.remark(formatted("{} has {} foes, and throws {} of its {} at {}.", battle.units[combatant.id].name, shares,
                        attacks, counted(all, "attack"), battle.units[foe].name));
}

void remark_on_unshared(const Battle& battle, Arguments& args, const Words& words, UnitId id) {
  if (battle.foes_of(id).size() > 1 && !words.typed(word::attacks.name)) {
    args.remark(formatted("{} has several foes, but with no attacks=N it throws all its dice at this one.",
                          battle.units[id].name));
  }
}

void add_to(MeleeResult::Part& sum, const MeleeResult::Part& part) {
  sum.hits += part.hits;
  sum.test = std::max(sum.test, part.test);
}

}  // namespace

Fighter read_fighter(const Rulebook& book, const Fighter& supplied, Words& words) {
  const auto& tables = book.get<MeleeTables>();
  const Unit unit = with_overrides(supplied.unit, words);
  return {.unit = unit,
          .tags = words.tags(tables.to_hit, supplied.tags),
          .position = tables.result.apply(words.tags(tables.result)),
          .nerve = words.tags(book.get<MoraleTables>().modifiers, supplied.nerve),
          .umpire = unit.attacks > 0 ? words.umpire() : 0};
}

std::vector<Stake> melee_stakes() {
  std::vector<Stake> stakes = winners_at_stake();
  stakes.push_back({"defender_break", "that the defender retires or is destroyed", {Break::retires, Break::destroyed}});
  return stakes;
}

void melee_fields(const MeleeResult& result, Record& record) {
  record.add("attacker_hits", result.attacker.hits);
  record.add("defender_hits", result.defender.hits);
  record.add("loser", result.loser);
  record.add("attacker_break", Value::or_none(result.attacker.test));
  record.add("defender_break", Value::or_none(result.defender.test));
}

void do_melee(Battle& battle, const Melee& melee, const std::array<std::optional<int>, 2>& attacks, Dice& dice,
              Narrative& told) {
  const auto combatant = [&](UnitId id, std::optional<int> share) {
    Fighter fighter = supplied_by(battle.units[id], battle.units[id].bout, false, melee.winner == id);
    fighter.unit.attacks = share.value_or(fighter.unit.attacks);
    return Combatant{id, fighter};
  };
  const Combatant attacker = combatant(melee.attacker, attacks[0]);
  const Combatant defender = combatant(melee.defender, attacks[1]);
  mark_round(battle, attacker, defender, fight(battle.book(), attacker.fighter, defender.fighter, dice), dice, told);
}

Rounds::Rounds(Battle& battle, Arguments& args) : battle_(&battle) {
  args.forbid_unless_forced(against_playing(battle));
  const bool one_each = units_named(args, args.own).size() <= 1 && units_named(args, args.other).size() <= 1;
  const std::optional<UnitId> first =
      one_each ? std::optional(unit_named(args, args.own, "the attacker")) : std::nullopt;
  if (const std::optional<UnitId> second = first ? read_foe(battle, args, *first) : std::nullopt) {
    add_one(args, *first, *second);
  } else {
    add_due(args);
  }
  // A single round has no section of the working to name its units.
  const auto side = [&](const Combatant& combatant, Words& words) {
    return with_typed(size() == 1 ? std::vector{battle.units[combatant.id].name} : names_typed(words), words);
  };
  const std::string other = side(rounds_[0].defender, args.other);
  heading_ = formatted("melee, {}{}{}", side(rounds_[0].attacker, args.own), other.empty() ? "" : " vs ", other);
}

Preview Rounds::preview() const {
  if (size() == 1) {
    return {heading_, melee_stakes()};
  }
  return {.heading = heading_,
          .stakes = {{"loser", "that the units named first win more rounds than they lose", {Loser::defender}},
                     {"defender_break", "that any foe retires or is destroyed", {Break::retires, Break::destroyed}}},
          .past_budget = true};
}

MeleeResult Rounds::roll(std::size_t place, Tally& tally, Dice& dice) const {
  const Pairing& round = rounds_[place];
  if (size() > 1 && dice.recording()) {
    dice.section("{}", names_in(round));
  }
  const MeleeResult result = fight(battle_->book(), round.attacker.fighter, round.defender.fighter, dice);
  if (result.loser != Loser::none) {
    tally.lead += result.loser == Loser::defender ? 1 : -1;
  }
  add_to(tally.attackers, result.attacker);
  add_to(tally.defenders, result.defender);
  return result;
}

void Rounds::fields(const Tally& tally, Record& record) {
  melee_fields({tally.attackers, tally.defenders, lower({tally.lead, 0})}, record);
}

void Rounds::apply(std::size_t place, const MeleeResult& result, Dice& dice) {
  const Pairing& round = rounds_[place];
  if (size() > 1) {
    told_.line().routine("{}:", names_in(round));
  }
  mark_round(*battle_, round.attacker, round.defender, result, dice, told_);
}

Rounds::Pairing& Rounds::add(Arguments& args, UnitId first, UnitId second) {
  const Melee* melee = battle_->melee_of(first, second);
  const auto combatant = [&](UnitId id, Words& words) {
    const bool charges_now = melee == nullptr && id == first;
    const bool won_last = melee != nullptr && melee->winner == id;
    const Regiment& regiment = battle_->units[id];
    const Bout bout = melee == nullptr ? battle_->bout_on_contact(id, first) : regiment.bout;
    return Combatant{id, read_fighter(battle_->book(), supplied_by(regiment, bout, charges_now, won_last), words),
                     words.typed(name_of(MeleeTag::flanked))};
  };
  rounds_.push_back({combatant(first, args.own), combatant(second, args.other)});
  return rounds_.back();
}

void Rounds::add_one(Arguments& args, UnitId first, UnitId second) {
  args.forbid_unless_forced(against_foe(*battle_, first, second));
  const Melee* melee = battle_->melee_of(first, second);
  if (melee == nullptr) {
    args.forbid_unless_forced(against_charge(*battle_, first));
  } else if (melee->fought) {
    args.forbid_unless_forced("{} have fought their round for this turn.", battle_->names_of_units({first, second}));
  }
  add(args, first, second);
  remark_on_unshared(*battle_, args, args.own, first);
  remark_on_unshared(*battle_, args, args.other, second);
}

void Rounds::add_due(Arguments& args) {
  const std::vector<UnitId> units = units_named(args, args.own);
  const std::vector<UnitId> foes = units_named(args, args.other);
  const auto is_meant = [&](UnitId id, UnitId foe) {
    return std::ranges::count(units, id) > 0 && (foes.empty() || std::ranges::count(foes, foe) > 0);
  };
  std::set<UnitId> fighting;
  for (const Melee& melee : battle_->melees) {
    const UnitId first = is_meant(melee.attacker, melee.defender) ? melee.attacker : melee.defender;
    const UnitId second = melee.foe_of(first);
    if (!melee.fought && is_meant(first, second)) {
      Pairing& round = add(args, first, second);
      share_dice(*battle_, args, args.own, round.attacker, second);
      share_dice(*battle_, args, args.other, round.defender, first);
      fighting.insert({first, second});
    }
  }
  check_none_left_out(args, fighting);
  check_size();
}

void Rounds::check_size() const {
  const std::int64_t an_attack = battle_->book().get<HitTables>().die.dice();
  const auto& charts = battle_->book().get<MoraleTables>().charts;
  std::int64_t thrown = 0;
  for (const Pairing& round : rounds_) {
    for (const Unit& unit : {round.attacker.fighter.unit, round.defender.fighter.unit}) {
      thrown += (unit.attacks * an_attack) + charts[unit.arm][Cause::melee].dice.dice();
    }
  }
  if (size() > 1 && thrown > limits::dice) {
    refuse("These rounds are past the limit of {} dice. Name fewer units at a time.", limits::dice);
  }
}

std::string Rounds::names_in(const Pairing& round) const {
  return formatted("{} vs {}", battle_->units[round.attacker.id].name, battle_->units[round.defender.id].name);
}

}  // namespace volley::powder
