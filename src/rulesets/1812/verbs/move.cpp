// What an army spends its actions on.

#include "rulesets/1812/game/move.hpp"

#include <array>

#include "rulesets/1812/game/objections.hpp"
#include "rulesets/1812/verbs/verbs.hpp"
#include "rulesets/1812/verbs/words.hpp"
#include "volley/core/refusal.hpp"

namespace volley::war1812 {
namespace {

/// Each reason why a stand cannot make this move, some of them empty.
std::array<Objection, 5> against_move(const Battle& battle, UnitId id, const Move& move) {
  const Stand& stand = battle.units[id];
  const bool quick_again = move.quick && stand.quick_used;
  return {against_gone(stand), against_locked(battle, id), against_second_move(stand),
          quick_again ? objection_to(stand.name, "has already made its one quick move of the game") : Objection(),
          move.limbered == true ? Objection() : against_unlimbered(battle, id)};
}

/// The move is to limber or unlimber, and none of its stands has that to do.
Objection against_limbering(const Battle& battle, const Move& move) {
  if (!move.limbered) {
    return {};
  }
  const std::string_view verb = *move.limbered ? "limber" : "unlimber";
  Objection found = {formatted("There is no gun here to {}.", verb)};
  for (const UnitId id : move.stands) {
    if (const std::optional<UnitId> served = battle.gun_served_by(id)) {
      if (battle.units[*served].gun->limbered != move.limbered || battle.units[id].place == Place::reserve) {
        return {};
      }
      found = objection_to(battle.units[id].name, formatted("has its gun {}ed already", verb));
    }
  }
  return found;
}

/// The same, for mounting and dismounting.
Objection against_mounting(const Battle& battle, const Move& move) {
  if (!move.dismounted) {
    return {};
  }
  const std::string_view verb = *move.dismounted ? "dismount" : "mount";
  Objection found = {formatted("There is no cavalry here to {}.", verb)};
  for (const UnitId id : move.stands) {
    if (const Stand& stand = battle.units[id]; stand.has_horses()) {
      if (stand.dismounted != move.dismounted) {
        return {};
      }
      found = objection_to(stand.name, formatted("is {}ed already", verb));
    }
  }
  return found;
}

struct MoveVerb {
  static constexpr VerbInfo info = {
      .name = "move",
      .in_game = {"spend an action on a stand or a touching group",
                  "move a1 a2 a3\nmove a10 quick contact\nmove a11 limber\nmove a7 soft-cover"}};
  static constexpr Tag quick = {"quick", "at the quick, once a game for each stand"};
  static constexpr Tag contact = {"contact",
                                  "it ends against an enemy and must fight; a quick move is then not rushing"};
  static constexpr Tag formation = {"formation", "changes formation: half the move"};
  static constexpr Tag obstacle = {"obstacle", "crosses an obstacle: half the move"};
  static constexpr Tag limber = {"limber", "guns limber first: half the move", "limbers"};
  static constexpr Tag unlimber = {"unlimber", "guns unlimber at the end: half the move", "limbers"};
  static constexpr Tag mount = {"mount", "cavalry mount: half the move", "saddle"};
  static constexpr Tag dismount = {"dismount", "cavalry dismount: half the move", "saddle"};
  static constexpr Tag no_cover = {"no-cover", "it ends in the open, where it would otherwise keep its cover", "cover"};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("the stands, or their army").add(quick).add(contact);
    words.add(formation).add(obstacle).add(limber).add(unlimber).add(mount).add(dismount);
    words.add(word::soft_cover).add(word::hard_cover).add(no_cover);
  }

  static std::optional<bool> either(Words& words, const Tag& yes, const Tag& no) {
    if (words.has(yes)) {
      return true;
    }
    return words.has(no) ? std::optional(false) : std::nullopt;
  }

  static Move read_move(const Battle& battle, Arguments& args) {
    Words& words = args.own;
    Move move = {.quick = words.has(quick),
                 .contact = words.has(contact),
                 .limbered = either(words, limber, unlimber),
                 .dismounted = either(words, dismount, mount),
                 .cover = words.has(no_cover) ? Cover::open : read_cover(words)};
    for (const Tag& half : {formation, obstacle, limber, unlimber, mount, dismount}) {
      move.halves += words.has(half) ? 1 : 0;
    }
    move.drill = move.halves > 0 && !words.has(obstacle) && !move.quick && !move.contact;
    leave_out_army(args, opponent_of(battle.acting()));
    move.stands = select_stands(battle, args, "the stands that move", [&](UnitId id) {
      for (const Objection& objection : against_move(battle, id, move)) {
        if (objection) {
          return objection;
        }
      }
      return against_unseen(battle.units[id]);
    });
    return move;
  }

  static Action play(Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const Move move = read_move(battle, args);
    args.forbid_unless_forced(against_limbering(battle, move));
    args.forbid_unless_forced(against_mounting(battle, move));
    args.forbid_unless_forced(against_action(battle, move.stands[0]));
    if (move.halves > 2) {
      args.forbid_unless_forced({formatted("Each of those takes half a move, and there are {}.", move.halves),
                                 "Do two, and leave the rest for next turn."});
    }
    for (const UnitId id : move.stands) {
      for (const Objection& objection : against_move(battle, id, move)) {
        args.forbid_unless_forced(objection);
      }
    }
    return bookkeeping(with_words("move", args), [&battle, move](Dice& dice) {
      Narrative told;
      make_move(battle, move, dice, told);
      return told;
    });
  }
};

struct CrewVerb {
  static constexpr VerbInfo info = {
      .name = "crew", .in_game = {"spend an action to man an abandoned or captured gun", "crew a11\ncrew b1 a11"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("the new crew").other().unit("whose gun it was, if not their own");
  }

  static Action play(Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const UnitId crew_id = stand_named(args, args.own, "the stand that goes to the gun");
    const UnitId owner_id =
        args.other.all.empty() ? crew_id : stand_named(args, args.other, "the artillery whose gun it was");
    const Stand& crew = battle.units[crew_id];
    const Stand& owner = battle.units[owner_id];
    if (!owner.gun) {
      refuse("{} never had a gun. Name the new crew, then the artillery whose gun it takes.", owner.name);
    }
    args.forbid_unless_forced(against_absent(crew));
    if (owner.gun->crew) {
      args.forbid_unless_forced("That gun already has a crew: {}.", battle.units[*owner.gun->crew].name);
    } else if (battle.gun_served_by(crew_id)) {
      args.forbid_unless_forced("{} already serves a gun.", crew.name);
    } else if (owner.gun->holder != owner.side() && owner.gun->holder != crew.side()) {
      const std::string cure =
          formatted(R"(If it is won back, type "set {} crew={}".)", owner.short_name, crew.short_name);
      args.forbid_unless_forced({"That gun has been captured.", cure});
    }
    args.forbid_unless_forced(against_action(battle, crew_id));
    args.forbid_unless_forced(against_locked(battle, crew_id));
    args.forbid_unless_forced(against_second_move(crew));
    return bookkeeping(with_words("crew", args), [&battle, crew_id, owner_id](Dice& dice) {
      Narrative told;
      go_to_gun(battle, crew_id, owner_id, dice, told);
      return told;
    });
  }
};

}  // namespace

constexpr Verb move_verb = discreet_verb_of<MoveVerb>;
constexpr Verb crew_verb = discreet_verb_of<CrewVerb>;

}  // namespace volley::war1812
