#include "rulesets/retreat/solo/staff.hpp"

#include <algorithm>
#include <cstdint>

#include "rulesets/retreat/game/due.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/melee.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/solo/acts.hpp"
#include "rulesets/retreat/solo/outcome.hpp"
#include "volley/core/refusal.hpp"
#include "volley/solo/opponent.hpp"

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

bool stands(const Sides::Units& side) {
  return std::ranges::any_of(side, [](const Unit* unit) { return unit->steady(); });
}

/// A step is one turn of the fight, in which the sides act alternately, a unit at a time.
class FightStaff final : public Staff {
 public:
  explicit FightStaff(const Sitting& sitting)
      : Staff(sitting, sitting.game.book().get<TacticsTables>().doctrine),
        game_(static_cast<Campaign&>(sitting.game)),
        clerk_(sitting),
        acts_(sitting, sides_, lookout_, clerk_) {}

  void take_post(std::optional<Inches> range) override {
    if (!game_.fight && range) {
      forbid("No fight is open, so there is no range to correct. Leave it out.");
    }
    if (!game_.fight) {
      return;
    }
    outcome_.emplace(game_);
    if (dice().recording()) {
      teller_.emplace(game_);
    }
    // A unit that is named alone may use the chips that it was left with.
    if (briefing().units.size() == 1) {
      game_.units[briefing().units[0]].action->played = false;
    }
    if (range && briefing().units.size() == 1) {
      sides_.set_gap(game_.units[briefing().units[0]], *range);
    } else if (range) {
      sides_.set_gap(*range);
    }
  }

  bool play_step(Opponent& opponent) override {
    if (holds_all(first_side) && briefing().of(first_side).stance == Stance::withdraw) {
      slip_away();
    } else if (briefing().side) {
      play_side(opponent, *briefing().side);
    } else if (dice().recording()) {
      const std::vector<Unit> before = game_.units.all;
      play_turn(opponent);
      minutes().aside().routine("{}", tell_turn(game_, before));
    } else {
      play_turn(opponent);
    }
    if (briefing().side && minutes().typed() > 0) {
      tell_what_is_awaited();
    }
    return !briefing().side;
  }

  void go_on() override { clerk_.next(); }
  [[nodiscard]] int turn() const override { return game_.fight ? game_.fight->turn : last_turn_; }
  [[nodiscard]] int most_turns() const override { return tactics_.longest; }

  [[nodiscard]] bool decided() const override {
    if (!game_.fight || drawn_off_) {
      return true;
    }
    if (std::exchange(decided_at_, clerk_.upsets()) != clerk_.upsets()) {
      is_decided_ = winner() || (briefing().side && game_.over());
    }
    return is_decided_;
  }

  void finish() override {
    if (game_.fight) {
      if (!winner()) {
        minutes().aside().decisive("Both sides draw off.");
      }
      close_fight();
    }
    tell_what_is_awaited();
  }

  Sight look(UnitId id, Stance /*stance*/) override {
    const Unit& unit = game_.units[id];
    Sight sight = lookout_.look(unit);
    if (!unit.french() && std::exchange(counted_at_, clerk_.upsets()) != clerk_.upsets()) {
      russians_lost_ = doctrine().share_lost(lookout_.toll_of(second_side));
    }
    sight.losses = unit.french() ? 0 : russians_lost_;
    return sight;
  }

  Done pursue(UnitId id, const Intent& intent) override { return acts_.pursue(game_.units[id], intent); }
  std::vector<UnitId> targets(UnitId id, Intent::Aim aim, std::size_t most) override {
    return lookout_.targets(game_.units[id], aim, most);
  }
  [[nodiscard]] int units() const override { return game_.units.size(); }

  [[nodiscard]] double strength(SideId side) const override {
    double left = 0;
    int men = 0;
    for (const Unit* unit : sides_.of(side)) {
      const Ranks& ranks = unit->body.men;
      men += ranks.size() + unit->body.killed;
      if (unit->present()) {
        const double worth = ranks.size() - (tactics_.worth[Setback::wounded] * ranks.wounded());
        left += worth * (unit->routing() ? 1 - tactics_.worth[Setback::routing] : 1);
      }
    }
    return left / std::max(1, men);
  }

  [[nodiscard]] std::optional<SideId> winner() const override {
    if (!game_.fight) {
      return std::nullopt;
    }
    if (french_are_beaten()) {
      return second_side;
    }
    return stands(sides_.russians()) ? std::nullopt : std::optional(first_side);
  }

  [[nodiscard]] int losses(SideId side) const override {
    const Standing standing = outcome().standing();
    return side == first_side ? standing.french_down : standing.russians_down;
  }
  void fields(int /*turns*/, Record& record) const override { outcome().list(!briefing().side, record); }
  [[nodiscard]] Run run(int /*turns*/) const override { return outcome().run(); }
  [[nodiscard]] std::string side_name(SideId side) const override { return std::string(side_names[index_of(side)]); }

 private:
  [[nodiscard]] bool holds(const Unit& unit) const { return briefing().holds(unit.side(), game_.id_of(unit)); }

  [[nodiscard]] bool holds_all(SideId side) const {
    const auto is_held = [&](const Unit* unit) { return !unit->present() || holds(*unit); };
    return briefing().holds(side) && (briefing().units.empty() || std::ranges::all_of(sides_.of(side), is_held));
  }

  /// With no fit man left the game is lost, though the wounded still stand.
  [[nodiscard]] bool french_are_beaten() const {
    const auto has_fit_man = [](const Unit* unit) { return unit->present() && unit->body.men.any_fit(); };
    return !stands(sides_.french()) || std::ranges::none_of(sides_.french(), has_fit_man);
  }

  [[nodiscard]] Outcome outcome() const { return outcome_ ? *outcome_ : Outcome(game_); }

  /// The first rank with an officer each, the gun, and any who are caught up in the fight. Failing those, everyone.
  void choose_front() {
    int room = tactics_.abreast;
    bool has_officers = doctrine().follows(Practice::officers);
    front_.clear();
    front_.reserve(sides_.french().size());
    for (Unit* unit : sides_.french()) {
      const bool in_rank = room > 0 && unit->steady() && fights_in_rank(*unit);
      room -= in_rank ? 1 : 0;
      if (in_rank && !unit->action->led && has_officers) {
        has_officers = find_officer_for(*unit);
      }
      if (in_rank || unit->kit.is_gun() || unit->action->contact || unit->routing()) {
        front_.push_back(unit);
      }
    }
    if (room == tactics_.abreast) {
      front_ = sides_.french();
    }
  }

  /// False if none is free.
  bool find_officer_for(Unit& unit) {
    const auto is_free = [&](const Unit* officer) {
      const std::optional<UnitId>& leads = officer->action->leads;
      return officer->officer() && officer->steady() && !officer->action->contact &&
             !(leads && game_.units[*leads].present());
    };
    const auto officer = std::ranges::find_if(sides_.french(), is_free);
    if (officer == sides_.french().end()) {
      return false;
    }
    clerk_.attach(**officer, unit);
    return true;
  }

  static bool has_yet_to_act(const Unit& unit) {
    return unit.action->chips > 0 && !unit.action->played && unit.present();
  }

  bool command(Opponent& opponent, Unit& unit) { return opponent.command(unit.side(), game_.id_of(unit)); }

  /// Spends the unit's chips, as far as it will. Says whether it did anything.
  bool play_unit(Opponent& opponent, Unit& unit) {
    const Activity& action = *unit.action;
    const std::int64_t chips = action.chips;
    const int men = unit.body.men.size();
    bool acted = unit.routing() && command(opponent, unit);
    while (action.chips > 0 && unit.steady() && !charge_waits(game_, unit) && !decided() && command(opponent, unit)) {
      acted = true;
    }
    effort_ += (chips - action.chips) * (men + tests_a_chip) * volley_dice_;
    drawn_off_ = !briefing().side && effort_ >= most_effort;
    return acted;
  }

  /// Both sides, the attackers first.
  void play_turn(Opponent& opponent) {
    const Fight& fight = *game_.fight;
    choose_front();
    const int typed = minutes().typed();
    meet_charges();
    const std::array order = {fight.attacked ? &sides_.russians() : &front_,
                              fight.attacked ? &front_ : &sides_.russians()};
    for (std::size_t place = 0; place < std::max(front_.size(), sides_.russians().size()); ++place) {
      for (const Sides::Units* side : order) {
        if (Unit* unit = place < side->size() ? (*side)[place] : nullptr; unit != nullptr && has_yet_to_act(*unit)) {
          play_unit(opponent, *unit);
          unit->action->played = true;
          if (decided()) {
            return;
          }
        }
      }
    }
    fight_rounds_due();
    const bool was_idle = std::exchange(has_played_, true) && minutes().typed() == typed;
    drawn_off_ = was_idle && fight.unready == 0 && !doctrine().waits_for_attack(fight.turn);
  }

  /// One unit in answer to the player's; or all, if the turn is ending or he has no unit left to act.
  void play_side(Opponent& opponent, SideId side) {
    for (Unit* unit : sides_.of(side)) {
      // The turn cannot end before these have run, so they do not wait for their go.
      if (owes_rout(*unit) && holds(*unit) && !decided()) {
        command(opponent, *unit);
      }
    }
    Fight& fight = *game_.fight;
    const bool is_russian = side == second_side;
    while (!decided() && meet_charges() && !decided()) {
      const bool finishing = briefing().finishing || !can_act(game_, opponent_of(side));
      if (!finishing && fight.russians_go != is_russian) {
        return;
      }
      const Unit* acted = play_next_unit(opponent, side, finishing);
      if (acted == nullptr || !charge_waits(game_, *acted)) {
        fight.russians_go = !is_russian;
      }
      if (acted == nullptr) {
        if (briefing().finishing) {
          fight_rounds_due();
        }
        return;
      }
    }
  }

  /// The first that has anything to do. Those before it keep their go, in case the player comes within their reach.
  const Unit* play_next_unit(Opponent& opponent, SideId side, bool finishing) {
    const bool by_ranks = side == first_side && holds_all(side);
    if (by_ranks) {
      choose_front();
    }
    for (Unit* unit : by_ranks ? front_ : sides_.of(side)) {
      if (has_yet_to_act(*unit) && holds(*unit)) {
        const bool acted = play_unit(opponent, *unit);
        unit->action->played = (acted || finishing) && !charge_waits(game_, *unit);
        if (acted) {
          return unit;
        }
      }
    }
    return nullptr;
  }

  /// False if a charge waits for the player to say whether he fires on it.
  bool meet_charges() {
    // Only `solo` leaves a charge waiting, and `auto` may find one in its first turn.
    if (has_played_) {
      return true;
    }
    for (Unit& unit : game_.units) {
      if (!charge_waits(game_, unit) || !holds(unit)) {
        continue;
      }
      acts_.go_in(unit, game_.units[*unit.action->charging]);
      if (charge_waits(game_, unit)) {
        const Objection awaited = against_ending_fight(game_);
        minutes().aside().hint("{} {}", awaited.why, awaited.cure);
        return false;
      }
    }
    return true;
  }

  /// Those of units that had no chip left for them.
  void fight_rounds_due() {
    for (Unit& unit : game_.units) {
      if (unit.action && unit.action->contact && owes_round(game_, unit) && holds(unit) && !decided()) {
        clerk_.melee(unit, game_.units[*unit.action->contact]);
      }
    }
  }

  void slip_away() {
    if (!meet_charges()) {
      return;
    }
    fight_rounds_due();
    close_fight();
  }

  void close_fight() {
    // With no steady friend to rally behind, those who are routing are gone for good.
    if (!stands(sides_.french())) {
      Sides::Units routing = sides_.french();
      std::erase_if(routing, [](const Unit* unit) { return !unit->present(); });
      if (!routing.empty() && !game_.over()) {
        clerk_.flee(routing);
      }
    }
    if (outcome_) {
      outcome_->settle(winner());
    }
    last_turn_ = turn();
    clerk_.end();
    sides_ = Sides(game_);
  }

  void tell_what_is_awaited() {
    if (teller_) {
      minutes().aside().add(teller_->finish(dice()));
    }
  }

  Campaign& game_;
  const TacticsTables& tactics_ = game_.tables<TacticsTables>();
  Sides sides_{game_};
  Lookout lookout_{game_, sides_};
  Clerk clerk_;
  Acts acts_;
  Sides::Units front_;
  /// These two are only for a command's results, and so not for play-outs.
  std::optional<Outcome> outcome_;
  std::optional<Teller> teller_;

  // Each is worked out afresh only after one of `Clerk::upsets`.
  int russians_lost_ = 0;
  int counted_at_ = -1;
  mutable bool is_decided_ = false;
  mutable int decided_at_ = -1;

  int volley_dice_ = most_dice_a_volley(game_.tables<FireTables>());
  std::int64_t effort_ = 0;
  /// It has played a turn for both sides.
  bool has_played_ = false;
  bool drawn_off_ = false;
  int last_turn_ = 0;
};

void check_fight_is_open(const Game& game, Arguments& args) { check_fight(static_cast<const Campaign&>(game), args); }

std::vector<UnitId> next_enemy(const Game& game) {
  const std::optional<UnitId> next =
      game.is_referees(first_side) ? std::nullopt : next_russian(static_cast<const Campaign&>(game));
  return next ? std::vector{*next} : std::vector<UnitId>();
}

}  // namespace

constexpr Tactician tactician = {.staff = make_staff<FightStaff>,
                                 .check = check_fight_is_open,
                                 .enemy = next_enemy,
                                 .measures = fight_measures,
                                 .most_targets = 4};

}  // namespace volley::retreat
