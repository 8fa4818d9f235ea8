#include "rulesets/skirmish/verbs/volley.hpp"

#include <algorithm>
#include <set>

#include "rulesets/skirmish/game/tale.hpp"
#include "rulesets/skirmish/game/telling.hpp"
#include "rulesets/skirmish/verbs/naming.hpp"
#include "rulesets/skirmish/verbs/shot.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"
#include "rulesets/skirmish/verbs/words.hpp"
#include "volley/game/aim.hpp"

namespace volley::skirmish {
namespace {

/// A squad's muskets hold their fire at a range that only its rifles reach.
void leave_out_of_range(const Skirmish& game, Arguments& args, std::vector<UnitId>& firers) {
  const std::optional<Inches> range = args.own.range();
  const auto falls_short = [&](UnitId id) {
    return range && !is_named(args.own, id) &&
           !game.book().get<FireTables>().weapons[game.units[id].weapon()].needs.reaches(*range);
  };
  if (std::ranges::all_of(firers, falls_short) || std::ranges::none_of(firers, falls_short)) {
    return;
  }
  Story left_out;
  for (const UnitId id : firers) {
    if (falls_short(id)) {
      left_out.add(game.units[id].name, "is out of range", "are out of range");
    }
  }
  args.remark("Left out: " + left_out.text());
  std::erase_if(firers, falls_short);
}

std::vector<UnitId> read_firers(const Skirmish& game, Arguments& args) {
  const auto hindrance = [&](UnitId id) { return cannot_shoot(game, id); };
  const auto lasting = [&](UnitId id) { return game.units[id].armed() ? "" : cannot_shoot(game, id); };
  std::vector<UnitId> firers = select_men(game, args, "who shoots", hindrance, lasting);
  leave_out_of_range(game, args, firers);
  return firers;
}

/// What a target was typed as: himself, or else his squad.
const Name& name_for(Arguments& args, UnitId target) {
  const Name& man = args.directory()[target];
  return std::ranges::count(args.other.all, &man, &Words::Typed::name) > 0 ? man : args.directory()[*man.group];
}

/// One range serves a whole command, so that of several targets is never taken from memory.
Inches read_range(const Skirmish& game, Arguments& args, const std::vector<Aim>& aims) {
  std::vector<std::pair<const Name*, std::vector<UnitId>>> firers_at;
  for (const Aim& aim : aims) {
    const Name* target = &name_for(args, aim.target);
    if (firers_at.empty() || firers_at.back().first != target) {
      firers_at.emplace_back(target, std::vector<UnitId>());
    }
    firers_at.back().second.push_back(aim.firer);
  }
  Inches range = firers_at.size() > 1 ? args.own.required_range() : 0;
  for (const auto& [target, firers] : firers_at) {
    range = range_of_shot(game, args, firers, *target);
  }
  return range;
}

std::vector<UnitId> read_targets(const Skirmish& game, Arguments& args, std::size_t firers) {
  std::vector<UnitId> targets = units_named(args, args.other);
  if (targets.empty()) {
    refuse("Name the target. \"status\" lists the names.");
  }
  const auto has_left = [&](UnitId id) { return !game.on_table(id) && !is_outright(args.other, name_for(args, id)); };
  if (!std::ranges::all_of(targets, has_left)) {
    std::erase_if(targets, has_left);
  }
  for (const UnitId id : targets) {
    args.forbid_unless_forced(against_absent(game, id));
  }
  if (names_apart(args.other).size() > firers) {
    refuse("More targets are named than men can shoot. Name at most {}.", firers);
  }
  return targets;
}

void tell_lone_shot(const Skirmish& game, const Aim& aim, const FireResult& result, Narrative& told) {
  const std::string bystander = aim.bystander ? game.units[*aim.bystander].name : "";
  told.routine("{}", tell_shot(result, game.units[aim.target].name, bystander));
  if (std::max(result.harm, result.bystander_harm.value_or(Harm::none)) == Harm::wounded) {
    told.routine("He loses his next turn.");
  }
}

/// Enters a shot in the books, and tells what follows from it.
void enter_shot(Skirmish& game, const Aim& aim, Inches range, const FireResult& result, Dice& dice, Narrative& told) {
  if (game.cover_of(aim.target) != Cover::none) {
    dice.ruling("cover");
  }
  record_shot(game, aim, result, dice);
  if (!dice.recording()) {
    return;
  }
  retell_shot(game, aim, range, result, told);
  if (result.harm == Harm::killed) {
    tell_nco_death(game, aim.target, told);
  } else if (result.bystander_harm == Harm::killed) {
    tell_nco_death(game, *aim.bystander, told);
  }
}

}  // namespace

void do_fire(Skirmish& game, const Aim& aim, const Shot& shot, const Nerve& nerve, Dice& dice, Narrative& told) {
  const FireResult result = fire(game.book(), shot, {game.units[aim.target].body, nerve}, dice);
  if (!told.is_mute()) {
    tell_lone_shot(game, aim, result, told);
  }
  enter_shot(game, aim, shot.range, result, dice, told);
}

Volley::Volley(Skirmish& game, Arguments& args) : game_(&game), fallen_before_(game.fallen.size()) {
  check_phase(game, args, Phase::shooting);
  const std::vector<UnitId> firers = read_firers(game, args);
  recall_target(game, args);
  const std::vector<UnitId> targets = read_targets(game, args, firers.size());
  const std::optional<UnitId> bystander = read_bystander(args, firers, targets);
  // The firers share out the targets in order. If they are too few, they pass over a squad's first men, its leaders.
  const std::size_t aimed_at = std::min(firers.size(), targets.size());
  std::vector<Aim> aims;
  for (std::size_t place = 0; place < firers.size(); ++place) {
    const UnitId target = targets[targets.size() - aimed_at + (place * aimed_at / firers.size())];
    check_enemy(game, args, firers[place], target);
    aims.push_back({firers[place], target, bystander});
  }
  const Inches range = read_range(game, args, aims);
  for (const Aim& aim : aims) {
    add_shot(args, aim, range);
  }
  mark_handfuls();
  const Aimed& first = shots_[0];
  heading_ = size() > 1 ? formatted("{} at {}, {}\"", names_typed(args.own), names_typed(args.other), first.shot.range)
                        : formatted("{} at {}, {} at {}\"", name(first.firer), name(first.target),
                                    name_of(first.shot.weapon), first.shot.range);
}

std::optional<Volley::Fired> Volley::roll(std::size_t place, Tally& tally, Dice& dice) const {
  const Aimed& aimed = shots_[place];
  if (aimed.opens_handful && dice.recording()) {
    ask_together(place, tally, dice);
  }
  if (size() > 1) {
    dice.section("{} at {}", name(aimed.firer), name(aimed.target));
  }
  const std::optional<Fired> fired = shoot(aimed, tally, dice);
  if (fired) {
    count(fired->aim, fired->result, tally);
  }
  std::erase_if(tally.hurt, [&](const auto& man) { return last_shot_at_.at(man.first) <= place; });
  return fired;
}

void Volley::fields(const Tally& tally, Record& record) {
  shot_fields(tally.worst, tally.stray, tally.cowers, record);
  record.add("hits", tally.hits);
  record.add("killed", tally.killed);
}

void Volley::apply(std::size_t place, const std::optional<Fired>& fired, Dice& dice) {
  if (place == 0) {
    // The engine does this only for a target who is named himself. It comes before any man falls back.
    for (const Aimed& aimed : shots_) {
      game_->distance_line.set_gap(aimed.firer, aimed.target, aimed.shot.range);
    }
  }
  if (!fired) {
    return;
  }
  const auto& [aim, result] = *fired;
  if (size() == 1) {
    tell_lone_shot(*game_, aim, result, told_);
  } else {
    tell_effects(aim, result);
  }
  enter_shot(*game_, aim, shots_[place].shot.range, result, dice, told_);
}

void Volley::tell(const Tally& tally, const Dice& /*dice*/, Narrative& told) const {
  told.add(told_);
  if (size() > 1) {
    told.routine("{}{}.", tally.hits == 0 ? "No hits" : counted(tally.hits, "hit") + " in all",
                 tally.stray > Stray::missed ? " on the men aimed at" : "");
  }
  if (game_->fallen.size() > fallen_before_) {
    tell_awaited(witnesses_awaited(*game_), told);
  }
}

std::optional<UnitId> Volley::read_bystander(Arguments& args, const std::vector<UnitId>& firers,
                                             const std::vector<UnitId>& targets) const {
  const std::optional<std::string> typed = args.other.text(word::bystander);
  if (!typed) {
    return std::nullopt;
  }
  const UnitId id = man_named(args.directory(), *typed);
  if (firers.size() > 1 || targets.size() > 1) {
    refuse("A bystander goes with one man's shot at one man. Enter that shot by itself.");
  }
  if (id == firers[0] || id == targets[0]) {
    refuse("The bystander must be a third man, not {}.", name(id));
  }
  args.forbid_unless_forced(against_absent(*game_, id));
  return id;
}

void Volley::add_shot(Arguments& args, const Aim& aim, Inches range) {
  const auto& tables = game_->book().get<FireTables>();
  const Man& firer = game_->units[aim.firer];
  Shot shot = firer.shot(range);
  if (args.own.choice<Weapon>().value_or(shot.weapon) != shot.weapon) {
    refuse(R"({} has a {}. Leave the weapon out, or correct him with "set {}".)", firer.name, name_of(shot.weapon),
           firer.typed());
  }
  shot.firer = read_tags(args.own, tables.firer, firer, shot.firer,
                         {FirerTag::crack_shot, FirerTag::bayonet, FirerTag::wounds, FirerTag::exhausted});
  shot.firer = with_resting(tables, args.own, shot.firer);
  shot.cover = args.other.tags(tables.target, game_->cover_against_shot(aim.target));
  shot.umpire = args.own.umpire();
  need_to_hit(tables, shot);

  std::vector<UnitId> near = aim.bystander ? std::vector{*aim.bystander} : game_->touching(aim.target);
  std::erase(near, aim.firer);
  last_shot_at_[aim.target] = shots_.size();
  for (const UnitId id : near) {
    last_shot_at_[id] = shots_.size();
  }
  shots_.push_back({aim.firer, aim.target, near, shot, read_nerve(*game_, args, args.other, aim.target)});
}

void Volley::mark_handfuls() {
  std::set<UnitId> at_risk;
  for (std::size_t place = 0; place < size(); ++place) {
    Aimed& aimed = shots_[place];
    aimed.opens_handful =
        place == 0 || aimed.shot.weapon != shots_[place - 1].shot.weapon || at_risk.contains(aimed.target);
    if (aimed.opens_handful) {
      at_risk.clear();
    }
    at_risk.insert(aimed.target);
    at_risk.insert(aimed.near.begin(), aimed.near.end());
  }
}

void Volley::ask_together(std::size_t start, const Tally& tally, Dice& dice) const {
  ThrowsInTurn throws;
  for (std::size_t place = start; place < size() && (place == start || !shots_[place].opens_handful); ++place) {
    if (const Aimed& aimed = shots_[place]; !tally.is_down(aimed.target)) {
      const Need need = need_to_hit(game_->book().get<FireTables>(), aimed.shot);
      throws.add(game_->units[aimed.firer], formatted("{}+", need.number()));
    }
  }
  dice.together({"to hit"}, throws.count(), "the shots of {}", throws.text());
}

std::optional<Volley::Fired> Volley::shoot(const Aimed& aimed, const Tally& tally, Dice& dice) const {
  const auto body_of = [&](UnitId id) { return tally.hurt.contains(id) ? tally.hurt.at(id) : game_->units[id].body; };
  const auto is_down = [&](UnitId id) { return tally.is_down(id); };
  if (is_down(aimed.target)) {
    dice.note("His man is down, so he keeps his shot.");
    dice.ruling("shot-order");
    return std::nullopt;
  }
  Aim aim = {aimed.firer, aimed.target};
  Target target = {body_of(aim.target), aimed.nerve};
  if (const auto near = std::ranges::find_if_not(aimed.near, is_down); near != aimed.near.end()) {
    aim.bystander = *near;
    target.bystander = body_of(*near);
  }
  return Fired{aim, fire(game_->book(), aimed.shot, target, dice)};
}

void Volley::count(const Aim& aim, const FireResult& result, Tally& tally) {
  tally.worst = std::max(tally.worst, result.harm);
  tally.stray = std::max(tally.stray, result.stray());
  tally.cowers = tally.cowers || result.cowers;
  tally.killed += result.harm == Harm::killed ? 1 : 0;
  if (result.hit()) {
    ++tally.hits;
    tally.hurt[aim.target] = result.target;
  } else if (result.bystander_harm > Harm::none) {
    tally.hurt[*aim.bystander] = result.bystander;
  }
}

void Volley::tell_effects(const Aim& aim, const FireResult& result) {
  const Man& target = game_->units[aim.target];
  if (result.hit()) {
    told_.routine("{} {}.", target.name, harm_phrases[result.harm]);
  } else if (result.cowers && target.lost_next == Lost::no) {
    told_.routine("{} cowers next turn.", target.name);
  }
  if (const Harm harm = result.bystander_harm.value_or(Harm::none); harm != Harm::none) {
    const std::string& bystander = name(*aim.bystander);
    told_.routine("A ball meant for {} hits {}, who {}.", target.name, bystander, harm_phrases[harm]);
  }
}

}  // namespace volley::skirmish
