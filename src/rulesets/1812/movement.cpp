// What an army spends its actions on, and hiding.

#include <algorithm>

#include "rulesets/1812/game_verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::war1812 {
namespace {

constexpr Tag quick = {"quick", "at the quick, once a game for each stand"};
constexpr Tag contact = {"contact", "it ends against an enemy and must fight; a quick move is then not rushing"};
constexpr Tag formation = {"formation", "changes formation: half the move"};
constexpr Tag obstacle = {"obstacle", "crosses an obstacle: half the move"};
constexpr Tag limber = {"limber", "guns limber first: half the move", "limbers"};
constexpr Tag unlimber = {"unlimber", "guns unlimber at the end: half the move", "limbers"};
constexpr Tag mount = {"mount", "cavalry mount: half the move", "saddle"};
constexpr Tag dismount = {"dismount", "cavalry dismount: half the move", "saddle"};
constexpr Tag soft_cover = {"soft-cover", "it ends in light woods, brush, a ditch or huts", "cover"};
constexpr Tag hard_cover = {"hard-cover", "it ends in forest, stout buildings or works", "cover"};
constexpr Tag no_cover = {"no-cover", "it ends in the open, where it would otherwise keep its cover", "cover"};

struct Move {
  Group group;
  bool quick = false;
  bool contact = false;
  bool rushing = false;
  /// It may be no more than a change of formation where the stand is.
  bool drill = false;
  /// How many things take half of it.
  int halves = 0;
  std::optional<bool> limbered{};
  std::optional<bool> dismounted{};
  std::optional<Cover> cover{};
};

std::optional<Cover> read_cover(Words& words) {
  if (words.has(soft_cover)) {
    return Cover::soft;
  }
  return words.has(hard_cover) ? std::optional(Cover::hard) : std::nullopt;
}

std::optional<bool> either(Words& words, const Tag& yes, const Tag& no) {
  if (words.has(yes)) {
    return true;
  }
  return words.has(no) ? std::optional(false) : std::nullopt;
}

Gun* gun_of(Battle& battle, const Stand& crew) {
  const std::optional<int> served = battle.gun_served_by(crew);
  return served ? &*battle.stands[*served].gun : nullptr;
}

void check_action(const Battle& battle, const Stand& stand, Arguments& args) {
  if (!battle.moving() || battle.acting() != stand.army || !battle.actions) {
    object_out_of_turn(battle, stand.name + " cannot move now.", args);
  } else if (battle.actions == 0) {
    object_out_of_turn(battle, {}, args);
  }
}

void check_free(const Battle& battle, const Stand& stand, Arguments& args) {
  if (stand.foe) {
    args.forbid_unless_forced("{} is locked in a fight with {}.", stand.name, battle.stands.at(*stand.foe).name);
  }
  if (stand.turn.moved) {
    args.forbid_unless_forced("{} has already moved this turn.", stand.name);
  }
}

void spend_action(Battle& battle, Party army, Dice& dice, Narrative& told) {
  dice.ruling("one-move");
  if (!battle.actions || battle.acting() != army) {
    return;
  }
  battle.actions = std::max(*battle.actions - 1, 0);
  if (battle.actions == 0) {
    told.routine("No actions left.").hint(R"(Type "next".)");
  } else {
    told.routine("{} left.", counted(*battle.actions, "action"));
  }
}

Move read_move(Battle& battle, Arguments& args) {
  Words& words = args.own;
  const auto is_free = [&](const Stand& each) {
    const Gun* gun = gun_of(battle, each);
    return each.in_view() && !each.turn.moved && !each.foe && !(each.quick_used && words.typed(quick.name)) &&
           (gun == nullptr || gun->limbered || words.typed(limber.name));
  };
  Move move = {.group = named_group(battle, words, "the stands that move", is_free),
               .quick = words.has(quick),
               .contact = words.has(contact),
               .limbered = either(words, limber, unlimber),
               .dismounted = either(words, dismount, mount),
               .cover = words.has(no_cover) ? Cover::open : read_cover(words)};
  move.rushing = move.quick && !move.contact;
  const auto any = [&](const auto& test) { return std::ranges::any_of(move.group, test); };
  if (move.limbered && !any([&](const Stand* each) {
        const Gun* gun = gun_of(battle, *each);
        return gun != nullptr && (gun->limbered != move.limbered || each->place == Place::reserve);
      })) {
    args.forbid_unless_forced("There is no gun here to {}.", (*move.limbered ? limber : unlimber).name);
  }
  if (move.dismounted &&
      !any([&](const Stand* each) { return each->has_horses() && each->dismounted != move.dismounted; })) {
    args.forbid_unless_forced("There is no cavalry here to {}.", (*move.dismounted ? dismount : mount).name);
  }
  move.halves = static_cast<int>(std::ranges::count(
      std::array{words.has(formation), words.has(obstacle), move.limbered.has_value(), move.dismounted.has_value()},
      true));
  move.drill = move.halves > 0 && !words.has(obstacle) && !move.quick && !move.contact;
  return move;
}

void check_move(Battle& battle, const Move& move, Arguments& args) {
  if (move.halves > 2) {
    args.forbid_unless_forced({formatted("Each of those takes half a move, and there are {}.", move.halves),
                               "Do two, and leave the rest for next turn."});
  }
  for (const Stand* stand : move.group) {
    if (!stand->fighting()) {
      check_present(*stand, args);
    }
    check_free(battle, *stand, args);
    if (move.quick && stand->quick_used) {
      args.forbid_unless_forced("{} has already made its one quick move of the game.", stand->name);
    }
    const Gun* gun = gun_of(battle, *stand);
    if (gun != nullptr && !gun->limbered && move.limbered != true && stand->place != Place::reserve) {
      args.forbid_unless_forced(
          {formatted("The gun of {} is unlimbered.", stand->name), R"(Add "limber", which takes half the move.)"});
    }
  }
}

void move_stand(Battle& battle, Stand& stand, const Move& move, Dice& dice) {
  const bool arrives = stand.place == Place::reserve;
  const Cover kept = move.drill && !arrives ? stand.cover : Cover::open;
  give_ground(battle, stand);
  come_into_view(stand);
  stand.cover = move.cover.value_or(kept);
  stand.quick_used = stand.quick_used || move.quick;
  stand.dismounted = stand.has_horses() && move.dismounted.value_or(stand.dismounted);
  stand.turn.moved = true;
  stand.turn.contact = move.contact;
  stand.turn.rushing = stand.turn.rushing || move.rushing;
  if (Gun* gun = gun_of(battle, stand)) {
    gun->limbered = move.limbered.value_or(gun->limbered || arrives);
    dice.ruling("limbers");
  }
}

void tell_cover(const Move& move, Dice& dice, Narrative& told) {
  Group covered = move.group;
  std::erase_if(covered, [](const Stand* each) { return each->cover == Cover::open; });
  if (!move.cover && !covered.empty()) {
    dice.ruling("drill");
    told.fact("{} {} in cover.", tell_group(covered), covered.size() == 1 ? "stays" : "stay");
    told.hint(R"(If not, type "set {} cover=open".)", covered.size() == 1 ? covered.front()->short_name : "NAME");
  }
}

Narrative make_move(Battle& battle, const Move& move, Dice& dice) {
  Narrative told;
  tell_arrivals(move.group, told);
  for (Stand* stand : move.group) {
    move_stand(battle, *stand, move, dice);
  }
  const Inches whole = battle.tables().quadrant * (move.quick ? battle.tables().quick : 1);
  const Inches inches = whole * std::max(2 - move.halves, 0) / 2;
  if (move.halves > 0) {
    dice.note("{}\" less {} x {}\".", whole, move.halves, whole / 2);
  }
  told.fact("{} may move {}\"{}{}.", tell_group(move.group), inches, move.rushing ? ", rushing" : "",
            move.contact ? ", into contact" : "");
  tell_cover(move, dice, told);
  spend_action(battle, move.group.front()->army, dice, told);
  return told;
}

Action play_move(Battle& battle, Arguments& args) {
  check_game(battle, args);
  const Move move = read_move(battle, args);
  check_action(battle, *move.group.front(), args);
  check_move(battle, move, args);
  return bookkeeping(with_words("move", args), [&battle, move](Dice& dice) { return make_move(battle, move, dice); });
}

Narrative man_gun(Battle& battle, Stand& crew, Stand& owner, Dice& dice) {
  Gun& gun = *owner.gun;
  Narrative told;
  tell_arrivals({&crew}, told);
  come_into_view(crew);
  if (gun.crew) {
    const Stand& ousted = battle.stands.at(*gun.crew);
    if (ousted.unseen()) {
      told.hide_working();
    }
    battle.leave_gun(ousted, gun.holder);
  }
  battle.leave_gun(crew, crew.army);
  give_ground(battle, crew);
  crew.cover = gun.cover;
  crew.turn.moved = true;
  gun.crew = battle.number_of(crew);
  gun.holder = crew.army;
  battle.reckon();
  if (&crew == &owner) {
    told.fact("{} is back at its gun.", crew.name);
  } else if (owner.unseen()) {
    told.secret("{} now serves the gun of {}.", crew.name, owner.name).in_public("{} now serves a gun.", crew.name);
  } else {
    told.fact("{} now serves the gun of {}.", crew.name, owner.name);
  }
  spend_action(battle, crew.army, dice, told);
  return told;
}

Action play_crew(Battle& battle, Arguments& args) {
  check_game(battle, args);
  Stand& crew = named_stand(battle, args.own, "the stand that goes to the gun");
  Stand& owner = args.other.all.empty() ? crew : named_stand(battle, args.other, "the artillery whose gun it was");
  if (!owner.gun) {
    refuse("{} never had a gun. Name the new crew, then the artillery whose gun it takes.", owner.name);
  }
  check_present(crew, args);
  if (owner.gun->crew) {
    args.forbid_unless_forced("That gun already has a crew: {}.", battle.stands.at(*owner.gun->crew).name);
  } else if (battle.gun_served_by(crew)) {
    args.forbid_unless_forced("{} already serves a gun.", crew.name);
  } else if (owner.gun->holder != owner.army && owner.gun->holder != crew.army) {
    args.forbid_unless_forced({"That gun has been captured.", formatted(R"(If it is won back, type "set {} crew={}".)",
                                                                        owner.short_name, crew.short_name)});
  }
  check_action(battle, crew, args);
  check_free(battle, crew, args);
  return bookkeeping(with_words("crew", args),
                     [&battle, &crew, &owner](Dice& dice) { return man_gun(battle, crew, owner, dice); });
}

Action play_hide(Battle& battle, Arguments& args) {
  check_game(battle, args);
  const Group group =
      named_group(battle, args.own, "the stands to hide", [](const Stand& each) { return each.in_view(); });
  if (battle.phase != Phase::setup) {
    args.forbid_unless_forced("Ambushes are laid before the first turn.");
  }
  if (group.front()->army == battle.attacker) {
    args.forbid_unless_forced("Only the defender may hide stands, and {} is with the attacker.", group.front()->name);
  }
  for (const Stand* stand : group) {
    if (!stand->fighting()) {
      check_present(*stand, args);
    }
  }
  const std::optional<Cover> cover = read_cover(args.own);
  return secret(bookkeeping(with_words("hide", args), [&battle, group, cover](Dice& /*dice*/) {
    for (Stand* stand : group) {
      stand->place = Place::hidden;
      stand->cover = cover.value_or(stand->cover);
    }
    battle.reckon();
    return Narrative().fact("Hidden: {}.", tell_group(group)).hint("Mark the place on a map.");
  }));
}

Action play_reveal(Battle& battle, Arguments& args) {
  check_game(battle, args);
  const Group group = named_group(battle, args.own, "the stands that are found",
                                  [](const Stand& each) { return each.place == Place::hidden; });
  for (const Stand* stand : group) {
    if (stand->place != Place::hidden) {
      args.forbid_unless_forced("{} is not hidden.", stand->name);
    }
  }
  return bookkeeping(with_words("reveal", args), [group](Dice& /*dice*/) {
    for (Stand* stand : group) {
      stand->place = Place::table;
    }
    return formatted("Put {} on the table.", tell_group(group));
  });
}

}  // namespace

constexpr Verb move_verb = {.name = "move",
                            .about = "spend an action on a stand or a touching group",
                            .examples = "move a1 a2 a3\nmove a10 quick contact\nmove a11 limber\nmove a7 soft-cover",
                            .words =
                                [](const Rulebook& /*book*/, Vocabulary& words) {
                                  words.unit("the stands, or their army").add(quick).add(contact);
                                  words.add(formation).add(obstacle).add(limber).add(unlimber).add(mount).add(dismount);
                                  words.add(soft_cover).add(hard_cover).add(no_cover);
                                },
                            .play = naming_stands<play_move>,
                            .without_units = true};

constexpr Verb crew_verb = {
    .name = "crew",
    .about = "spend an action to man an abandoned or captured gun",
    .examples = "crew a11\ncrew b1 a11",
    .words = [](const Rulebook& /*book*/,
                Vocabulary& words) { words.unit("the new crew").other().unit("whose gun it was, if not their own"); },
    .play = naming_stands<play_crew>,
    .without_units = true};

constexpr Verb hide_verb = {
    .name = "hide",
    .about = "the defender lays an ambush, before the first turn",
    .examples = "hide b7 b8 soft-cover",
    .words = [](const Rulebook& /*book*/,
                Vocabulary& words) { words.unit("the stands").add(soft_cover).add(hard_cover); },
    .play = naming_stands<play_hide>,
    .without_units = true};

constexpr Verb reveal_verb = {.name = "reveal",
                              .about = "hidden stands are found",
                              .examples = "reveal b7",
                              .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the stands"); },
                              .play = naming_stands<play_reveal>,
                              .without_units = true};

}  // namespace volley::war1812
