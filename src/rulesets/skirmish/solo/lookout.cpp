#include "rulesets/skirmish/solo/lookout.hpp"

#include <algorithm>
#include <cmath>

namespace volley::skirmish {
namespace {

/// There are no guns to bombard with, so that is to hold.
std::optional<Tactic> tactic_for(Stance stance) {
  switch (stance) {
    case Stance::hold:
    case Stance::bombard:
      return Tactic::hold;
    case Stance::advance:
      return Tactic::advance;
    case Stance::charge:
      return Tactic::assault;
    default:
      return std::nullopt;
  }
}

}  // namespace

Lookout::Lookout(Skirmish& game, const Briefing& briefing)
    : game_(&game),
      briefing_(&briefing),
      fronts_(game.distance_line),
      leaders_(game.units_where([&](UnitId id) { return game.units[id].rank != Rank::soldier; })) {
  for (const SideId side : {first_side, second_side}) {
    for (const Cover cover : all_of<Cover>) {
      covers_[index_of(side)][cover] = tags_of(cover, *fire_, briefing.of(side).words);
    }
  }
}

void Lookout::survey() {
  fronts_.survey([&](UnitId id) { return game_->on_table(id); });
  hopeless_.clear();
  foremost_ = {};
  rolls_.all.assign(game_->groups.size(), {});
  for (const UnitId id : game_->units.ids()) {
    const Man& man = game_->units[id];
    ++rolls_[man.group].men;
    rolls_[man.group].dead += man.body.dead ? 1 : 0;
    std::optional<UnitId>& foremost = foremost_[index_of(game_->side_of(id))];
    if (game_->on_table(id) && (!foremost || line_->depth(id) <= line_->depth(*foremost))) {
      foremost = id;
    }
  }
}

void Lookout::take_stance(SideId side, Stance stance) {
  const SideOrders& orders = briefing_->of(side);
  // The player's word stands over the stance that a sharp side would choose.
  const bool assaults =
      orders.stance == Stance::usual && std::ranges::count(orders.words, name_of(Tactic::assault)) > 0;
  ordered_[index_of(side)] = assaults ? Tactic::assault : tactic_for(stance);
}

Sight Lookout::to_shoot(UnitId id) {
  const Man& man = game_->units[id];
  Sight sight = glance(id);
  const Prospect prospect = {.depth = line_->depth(id),
                             .side = game_->side_of(id),
                             .tactic = tactic_of(id),
                             .firearm = man.firearm,
                             .crack_shot = man.trait == Trait::crack_shot,
                             .bayonet = man.bayonet,
                             .exhausted = man.body.exhausted(),
                             .wounds = man.body.wounds};
  if (sight.gap > firing_range(id) || std::ranges::find(hopeless_, prospect) != hopeless_.end()) {
    return {};
  }
  sight.foe = fronts_.facing(id, [&](UnitId foe) { return is_target(id, foe); });
  if (!sight.foe) {
    hopeless_.push_back(prospect);
    return {};
  }
  sight.gap = line_->gap(id, *sight.foe);
  sight.habits.fires_within = firing_range(id);
  return sight;
}

Sight Lookout::to_move(UnitId id) const {
  const Man& man = game_->units[id];
  const TacticsTables::Row& row = row_of(id);
  Sight sight = to_act(id);
  if (!sight.foe) {
    return {};
  }
  sight.endurance = man.body.endurance;
  sight.has_no_shot =
      sight.gap <= firing_range(id) && man.armed() && !man.sword && (man.to_load > 0 || !could_hit(id, *sight.foe));
  sight.habits.fires_within = firing_range(id);
  sight.habits.advances = row.advances;
  sight.habits.rests_under = row.rest_under;
  if ((man.sword || man.bayonet) && sight.gap <= row.charge_within && sight.gap <= run(id)) {
    const Inches reach = std::min(row.charge_within, run(id));
    sight.habits.charges_within = reach;
    sight.foe = fronts_.facing(id, [&](UnitId foe) { return line_->gap(id, foe) <= reach; });
  }
  return sight;
}

Sight Lookout::to_act(UnitId id) const {
  const Man& man = game_->units[id];
  Sight sight = glance(id);
  sight.gap = game_->in_contact(id) ? 0 : sight.gap;
  sight.unloaded = could_reload(id);
  sight.lacks_steel = !man.sword && !man.bayonet;
  sight.habits.steel_within = row_of(id).steel_within;
  sight.habits.reloads = row_of(id).reloads;
  return sight;
}

Sight Lookout::to_leave(UnitId id) const {
  const Roll& roll = rolls_[game_->units[id].group];
  Sight sight = glance(id);
  sight.losses = tactics_->doctrine.share_lost({.all = roll.men, .lost = roll.dead});
  sight.habits.leaves_at = row_of(id).leave_at_percent;
  return sight;
}

std::vector<UnitId> Lookout::worth_shooting(UnitId id, std::size_t most) const {
  return fronts_.nearest(id, [&](UnitId foe) { return is_target(id, foe); }, most);
}

std::vector<UnitId> Lookout::within_a_run(UnitId id, std::size_t most) const {
  const Inches reach = run(id);
  return fronts_.nearest(id, [&](UnitId foe) { return line_->gap(id, foe) <= reach; }, most);
}

bool Lookout::could_reload(UnitId id) const {
  const Man& man = game_->units[id];
  return man.to_load > 0 && !man.sword && !game_->in_contact(id);
}

Shot Lookout::shot(UnitId id, UnitId foe) const {
  Shot made = game_->units[id].shot(line_->gap(id, foe));
  const Cover cover = game_->cover_of(foe);
  const SideId side = game_->side_of(foe);
  made.cover = game_->units[foe].left_place ? tags_of(cover, *fire_, {}) : covers_[index_of(side)][cover];
  return made;
}

Nerve Lookout::nerve(UnitId id, bool to_attack) const {
  const auto& tables = game_->book().get<MoraleTables>();
  Nerve found = game_->units[id].nerve(to_attack);
  if (found.exempt != Exempt::no) {
    return found;
  }
  for (const UnitId leader : leaders_) {
    if (is_near(leader, id, tables.led_within)) {
      return {found.endurance, Exempt::led};
    }
    if (game_->units[leader].bugle && is_near(leader, id, tables.bugle_within)) {
      found.tags.set(ResponseTag::bugle);
    }
  }
  return found;
}

std::vector<UnitId> Lookout::witnesses_of(UnitId officer) const {
  const Inches within = game_->book().get<MoraleTables>().death_seen_within;
  return game_->units_where([&](UnitId id) { return is_near(id, officer, within); });
}

Inches Lookout::walk(UnitId id) const { return allowance(game_->book().get<MoveTables>(), game_->units[id].pace()); }

Inches Lookout::run(UnitId id) const {
  const Man& man = game_->units[id];
  return allowance(game_->book().get<MoveTables>(), man.pace().set(MoveTag::running, !man.body.exhausted()));
}

Tactic Lookout::tactic_of(UnitId id) const {
  const Squad& squad = game_->group_of(id);
  return ordered_[index_of(squad.side)].value_or(squad.tactics);
}

std::optional<UnitId> Lookout::nearest_enemy(UnitId id) const {
  return foremost_[index_of(opponent_of(game_->side_of(id)))];
}

Sight Lookout::glance(UnitId id) const {
  const std::optional<UnitId> foe = nearest_enemy(id);
  // Even a man with nothing to fire has a reach, or the engine would send him on alone, ahead of the muskets.
  return {.foe = foe,
          .gap = foe ? line_->gap(id, *foe) : 0,
          .reach = std::max(firing_range(id), DistanceLine::arms_length)};
}

bool Lookout::could_hit(UnitId id, UnitId foe) const {
  return line_->gap(id, foe) <= firing_range(id) && can_hit(*fire_, shot(id, foe));
}

bool Lookout::is_target(UnitId id, UnitId foe) const {
  return game_->on_table(foe) && could_hit(id, foe) && !game_->in_contact(foe);
}

bool Lookout::is_near(UnitId id, UnitId comrade, Inches inches) const {
  return game_->on_table(id) && !game_->are_enemies(id, comrade) &&
         DistanceLine::rounded(std::abs(line_->depth(id) - line_->depth(comrade))) <= inches;
}

}  // namespace volley::skirmish
