#include <algorithm>
#include <set>

#include "rulesets/brigade/verbs/each_unit.hpp"
#include "rulesets/brigade/verbs/verbs.hpp"
#include "rulesets/brigade/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"

namespace volley::brigade {
namespace {

Modifiers blow_modifiers(const Tables& tables, Words& words) {
  return tables.melee_modifiers.apply(words.tags(tables.melee_modifiers)).umpire(words.umpire());
}

/// The enemy that a unit has yet to fight this turn, or else the one that it names.
std::optional<UnitId> next_enemy(const Battle& battle, UnitId unit) {
  if (battle.units[unit].turn.fought) {
    for (const UnitId other : battle.units.ids()) {
      if (battle.units[other].enemy == unit && battle.must_fight(other)) {
        return other;
      }
    }
  }
  return battle.units[unit].enemy;
}

/// With no target named, each unit fights the enemy that it is in melee with. One that has none is its own target.
IdList<UnitId, UnitId> melee_targets(const Battle& battle, Arguments& args) {
  if (const std::vector<UnitId> targets = units_named(args, args.other); !targets.empty()) {
    return pair_off(battle, args, targets);
  }
  IdList<UnitId, UnitId> target_of;
  for (const UnitId unit : battle.units.ids()) {
    target_of.add(next_enemy(battle, unit).value_or(unit));
  }
  for (const UnitId unit : units_named(args, args.own)) {
    if (target_of[unit] == unit && (args.force || args.odds || battle.must_fight(unit))) {
      refuse("{} is in no melee yet. Name the enemy too, after it.", battle.units[unit].name);
    }
  }
  return target_of;
}

std::string_view fate_of(Check check) {
  if (check == Check::none) {
    return "is not hit";
  }
  return check == Check::passed ? "is hit but holds" : "is hit and fails";
}

struct MeleeVerb {
  static constexpr VerbInfo info = {
      .name = "melee",
      .alone = {"one turn of melee, with the checks that its hits force",
                "melee column vs line tired\nmelee square cowed vs mob entering"},
      .in_game = {"a unit in contact fights for a turn", "melee b1 r1\nmelee b1\nmelee blue"}};
  struct Request {
    std::string heading;
    Troops attacker;
    Troops defender;
  };
  using Result = MeleeResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    if (words.in_game()) {
      words.unit("the attacker").other().unit("its enemy, unless they are in melee");
    } else {
      troop_words(words.both());
    }
    words.both().add(book.get<Tables>().melee_modifiers).umpire("its blow, or its check if it cannot strike");
  }

  static MeleeResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return melee(book.get<Tables>(), request.attacker, request.defender, dice);
  }

  static void fields(const Request& /*request*/, const MeleeResult& result, Record& record) {
    record.add("attacker_scores", result.attacker_scores);
    record.add("defender_scores", result.defender_scores);
    record.add("attacker_morale", result.attacker_morale);
    record.add("defender_morale", result.defender_morale);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {request.heading,
            {{"defender_morale", "that the defender fails a check", {Check::failed}},
             {"attacker_morale", "that the attacker fails one", {Check::failed}}}};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const auto& tables = book.get<Tables>();
    Troops attacker = read_troops(args.own, "attacker");
    Troops defender = read_troops(args.other, "defender");
    attacker.modifiers = blow_modifiers(tables, args.own);
    defender.modifiers = blow_modifiers(tables, args.other);
    require(tables, {Act::Kind::melee, attacker.formation}, attacker.stage);
    return {formatted("melee, {} vs {}", described(attacker), described(defender)), attacker, defender};
  }

  static void tell(const Request& /*request*/, const MeleeResult& result, Narrative& told) {
    if (!result.attacker_scores && !result.defender_scores) {
      told.fact("Neither side is hit.");
      return;
    }
    told.fact("The defender {}; the attacker {}.", fate_of(result.defender_morale), fate_of(result.attacker_morale));
    if (result.attacker_morale == Check::failed || result.defender_morale == Check::failed) {
      told.fact("A unit that fails becomes a mob, or runs if it is one, and its brigade counts a failure.");
    }
  }

  class InGame : public UnitAct {
   public:
    InGame(Battle& game, Arguments& args)
        : UnitAct(game, "melee", Keep::greatest),
          target_of_(melee_targets(game, args)),
          blow_(blow_modifiers(*game.tables, args.own)),
          reply_(blow_modifiers(*game.tables, args.other)),
          forced_(args.force) {}

    [[nodiscard]] Troops troops(UnitId unit) const override { return battle->fighter(unit); }
    [[nodiscard]] std::optional<Act> act(UnitId unit) const override {
      return Act{Act::Kind::melee, troops(unit).formation};
    }

    [[nodiscard]] Bar bar(UnitId unit) const override {
      const Bar own = battle->bars_melee(unit, target_of_[unit]);
      return own ? own : battle->bars_friend(unit, target_of_[unit]);
    }

    /// One that was charged as it charged has had its fight, unless it is named.
    [[nodiscard]] std::string_view needless(UnitId unit) const override {
      const bool starts = battle->units[target_of_[unit]].enemy != unit;
      return !forced_ && starts && battle->units[unit].turn.fought ? "has fought this turn" : "";
    }

    [[nodiscard]] Request supply(UnitId unit, Troops attacker) const {
      Troops defender = troops(target_of_[unit]);
      attacker.modifiers = blow_;
      defender.modifiers = reply_;
      return {formatted("melee, {} vs {}", with_name(troops(unit)), with_name(defender)), attacker, defender};
    }

    /// Only for pairs that have nothing to do with each other.
    [[nodiscard]] bool has_exact_odds(const std::vector<UnitId>& units) const override {
      std::set<UnitId> fighters;
      for (const UnitId unit : units) {
        for (const auto& [one, other] : {std::pair(unit, target_of_[unit]), std::pair(target_of_[unit], unit)}) {
          if (!fighters.insert(one).second || battle->units[one].enemy.value_or(other) != other) {
            return false;
          }
        }
      }
      // What follows from the last melee is in no result field.
      fighters.erase(units.back());
      fighters.erase(target_of_[units.back()]);
      return keeps_stages({fighters.begin(), fighters.end()});
    }

    /// The rule itself asks for the two blows of each melee.
    [[nodiscard]] static Opening opening(const Request& /*request*/) { return {}; }

    void apply(UnitId unit, const Request& /*request*/, const MeleeResult& result, Dice& dice) {
      deeds.melee(unit, target_of_[unit], result, dice);
    }

   private:
    IdList<UnitId, UnitId> target_of_;
    Modifiers blow_;
    Modifiers reply_;
    bool forced_;
  };
  using InTurn = EachUnit<MeleeVerb>;
};

}  // namespace

constexpr Verb melee_verb = verb_of<MeleeVerb, Battle>;

}  // namespace volley::brigade
