#include "rulesets/skirmish/verbs/fights.hpp"

#include <algorithm>
#include <set>

#include "rulesets/skirmish/game/due.hpp"
#include "rulesets/skirmish/game/tale.hpp"
#include "rulesets/skirmish/game/telling.hpp"
#include "rulesets/skirmish/game/turn.hpp"
#include "rulesets/skirmish/rules/limits.hpp"
#include "rulesets/skirmish/verbs/naming.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"
#include "rulesets/skirmish/verbs/words.hpp"

namespace volley::skirmish {
namespace {

Fighter supply_fighter(const Rulebook& book, const Man& man, Words& words, bool to_finish) {
  Fighter fighter = man.fighter(to_finish);
  fighter.tags =
      read_tags(words, book.get<MeleeTables>().modifiers, man, fighter.tags,
                {MeleeTag::sword, MeleeTag::bayonet, MeleeTag::killer, MeleeTag::exhausted, MeleeTag::wounds});
  fighter.umpire = words.umpire();
  return fighter;
}

/// Empty if the names stand for more than two men. A man need not name the only enemy whom he has still to fight.
std::optional<Pair> read_pair(const Skirmish& game, Arguments& args) {
  if (units_named(args, args.own).size() > 1 || units_named(args, args.other).size() > 1) {
    return std::nullopt;
  }
  const UnitId attacker = unit_named(args, args.own, "the man who attacks");
  const std::vector<UnitId> waiting = still_to_fight(game, attacker);
  if (waiting.empty() || !args.other.names().empty()) {
    return Pair{attacker, unit_named(args, args.other, "the man he fights")};
  }
  return waiting.size() == 1 ? std::optional(Pair{attacker, waiting[0]}) : std::nullopt;
}

/// A man who is named himself is never left out.
void check_none_left_out(const Skirmish& game, Arguments& args, const std::set<UnitId>& fighting) {
  constexpr std::string_view cure = "To start a fight, name just its two men.";
  if (fighting.empty()) {
    forbid("None of those named is in contact with a fight to come. {}", cure);
  }
  for (Words* words : {&args.own, &args.other}) {
    for (const UnitId id : units_named(args, *words)) {
      if (!fighting.contains(id) && is_named(*words, id)) {
        forbid("{} has no such fight to come, so leave him out. {}", game.units[id].name, cure);
      }
    }
  }
}

/// Enters a fight in the books, and tells it.
void enter_fight(Skirmish& game, Pair pair, const MeleeResult& result, Dice& dice, Narrative& told) {
  const Man& attacker = game.units[pair.attacker];
  const Man& defender = game.units[pair.defender];
  if (attacker.doings.opening || defender.doings.opening || defender.lost != Lost::no) {
    dice.ruling("contact");
  }
  if (!has_pair(game.contacts, pair)) {
    dice.ruling("starting-a-fight");
  }
  record_melee(game, pair, result, dice);
  if (told.is_mute()) {
    return;
  }
  told.routine("{}", tell_melee(result, attacker.name, defender.name));
  retell_melee(game, pair, result, told);
  if (has_pair(game.contacts, pair)) {
    told.routine("They stay in contact.");
  }
  if (result.harm == Harm::killed) {
    tell_nco_death(game, pair.beaten(result.loser), told);
  }
}

}  // namespace

std::string_view title_of_fight(bool to_finish) { return to_finish ? "hand to hand to the finish" : "hand to hand"; }

void melee_fields(const MeleeResult& result, Record& record) {
  record.add("loser", result.loser);
  record.add("harm", result.harm);
  record.add("stagger", result.stagger);
}

void do_melee(Skirmish& game, Pair pair, Dice& dice, Narrative& told) {
  const MeleeResult result =
      fight_round(game.book(), game.units[pair.attacker].fighter(), game.units[pair.defender].fighter(), dice);
  enter_fight(game, pair, result, dice, told);
}

Fights::Fights(Skirmish& game, Arguments& args)
    : game_(&game), to_finish_(args.finish), fallen_before_(game.fallen.size()) {
  check_phase(game, args, Phase::melee);
  if (const std::optional<Pair> pair = read_pair(game, args)) {
    add_one(args, *pair);
  } else {
    add_due(args);
  }
  const std::string enemies = names_typed(args.other);
  who_ = names_typed(args.own) + (enemies.empty() ? "" : " against " + enemies);
}

Preview Fights::preview() const {
  if (size() > 1) {
    return {.heading = formatted("{}, {}", title_of_fight(to_finish_), who_),
            .stakes = {{"loser", "that the men named first win more fights than they lose", {Loser::defender}},
                       {"harm", "that a man is killed", {Harm::killed}}},
            .needs_game = true};
  }
  const Fight& only = fights_[0];
  const auto wins = [&](UnitId id) { return formatted("that {} wins", game_->units[id].name); };
  return {formatted("{}, {}", names_in(only.pair), title_of_fight(to_finish_)),
          {{"loser", wins(only.named_first), {Loser::defender}},
           {"loser", wins(only.pair.other_than(only.named_first)), {Loser::attacker}}}};
}

std::optional<MeleeResult> Fights::roll(std::size_t place, Tally& tally, Dice& dice) const {
  Fight fight = fights_[place];
  if (size() > 1) {
    dice.section("{}", names_in(fight.pair));
  }
  for (const auto& [id, fighter] :
       {std::pair(fight.pair.attacker, &fight.attacker), std::pair(fight.pair.defender, &fight.defender)}) {
    // An earlier fight of this command may have told on him.
    const Fighter now = game_->units[id].fighter(to_finish_);
    if (now.body.dead && !fighter->body.dead) {
      dice.note("{} is dead, so there is no fight.", now.name);
      return std::nullopt;
    }
    fighter->body = now.body;
    fighter->opening = now.opening;
  }
  const MeleeResult result = to_finish_ ? fight_to_finish(game_->book(), fight.attacker, fight.defender, dice)
                                        : fight_round(game_->book(), fight.attacker, fight.defender, dice);
  if (result.loser != Loser::none) {
    tally.lead += fight.pair.beaten(result.loser) == fight.named_first ? -1 : 1;
  }
  tally.worst = std::max(tally.worst, result.harm);
  tally.longest_stagger = std::max(tally.longest_stagger, result.stagger);
  return result;
}

void Fights::fields(const Tally& tally, Record& record) {
  melee_fields({.loser = lower({tally.lead, 0}), .harm = tally.worst, .stagger = tally.longest_stagger}, record);
}

void Fights::apply(std::size_t place, const std::optional<MeleeResult>& result, Dice& dice) {
  if (!result) {
    return;
  }
  const Pair pair = fights_[place].pair;
  if (size() > 1) {
    told_.line().routine("{}:", names_in(pair));
  }
  enter_fight(*game_, pair, *result, dice, told_);
}

void Fights::tell(const Tally& /*tally*/, const Dice& /*dice*/, Narrative& told) const {
  told.add(told_);
  if (game_->fallen.size() > fallen_before_) {
    tell_awaited(witnesses_awaited(*game_), size() > 1 ? told.line() : told);
  }
}

void Fights::add(Arguments& args, Pair named, bool he_defends) {
  const Fighter first = supply_fighter(game_->book(), game_->units[named.attacker], args.own, to_finish_);
  const Fighter second = supply_fighter(game_->book(), game_->units[named.defender], args.other, to_finish_);
  fights_.push_back(he_defends ? Fight{named.reversed(), named.attacker, second, first}
                               : Fight{named, named.attacker, first, second});
}

void Fights::add_one(Arguments& args, Pair pair) {
  add(args, pair, false);
  args.forbid_unless_forced(against_friends(*game_, pair.attacker, pair.defender));
  args.forbid_unless_forced(against_absent(*game_, pair.attacker));
  args.forbid_unless_forced(against_absent(*game_, pair.defender));
  if (game_->on_table(pair.attacker)) {
    args.forbid_unless_forced(against_fight(*game_, pair));
  }
}

void Fights::add_due(Arguments& args) {
  const std::vector<UnitId> men = units_named(args, args.own);
  const std::vector<UnitId> enemies = units_named(args, args.other);
  const auto is_meant = [&](Pair pair) {
    return std::ranges::count(men, pair.attacker) > 0 &&
           (enemies.empty() || std::ranges::count(enemies, pair.defender) > 0);
  };
  std::set<UnitId> fighting;
  for (const Pair contact : game_->contacts) {
    const std::optional<Pair> due = fight_due(*game_, contact);
    if (!due || (!is_meant(*due) && !is_meant(due->reversed()))) {
      continue;
    }
    const Pair named = is_meant(*due) ? *due : due->reversed();
    add(args, named, !cannot_attack(*game_, named.attacker).empty());
    fighting.insert({named.attacker, named.defender});
  }
  check_none_left_out(*game_, args, fighting);
  check_dice(2 * std::ssize(fights_), game_->book().get<MeleeTables>().die);
}

std::string Fights::names_in(Pair pair) const {
  return formatted("{} against {}", game_->units[pair.attacker].name, game_->units[pair.defender].name);
}

}  // namespace volley::skirmish
