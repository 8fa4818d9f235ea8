#include "rulesets/1812/game/melee.hpp"

#include "rulesets/1812/game/objections.hpp"
#include "rulesets/1812/game/telling.hpp"
#include "rulesets/1812/verbs/verbs.hpp"
#include "rulesets/1812/verbs/words.hpp"

namespace volley::war1812 {
namespace {

Objection against_new_fight(const Battle& battle, UnitId id, bool extra) {
  const Stand& stand = battle.units[id];
  if (stand.foe) {
    return objection_to(stand.name, "is locked with " + battle.units[*stand.foe].name,
                        "Another stand can only support: name it after its friend.");
  }
  if (!stand.turn.fought || extra) {
    return {};
  }
  const std::string going_on = formatted(R"(If it goes on, type "breakthrough {}" first.)", stand.short_name);
  return objection_to(stand.name, "has already fought this turn",
                      stand.turn.may_break_through ? going_on : "A second enemy is a support in that one fight.");
}

void check_supports(const Battle& battle, std::span<const UnitId> side, bool extra, Arguments& args) {
  for (const UnitId id : side.subspan(1)) {
    // One lost in another fight of this step was still standing during this one.
    if (extra || !battle.units[id].turn.fell_in_melee) {
      args.forbid_unless_forced(against_absent(battle.units[id]));
    }
  }
}

void check_fight(const Battle& battle, const Fight& stands, Arguments& args) {
  const UnitId first = stands.first();
  const UnitId second = stands.second();
  const bool extra = is_extra(battle, stands);
  args.forbid_unless_forced(against_playing(battle, {first, second}));
  check_supports(battle, stands.own, extra, args);
  check_supports(battle, stands.other, extra, args);
  args.forbid_unless_forced(against_friend(battle, first, second));
  args.forbid_unless_forced(against_absent(battle.units[first]));
  args.forbid_unless_forced(against_unseen(battle.units[second]));
  if (battle.units[first].plight == Plight::last_stand || battle.units[second].plight == Plight::last_stand) {
    args.forbid_unless_forced(untimely(against_last_stand(battle, first, second)));
    args.forbid_unless_forced(untimely(against_last_stand(battle, second, first)));
    return;
  }
  if (battle.phase != Phase::melee) {
    args.forbid_unless_forced(
        untimely({"Hand to hand comes last in the turn.", R"(Type "next melee" to skip to it.)"}));
  }
  if (battle.units[first].foe != second) {
    args.forbid_unless_forced(untimely(against_new_fight(battle, first, extra)));
    args.forbid_unless_forced(untimely(against_new_fight(battle, second, extra)));
  }
}

struct MeleeVerb {
  static constexpr VerbInfo info = {
      .name = "melee",
      .alone = {"one stand against another, hand to hand",
                "melee regulars supports=1 vs militia defences\n"
                "melee dragoons vs warband caught-in-open --finish\n"
                "melee supports=2 vs militia flanked last-stand"},
      .in_game = {"two stands fight; the game supplies what it knows of both",
                  "melee a1 b2\nmelee a10 vs b6 flanked\nmelee a1 a2 a12 vs b1 b2 --finish"},
      .finishes = true};
  static constexpr Tag last_stand = {"last-stand", "it ignores flanks and enemy supports; any margin destroys"};
  struct Request {
    Melee melee;
    Fight stands{};
  };
  using Result = MeleeResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<MeleeTables>();
    if (words.in_game()) {
      words.both().unit("the stand, then any that support it");
    } else {
      stand_words(book, words);
    }
    words.both().add(tables.own).add(tables.enemy).add(word::blocked).add(last_stand).umpire("its throw");
  }

  static MeleeResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return fight(book, request.melee, dice);
  }

  static void fields(const Request& /*request*/, const MeleeResult& result, Record& record) {
    record.add("loser", result.loser);
    record.add("outcome", result.outcome);
    record.add("cornered", result.cornered);
    record.add("gun_captured", result.gun_captured);
  }

  static Preview preview(const Request& /*request*/, const Arguments& args) {
    return {with_words(args.finish ? "hand to hand to the finish" : "hand to hand", args), winners_at_stake()};
  }

  static void read_fighter(const MeleeTables& tables, Words& words, Fighter& fighter) {
    fighter.blocked = words.has(word::blocked);
    fighter.last_stand = words.has(last_stand) || fighter.last_stand;
    fighter.troubles = words.tags(tables.own, fighter.troubles);
    fighter.advantages = words.tags(tables.enemy, fighter.advantages);
    fighter.umpire = words.umpire();
  }

  static void idle_in_last_stand(Words& own, Words& enemy) {
    for (const std::string_view name :
         {name_of(Trouble::flanked), name_of(Trouble::flank_charged), word::blocked.name}) {
      own.idle(name);
    }
    enemy.idle(name_of(Advantage::supports));
    enemy.idle(word::blocked.name);
  }

  /// Lays the typed words over what is `known` of the two stands.
  static Melee read_melee(const Rulebook& book, Arguments& args, Melee known) {
    read_fighter(book.get<MeleeTables>(), args.own, known.attacker);
    read_fighter(book.get<MeleeTables>(), args.other, known.defender);
    if (known.attacker.last_stand) {
      idle_in_last_stand(args.own, args.other);
    }
    if (known.defender.last_stand) {
      idle_in_last_stand(args.other, args.own);
    }
    known.to_finish = args.finish;
    return known;
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const auto stand = [&](Words& words) {
      return Fighter{.figures = read_figures(book, words), .gunners = are_gunners(words)};
    };
    return {read_melee(book, args, {stand(args.own), stand(args.other)})};
  }

  static void tell(const Request& request, const MeleeResult& result, Narrative& told) {
    const Melee& melee = request.melee;
    tell_melee(melee, result, formatted("The {}", name_of(result.loser)), told);
    const Fighter& winner = result.loser == Loser::attacker ? melee.defender : melee.attacker;
    const int ties = melee.attacker.troubles.count(Trouble::ties);
    if (result.cornered) {
      told.fact("It is destroyed, unless it makes a last stand or surrenders.");
    } else if (result.outcome == Outcome::destroyed && winner.last_stand) {
      told.fact("The winner breaks out to friends or cover.");
    } else if (result.outcome == Outcome::destroyed) {
      told.fact("The winner may break through two base depths; a stand right behind recoils.");
    } else if (result.outcome == Outcome::tie && !melee.to_finish) {
      told.fact("Either may fall back, or both fight on.").hint("For that, type ties={} on both sides.", ties + 1);
    }
    if (ties != melee.defender.troubles.count(Trouble::ties)) {
      told.hint("If they had tied with each other, type the same ties=N on both sides.");
    }
  }

  static Request supply(const Battle& battle, Arguments& args) {
    const std::vector<UnitId> own = stands_named(battle, args, args.own, "the stand that attacks");
    if (const std::optional<UnitId> foe = battle.units[own[0]].foe; foe && args.other.names().empty()) {
      args.add_target(args.directory()[*foe]);
    }
    const Fight stands = {own, stands_named(battle, args, args.other, "the stand that it attacks")};
    check_fight(battle, stands, args);
    Melee melee = read_melee(battle.book(), args, melee_of(battle, stands));
    add_ground(battle, stands, melee);
    return {melee, stands};
  }

  static void apply(Battle& battle, const Request& request, const MeleeResult& result, Dice& dice, Narrative& told) {
    mark_fight(battle, request.stands, request.melee, result, dice, told);
  }
};

}  // namespace

constexpr Verb melee_verb = discreet_verb_of<MeleeVerb>;

}  // namespace volley::war1812
