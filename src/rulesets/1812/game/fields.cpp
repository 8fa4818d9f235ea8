// What is saved, listed, set and read from a roster, and who may know it.

#include <stdexcept>

#include "rulesets/1812/game/state.hpp"
#include "rulesets/1812/game/telling.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"

namespace volley::war1812 {
namespace {

/// A game that is being loaded may have no armies yet.
std::string knower_for(const Battle& battle, SideId army) {
  return index_of(army) < battle.sides.size() ? battle.side_name(army) : "";
}

void check_can_fight(const Stand& stand) {
  if (stand.unseen()) {
    refuse(R"({} is not on the table, so it can be in no fight. Type "set {} place=table" first.)", stand.name,
           stand.short_name);
  }
}

void check_still_fighting(const Battle& battle, std::string_view key, std::optional<UnitId> id) {
  if (id && battle.units[*id].gone()) {
    refuse("{} must be a stand that is still fighting, or none, not {}.", key, battle.units[*id].name);
  }
}

void set_foe(Battle& battle, UnitId id, std::optional<UnitId> foe) {
  if (!foe) {
    battle.release(id);
    return;
  }
  const Stand& stand = battle.units[id];
  check_still_fighting(battle, "locked-with", foe);
  if (!battle.are_enemies(id, *foe)) {
    refuse("{} can only be locked with an enemy, and {} is not one.", stand.name, battle.units[*foe].name);
  }
  check_can_fight(stand);
  check_can_fight(battle.units[*foe]);
  battle.lock(id, *foe, stand.ties);
  forget_ranges(battle, id);
  forget_ranges(battle, *foe);
}

void set_ties(Battle& battle, UnitId id, int ties) {
  Stand& stand = battle.units[id];
  if (ties == 0) {
    battle.release(id);
  } else if (!stand.foe) {
    refuse("{} is in no fight. Put locked-with=NAME before ties=N.", stand.name);
  } else {
    stand.ties = battle.units[*stand.foe].ties = ties;
  }
}

/// For a value that the umpire would set only for a stand that has moved.
template <class T>
auto after_move(Battle& battle, UnitId id, T& value) {
  return [&battle, id, &value](T given) {
    value = given;
    forget_ranges(battle, id);
  };
}

void turn_fields(Battle& battle, UnitId id, Fields& f) {
  ThisTurn& turn = battle.units[id].turn;
  f("moved", turn.moved).on_set(after_move(battle, id, turn.moved));
  f("rushing", turn.rushing).on_set(after_move(battle, id, turn.rushing));
  f("fired", turn.fired);
  f("fought", turn.fought);
  f("left_hiding", turn.left_hiding);
  f("rocket_astray", turn.rocket_astray);
  f("shelled", turn.shelled);
  f("under_rockets", turn.under_rockets);
  f("may_fall_back", turn.may_fall_back);
  f("may_break_through", turn.may_break_through);
  f("may_pursue", turn.may_pursue);
  f("broke_through", turn.broke_through).on_set(after_move(battle, id, turn.broke_through));
  f("contact", turn.contact).on_set(after_move(battle, id, turn.contact));
  f("against", turn.against).internal();
  f("fell_in_melee", turn.fell_in_melee);
  f("pushed_from_cover", turn.pushed_from_cover);
}

void gun_fields(Battle& battle, UnitId owner, Fields& f) {
  Gun& gun = *battle.units[owner].gun;
  f("holder", gun.holder).saved_by(side_words).set_as("gun-holder").on_set([&gun](SideId army) {
    gun.crew = army == gun.holder ? gun.crew : std::nullopt;
    gun.holder = army;
  });
  f("crew", gun.crew).unlisted().on_set([&battle, owner](std::optional<UnitId> crew) {
    check_still_fighting(battle, "crew", crew);
    battle.man_gun(owner, crew);
    forget_ranges(battle, crew.value_or(owner));
  });
  f.derived("crew", [&battle, &gun, view = f.view()] { return battle.crew_of(gun, view); });
  f("limbered", gun.limbered);
  f("cover", gun.cover).internal();
}

void army_fields(Battle& battle, SideId id, Fields& f) {
  Army& army = battle.sides[id];
  const auto strength = [&battle, id, view = f.view()] { return battle.strength(id, view); };
  const auto morale = [&battle, id, view = f.view()] { return battle.morale(id, view); };
  f("name", army.name).fixed();
  f("general_fell", army.general_fell);
  f("general_fell_last_turn", army.general_fell_last_turn);
  f.derived("stands", [strength] { return strength().stands; });
  f.derived("lost", [strength] { return strength().lost; });
  f.derived("captured", [strength] { return strength().captured; });
  f.derived("losses", [morale] { return morale().losses; });
  f.derived("breaks_at", [morale] { return morale().breaks_at; });
  f.derived("broken", [morale] { return morale().broken(); });
}

}  // namespace

void Defeat::fields(Fields& f) {
  f("blow", blow);
  f("by", by);
}

void Battle::unit_fields(UnitId id, Fields& f) {
  Stand& stand = units[id];
  const std::string army = knower_for(*this, stand.side());
  f.all_secret(stand.unseen(), army);
  // A stand that is not loaded yet has no gun. Before the first turn any stand may yet be hidden.
  const bool unseen_crew = stand.gun && stand.gun->crew && units[*stand.gun->crew].unseen();
  const bool enemy_crew = unseen_crew && are_enemies(id, *stand.gun->crew);
  f.set_in_secret(unseen_crew || phase == Phase::setup, enemy_crew ? "" : army);

  stand.name_fields(f);
  f("type", stand.type).fixed();
  f("weapon", stand.weapon).fixed().from_roster();
  f("figures", stand.figures).range(1, limits::figures).from_roster();
  f("famous", stand.famous).fixed(stand.type != Troops::command).from_roster();
  f("shaman", stand.shaman).from_roster();
  f("fate", stand.fate).on_set([this, id](Fate fate) { take_off(id, fate); });
  f("place", stand.place).from_roster().on_set([this, id](Place place) { put(id, place); });
  f("cover", stand.cover).from_roster().on_set(after_move(*this, id, stand.cover));
  f("plight", stand.plight).on_set([&stand](Plight plight) {
    if (plight != Plight::none) {
      check_can_fight(stand);
    }
    stand.plight = plight;
  });
  f("dismounted", stand.dismounted).fixed(!stand.has_horses());
  f("quick_used", stand.quick_used);
  f("ambushed", stand.ambushed);
  f("bombarded", stand.bombarded);
  f("saw_general_fall", stand.saw_general_fall);
  f("canister_losses", stand.canister_losses).range(0, limits::figures);
  f("rocketed", stand.rocketed).range(0, limits::figures);
  f("ties", stand.ties).range(0, limits::figures).on_set([this, id](int ties) { set_ties(*this, id, ties); });
  f("attacking", stand.attacking);
  f.object("this_turn", [this, id](Fields& inner) { turn_fields(*this, id, inner); });
  f("army", stand.group).saved_by(side_words).fixed();
  f("foe", stand.foe).listed_as("locked_with").set_as("locked-with").on_set([this, id](std::optional<UnitId> foe) {
    set_foe(*this, id, foe);
  });
  f("defeat", stand.defeat).internal();
  f.optional_object("gun", stand.gun, [this, id](Fields& inner) { gun_fields(*this, id, inner); });
}

/// A `set` on an army is always a secret, or its absence from the players' log would show that the army has an unseen
/// stand.
void Battle::group_fields(GroupId id, Fields& f) {
  f.set_in_secret(true, knower_for(*this, groups[id].side));
  army_fields(*this, groups[id].side, f);
}

void Battle::fields(Fields& f) {
  f("turn", turn).range(0, limits::repeats);
  f("phase", phase);
  f("weather", weather);
  f.derived("visibility", [this] { return visibility(); });
  f("attacker", attacker).saved_by(side_words);
  f("initiative", initiative).saved_by(side_words).unlisted();
  f.derived("acting", [this] { return moving() || shooting() ? std::optional(acting()) : std::nullopt; });
  f("actions", actions).on_set([this](std::optional<int> left) {
    if (!moving()) {
      refuse("No army is moving, so there are no actions to set. {}", awaited(*this).fact);
    }
    actions = left;
  });
  f("ended", ended).listed_as("over").fixed();
  f.list("armies", sides, [this](SideId id, Fields& inner) { army_fields(*this, id, inner); }).saved_by(side_words);
  f.list("stands", units, [this](UnitId id, Fields& inner) { unit_fields(id, inner); });
}

void Battle::after_load() {
  if (sides.size() != groups.size()) {
    throw std::invalid_argument("it does not have two armies");
  }
  name_groups();
  find_crews();
  end_unseen_fights();
}

void Battle::after_set() {
  for (const UnitId id : units.ids()) {
    auto& doings = units[id].turn;
    // The umpire has put it at a distance from the enemy that the referee moved it against.
    if (doings.against && distance_line.is_drawn() &&
        distance_line.gap(id, *doings.against) > DistanceLine::arms_length) {
      doings.against.reset();
      doings.contact = false;
    }
  }
  reckon();
}

}  // namespace volley::war1812
