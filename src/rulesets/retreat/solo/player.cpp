#include "rulesets/retreat/solo/player.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "rulesets/retreat/game/report.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/rules/fire.hpp"
#include "rulesets/retreat/solo/tactics.hpp"

namespace volley::retreat {
namespace {

// With house rules a thousand units might fight for a hundred turns, and the log would have to hold every die. So each
// chip is charged roughly for what it can throw: a volley's dice for each man, and for the tests that follow.
constexpr std::int64_t most_effort = 300'000;
constexpr int tests_a_chip = 4;

int most_dice_a_volley(const FireTables& tables) {
  int most = std::min(tables.volley, Ranks::most);
  for (const Weapon weapon : {Weapon::musket, Weapon::carbine}) {
    for (const auto& band : tables.bands[weapon].bands) {
      most = std::max(most, band.row.dice);
    }
  }
  return most;
}

bool fights_in_rank(const Unit& unit) { return !unit.officer() && !unit.kit.is_gun() && !unit.kit.unarmed(); }

/// The French units in the fight, those nearest the enemy first.
std::vector<Unit*> line_of(Campaign& game) {
  std::vector<Unit*> line;
  line.reserve(game.units.size());
  for (Unit& unit : game.units) {
    if (unit.french() && unit.action) {
      line.push_back(&unit);
    }
  }
  if (game.fight->from == Bearing::rear) {
    std::ranges::reverse(line);
  } else if (game.fight->from == Bearing::flank) {
    std::ranges::rotate(line, line.begin() + (std::ssize(line) / 2));
  }
  return line;
}

/// Plays both sides of one fight.
class FightPlayer {
 public:
  explicit FightPlayer(const Scene& scene)
      : scene_(scene),
        quiet_{.game = scene.game, .dice = scene.dice, .told = scene.told, .summarised = true},
        tables_(scene.tables<TacticsTables>()),
        volley_dice_(most_dice_a_volley(scene.tables<FireTables>())),
        line_(line_of(scene.game)) {
    for (Unit& unit : scene.game.units) {
      if (!unit.french()) {
        russians_.push_back(&unit);
      } else if (unit.action && unit.action->led) {
        attached_.push_back(&unit);
      }
    }
    front_.reserve(line_.size());
  }

  void play() {
    const Fight& fight = *scene_.game.fight;
    for (int turns = 1; !decided(); ++turns) {
      const bool acted = play_turn();
      const bool stalled = !acted && turns > 1 && fight.unready == 0 && fight.turn > tables_.french_stand;
      if (decided()) {
        break;
      }
      if (stalled || turns == tables_.longest || effort_ >= most_effort) {
        scene_.decisive("Both sides draw off.");
        return;
      }
      scene_.dice.section("Turn {}", fight.turn + 1);
      next_turn(fight.may_surrender ? scene_ : quiet_);
    }
    scatter(line_);
    scatter(russians_);
  }

 private:
  static bool stands(const std::vector<Unit*>& side) { return std::ranges::any_of(side, &Unit::steady); }

  [[nodiscard]] bool decided() const { return !stands(russians_) || !stands(line_); }

  /// With no steady friend to rally behind, routing units are gone for good.
  static void scatter(const std::vector<Unit*>& side) {
    if (stands(side)) {
      return;
    }
    for (Unit* unit : side) {
      unit->action->heart = std::max(unit->action->heart, Heart::fled);
    }
  }

  /// The first rank with an officer each, the gun, and any who are caught up in the fight. Failing those, everyone.
  void choose_front() {
    auto officers = std::ranges::count_if(line_, [](const Unit* unit) { return unit->officer() && unit->steady(); });
    officers -= std::ranges::count_if(attached_, &Unit::present);
    int room = tables_.abreast;
    front_.clear();
    for (Unit* unit : line_) {
      const bool in_rank = room > 0 && unit->steady() && fights_in_rank(*unit);
      room -= in_rank ? 1 : 0;
      unit->action->led = std::ranges::count(attached_, unit) > 0 || (in_rank && officers-- > 0);
      if (in_rank || unit->kit.is_gun() || unit->action->contact || unit->routing()) {
        front_.push_back(unit);
      }
    }
    if (room == tables_.abreast) {
      front_ = line_;
    }
  }

  bool play_unit(Unit& unit) {
    const std::int64_t chips = unit.action->chips;
    const int men = unit.body.men.size();
    const Played played = activate(quiet_, unit);
    if (played == Played::left && scene_.reporting()) {
      leavers_.push_back(unit.name);
    }
    effort_ += (chips - unit.action->chips) * (men + tests_a_chip) * volley_dice_;
    return played != Played::idle;
  }

  /// The sides take it in turns, a unit at a time, the attackers first.
  bool play_turn() {
    choose_front();
    const bool attacked = scene_.game.fight->attacked;
    const std::array sides = {attacked ? &russians_ : &front_, attacked ? &front_ : &russians_};
    const std::vector<Unit> before = scene_.telling() ? scene_.game.units.all : std::vector<Unit>();
    bool acted = false;
    for (std::size_t place = 0; place < std::max(front_.size(), russians_.size()); ++place) {
      for (const std::vector<Unit*>* side : sides) {
        if (place < side->size() && effort_ < most_effort && !decided()) {
          acted = play_unit(*(*side)[place]) || acted;
        }
      }
    }
    if (scene_.telling()) {
      report_leavers(scene_, std::exchange(leavers_, {}));
      tell_turn(before);
    }
    return acted;
  }

  void tell_turn(const std::vector<Unit>& before) const {
    std::array<int, 2> down{};
    std::vector<std::string> routed;
    std::vector<std::string> gone;
    bool surrendered = false;
    for (std::size_t place = 0; place < before.size(); ++place) {
      const Unit& unit = scene_.game.units.all[place];
      down[unit.french() ? 0 : 1] += unit.down() - before[place].down();
      const std::string& name = unit.handle();
      if (before[place].present() && unit.action->heart == Heart::surrendered) {
        surrendered = true;
      } else if (before[place].present() && !unit.present()) {
        gone.push_back(name);
      } else if (before[place].steady() && !unit.steady()) {
        routed.push_back(name);
      }
    }
    std::string line = down[0] + down[1] > 0 ? formatted(" Down: {} French, {} Russian.", down[0], down[1]) : "";
    line += routed.empty() ? "" : formatted(" Routed: {}.", join(routed));
    line += gone.empty() ? "" : formatted(" Gone: {}.", join(gone));
    line += surrendered ? " The Russians surrender." : "";
    if (!line.empty()) {
      scene_.routine("Turn {}.{}", scene_.game.fight->turn, line);
      scene_.line();
    }
  }

  const Scene& scene_;
  /// Tells to the working and the report, and not to the screen.
  Scene quiet_;
  const TacticsTables& tables_;
  int volley_dice_;
  std::vector<Unit*> line_;
  std::vector<Unit*> russians_;
  std::vector<Unit*> front_;
  /// Those to whom the player has given an officer for the whole fight.
  std::vector<Unit*> attached_;
  /// The Russians who have had enough in this turn.
  std::vector<std::string> leavers_;
  std::int64_t effort_ = 0;
};

}  // namespace

void deploy(const Scene& scene) {
  const auto& tables = scene.tables<TacticsTables>();
  int ranked = 0;
  for (Unit* unit : line_of(scene.game)) {
    unit->action->position = -tables.rank_depth * (fights_in_rank(*unit) ? ranked++ / tables.abreast : 1);
    // A card gives only the distance to the nearest French. How deep the rest stand is our own notion.
    unit->action->placed = unit->action->position == 0;
  }
}

void play_fight(const Scene& scene) {
  scene.dice.ruling("tactics");
  FightPlayer(scene).play();
}

}  // namespace volley::retreat
