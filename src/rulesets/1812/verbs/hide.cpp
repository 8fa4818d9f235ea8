// Laying an ambush, and finding one.

#include "rulesets/1812/game/objections.hpp"
#include "rulesets/1812/game/report.hpp"
#include "rulesets/1812/game/telling.hpp"
#include "rulesets/1812/verbs/verbs.hpp"
#include "rulesets/1812/verbs/words.hpp"

namespace volley::war1812 {
namespace {

struct HideVerb {
  static constexpr VerbInfo info = {
      .name = "hide", .in_game = {"the defender lays an ambush, before the first turn", "hide b7 b8 soft-cover"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("the stands").add(word::soft_cover).add(word::hard_cover);
  }

  static Action play(Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    leave_out_army(args, battle.attacker);
    const std::vector<UnitId> stands =
        select_stands(battle, args, "the stands to hide", [&](UnitId id) { return against_unseen(battle.units[id]); });
    if (battle.phase != Phase::setup) {
      args.forbid_unless_forced("Ambushes are laid before the first turn.");
    }
    if (const Stand& first = battle.units[stands[0]]; first.side() == battle.attacker) {
      args.forbid_unless_forced("Only the defender may hide stands, and {} is with the attacker.", first.name);
    }
    for (const UnitId id : stands) {
      args.forbid_unless_forced(against_gone(battle.units[id]));
    }
    const std::optional<Cover> cover = read_cover(args.own);
    return bookkeeping(with_words("hide", args), [&battle, stands, cover](Dice& /*dice*/) {
      Narrative told;
      report_hiding(battle, stands, told);
      for (const UnitId id : stands) {
        battle.put(id, Place::hidden);
        battle.units[id].cover = cover.value_or(battle.units[id].cover);
      }
      battle.reckon();
      told.routine("Hidden: {}.", stand_names(battle, stands)).hint("Mark the place on a map.");
      return told.keep_secret({battle.side_name(battle.side_of(stands[0]))});
    });
  }
};

struct RevealVerb {
  static constexpr VerbInfo info = {.name = "reveal", .in_game = {"hidden stands are found", "reveal b7"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the stands"); }

  static Action play(Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const auto against_reveal = [&](UnitId id) {
      const Stand& stand = battle.units[id];
      return stand.place == Place::hidden ? Objection() : objection_to(stand.name, "is not hidden");
    };
    const std::vector<UnitId> stands = select_stands(battle, args, "the stands that are found", against_reveal);
    for (const UnitId id : stands) {
      args.forbid_unless_forced(against_reveal(id));
    }
    return bookkeeping(with_words("reveal", args), [&battle, stands](Dice& /*dice*/) {
      Narrative told;
      report_arrivals(battle, stands, told);
      for (const UnitId id : stands) {
        battle.units[id].place = Place::table;
      }
      return told.routine("Put {} on the table.", stand_names(battle, stands));
    });
  }
};

}  // namespace

constexpr Verb hide_verb = discreet_verb_of<HideVerb>;
constexpr Verb reveal_verb = discreet_verb_of<RevealVerb>;

}  // namespace volley::war1812
