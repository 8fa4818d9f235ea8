// What the umpire may overrule with `set`.

#include <algorithm>

#include "rulesets/1812/battle.hpp"
#include "volley/core/refusal.hpp"

namespace volley::war1812 {
namespace {

constexpr std::string_view nobody = "none";

void army_setting(Battle& battle, Settings& settings, std::string_view name, Party now,
                  std::function<void(Party)> assign) {
  settings.text(name, battle.armies[now].name, [&battle, name, assign = std::move(assign)](std::string_view typed) {
    const std::optional<Party> army = battle.army_named(typed);
    if (!army) {
      refuse(R"({} must be {} or {}, not "{}".)", name, battle.armies[Party::first].name,
             battle.armies[Party::second].name, typed);
    }
    assign(*army);
  });
}

/// `assign` gets null for "none".
void stand_setting(Battle& battle, Settings& settings, std::string_view name, std::optional<int> now,
                   std::function<void(Stand*)> assign) {
  settings.text(name, now ? battle.stands.at(*now).short_name : std::string(nobody),
                [&battle, name, assign = std::move(assign)](std::string_view typed) {
                  const std::string folded = fold(typed);
                  const auto found = std::ranges::find_if(battle.stands, [&](const Stand& each) {
                    return fold(each.name) == folded || fold(each.short_name) == folded;
                  });
                  if (folded != nobody && (found == battle.stands.end() || !found->fighting())) {
                    refuse(R"({} must be a stand that is still fighting, or none, not "{}".)", name, typed);
                  }
                  assign(folded == nobody ? nullptr : &*found);
                });
}

void game_settings(Battle& battle, Settings& settings) {
  settings.number("turn", battle.turn, 0, limits::repeats);
  settings.choice("phase", battle.phase);
  settings.choice("weather", *battle.weather);
  army_setting(battle, settings, "attacker", *battle.attacker, [&battle](Party army) { battle.attacker = army; });
  army_setting(battle, settings, "initiative", battle.initiative, [&battle](Party army) { battle.initiative = army; });
  settings.number("actions", battle.actions.value_or(0), 0, limits::table_number, [&battle](int actions) {
    if (!battle.moving()) {
      refuse("No army is moving, so there are no actions to set. {}", battle.due().fact);
    }
    battle.actions = actions;
  });
}

void check_can_fight(const Stand& stand) {
  if (stand.unseen()) {
    refuse(R"({} is not on the table, so it can be in no fight. Type "set {} place=table" first.)", stand.name,
           stand.short_name);
  }
}

void fight_settings(Battle& battle, Stand& stand, Settings& settings) {
  stand_setting(battle, settings, "locked-with", stand.foe, [&battle, &stand](Stand* foe) {
    if (foe == nullptr) {
      battle.release(stand);
    } else if (foe->army == stand.army) {
      refuse("{} can only be locked with an enemy, and {} is not one.", stand.name, foe->name);
    } else {
      check_can_fight(stand);
      check_can_fight(*foe);
      battle.lock(stand, *foe, stand.ties);
    }
  });
  settings.number("ties", stand.ties, 0, limits::figures, [&battle, &stand](int ties) {
    if (ties == 0) {
      battle.release(stand);
    } else if (!stand.foe) {
      refuse("{} is in no fight. Put locked-with=NAME before ties=N.", stand.name);
    } else {
      stand.ties = battle.stands.at(*stand.foe).ties = ties;
    }
  });
  settings.flag("attacking", stand.attacking);
  settings.choice("plight", static_cast<std::size_t>(stand.plight), names_of<Plight>, [&stand](std::size_t index) {
    stand.plight = static_cast<Plight>(index);
    if (stand.plight != Plight::none) {
      check_can_fight(stand);
    }
  });
}

void gun_settings(Battle& battle, Gun& gun, Settings& settings) {
  settings.flag("limbered", gun.limbered);
  stand_setting(battle, settings, "crew", gun.crew, [&battle, &gun](Stand* crew) {
    if (gun.crew) {
      battle.leave_gun(battle.stands.at(*gun.crew), gun.holder);
    }
    if (crew != nullptr) {
      battle.leave_gun(*crew, crew->army);
      gun.crew = battle.number_of(*crew);
      gun.holder = crew->army;
    }
  });
  army_setting(battle, settings, "gun-holder", gun.holder, [&gun](Party army) {
    gun.crew = army == gun.holder ? gun.crew : std::nullopt;
    gun.holder = army;
  });
}

/// Those that can be set for a whole army at once.
void plain_settings(Stand& stand, Settings& settings) {
  settings.choice("place", stand.place);
  settings.choice("cover", stand.cover);
  settings.flag("quick-used", stand.quick_used);
  settings.flag("ambushed", stand.ambushed);
  settings.flag("bombarded", stand.bombarded);
  settings.flag("saw-general-fall", stand.saw_general_fall);
  settings.number("canister-losses", stand.canister_losses, 0, limits::figures);
  settings.number("rocketed", stand.rocketed, 0, limits::figures);
  settings.flag("moved", stand.turn.moved);
  settings.flag("rushing", stand.turn.rushing);
  settings.flag("contact", stand.turn.contact);
  settings.flag("fired", stand.turn.fired);
  settings.flag("fought", stand.turn.fought);
}

void stand_settings(Battle& battle, Stand& stand, Settings& settings) {
  settings.choice("fate", static_cast<std::size_t>(stand.fate), names_of<Fate>,
                  [&battle, &stand](std::size_t index) { battle.take_off(stand, static_cast<Fate>(index)); });
  settings.number("figures", stand.figures, 1, limits::figures);
  settings.flag("shaman", stand.shaman);
  plain_settings(stand, settings);
  fight_settings(battle, stand, settings);
  settings.flag("left-hiding", stand.turn.left_hiding);
  settings.flag("shelled", stand.turn.shelled);
  settings.flag("under-rockets", stand.turn.under_rockets);
  settings.flag("rocket-astray", stand.turn.rocket_astray);
  settings.flag("may-fall-back", stand.turn.may_fall_back);
  settings.flag("may-break-through", stand.turn.may_break_through);
  settings.flag("may-pursue", stand.turn.may_pursue);
  settings.flag("broke-through", stand.turn.broke_through);
  settings.flag("fell-in-melee", stand.turn.fell_in_melee);
  settings.flag("pushed-from-cover", stand.turn.pushed_from_cover);
  if (stand.type == Troops::command) {
    settings.flag("famous", stand.famous);
  }
  if (stand.has_horses()) {
    settings.flag("dismounted", stand.dismounted);
  }
  if (stand.gun) {
    gun_settings(battle, *stand.gun, settings);
  }
}

void army_settings(Battle& battle, Party army, Settings& settings) {
  settings.flag("general-fell", battle.armies[army].general_fell);
  settings.flag("general-fell-last-turn", battle.armies[army].general_fell_last_turn);
  auto each_stand = std::make_shared<std::vector<Settings>>();
  for (Stand& stand : battle.stands) {
    if (stand.army == army) {
      plain_settings(stand, each_stand->emplace_back());
    }
  }
  for (std::size_t row = 0; row < each_stand->front().all().size(); ++row) {
    const Settings::Setting& first = each_stand->front().all()[row];
    const bool alike =
        std::ranges::all_of(*each_stand, [&](const Settings& each) { return each.all()[row].shown == first.shown; });
    settings.text(first.name, alike ? first.shown : "mixed", [each_stand, row](std::string_view typed) {
      for (const Settings& each : *each_stand) {
        each.all()[row].assign(typed);
      }
    });
  }
}

}  // namespace

void Battle::settings(std::optional<int> unit, std::int64_t /*now*/, Settings& settings) {
  if (!unit) {
    game_settings(*this, settings);
    return;
  }
  if (const std::optional<Party> army = army_numbered(*unit)) {
    army_settings(*this, *army, settings);
    // Always, or its absence from the players' log would show that the army has an unseen stand.
    settings.secret = true;
    return;
  }
  Stand& stand = stands[*unit];
  stand_settings(*this, stand, settings);
  const bool unseen_crew = stand.gun && stand.gun->crew && stands.at(*stand.gun->crew).unseen();
  // Before the first turn any stand may yet be hidden.
  settings.secret = phase == Phase::setup || stand.unseen() || unseen_crew;
}

}  // namespace volley::war1812
