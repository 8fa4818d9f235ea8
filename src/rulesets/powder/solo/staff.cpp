#include "rulesets/powder/solo/staff.hpp"

#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/game/turn.hpp"
#include "rulesets/powder/solo/tactics.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "volley/solo/opponent.hpp"
#include "volley/solo/staff_of.hpp"

namespace volley::powder {
namespace {

using Aim = Intent::Aim;

/// A step is one side's turn: each division's orders, then all fire, then the melees.
class BattleStaff final : public StaffOf<Battle, Tactics> {
 public:
  using StaffOf::StaffOf;

  void take_post(std::optional<Inches> range) override {
    if (draw_up(range, tactics_.apart)) {
      for (const Melee& melee : battle_.melees) {
        line_.set_gap(melee.attacker, melee.defender, 0);
      }
    }
    survey();
  }

  bool play_step(Opponent& opponent) override {
    survey();
    meet_charges();
    if (!briefing().holds(battle_.side)) {
      return false;
    }
    phase_ = Phase::orders;
    for (const GroupId division : battle_.groups.ids()) {
      command_division(opponent, division);
    }
    meet_charges();
    survey();
    phase_ = Phase::fire;
    for (const UnitId id : battle_.units.ids()) {
      if (is_mine(id) && may_fire(id)) {
        opponent.command(battle_.side, id);
      }
    }
    return fight_melees() && !waits_for_player();
  }

  void go_on() override {
    Narrative& told = minutes().type([] { return "next"; });
    pass_turn(battle_, false, dice(), told);
  }

  [[nodiscard]] bool step_ends_turn() const override { return battle_.side == second_side; }
  [[nodiscard]] int turn() const override { return std::min(battle_.turn, battle_.last_turn); }
  [[nodiscard]] bool decided() const override { return battle_.over(); }

  Sight look(UnitId id, Stance /*stance*/) override {
    const Regiment& regiment = battle_.units[id];
    Sight sight = {.foe = foe_of(id),
                   .reach = reach_of(id),
                   .is_gun = is_gun(regiment.weapon),
                   .shot_is_free = phase_ == Phase::fire,
                   .shaken = regiment.unit.shaken(),
                   .habits = tactics_.of(regiment.unit)};
    sight.gap = sight.foe ? line_.gap(id, *sight.foe) : 0;
    if (sight.habits.leaves_at != Habits::never) {
      const SideId side = battle_.side_of(id);
      sight.losses =
          doctrine().share_lost({.all = static_cast<int>(battle_.units_of(side).size()), .lost = losses(side)});
    }
    return sight;
  }

  Done pursue(UnitId id, const Intent& intent) override {
    if (intent.aim == Aim::fire) {
      return phase_ == Phase::orders ? Done::cannot : shoot(id, intent.foe);
    }
    if (phase_ == Phase::fire) {
      return Done::cannot;
    }
    switch (intent.aim) {
      case Aim::make_ready:
        return make_ready(id);
      case Aim::charge:
        return charge(id, intent.foe);
      case Aim::rally:
        return rally(id);
      case Aim::advance:
        return march(id, intent.inches);
      case Aim::withdraw:
        return march(id, -limits::table_number);
      default:
        return Done::cannot;
    }
  }

  std::vector<UnitId> targets(UnitId id, Aim aim, std::size_t most) override {
    if ((aim == Aim::fire) != (phase_ == Phase::fire) || (aim == Aim::charge && !may_charge(id))) {
      return {};
    }
    const Inches reach = aim == Aim::fire ? reach_of(id) : longest_move(id);
    return fronts_.nearest(id, [&](UnitId foe) { return is_free(foe) && line_.gap(id, foe) <= reach; }, most);
  }

  void follow_through(UnitId id) override {
    meet_charges();
    const auto melee = std::ranges::find(battle_.melees, id, &Melee::attacker);
    if (melee != battle_.melees.end()) {
      fight(*melee);
    }
  }

  [[nodiscard]] double strength(SideId side) const override {
    const auto& victory = battle_.book().get<VictoryTables>();
    double lost = 0;
    for (const Regiment& each : battle_.units) {
      if (battle_.groups[each.group].side == side) {
        const auto worn = [&](Setback hits) { return tactics_.worth[hits] * each.unit.hits / each.unit.stamina; };
        const auto& points = victory.worth[each.grade];
        lost += points.shaken.value() * (each.was_shaken ? 1 : worn(Setback::towards_shaken));
        lost += points.destroyed.value() * (each.destroyed ? 1 : worn(Setback::towards_destroyed));
      }
    }
    return 1 - (lost / units());
  }

  [[nodiscard]] std::optional<SideId> winner() const override { return decided() ? battle_.leader() : std::nullopt; }

  [[nodiscard]] int losses(SideId side) const override {
    return static_cast<int>(std::ranges::count_if(
        battle_.units.ids(), [&](UnitId id) { return battle_.units[id].destroyed && battle_.side_of(id) == side; }));
  }

 private:
  /// A unit that is to move with its division's order.
  struct Marcher {
    UnitId id;
    Inches from;
    /// Backwards if negative.
    Inches inches;
  };

  /// A melee is no front: the rest of the line goes past it.
  void survey() {
    fronts_.survey([&](UnitId id) { return is_free(id); });
  }
  [[nodiscard]] bool is_free(UnitId id) const { return !battle_.units[id].destroyed && !battle_.locked(id); }
  [[nodiscard]] bool is_mine(UnitId id) const {
    return battle_.side_of(id) == battle_.side && holds(id) && is_free(id);
  }
  [[nodiscard]] std::string name(UnitId id) const { return battle_.units[id].typed(); }

  [[nodiscard]] std::optional<UnitId> foe_of(UnitId id) const {
    // Guns are no worse a foe to one who only fires at them.
    const bool moves = phase_ == Phase::orders && !is_gun(battle_.units[id].weapon);
    const auto looks_of = [&](UnitId foe) {
      return Looks{.guns = moves && battle_.units[foe].unit.formation == Formation::unlimbered};
    };
    return fronts_.foe_for(id, [&](UnitId foe) { return is_free(foe); }, doctrine(), looks_of);
  }

  /// Whether the player has units of the side in play, for which the turn must wait.
  [[nodiscard]] bool waits_for_player() const {
    return std::ranges::any_of(battle_.units.ids(), [&](UnitId id) {
      return battle_.side_of(id) == battle_.side && !battle_.units[id].destroyed && !holds(id);
    });
  }

  [[nodiscard]] Inches reach_of(UnitId id) const {
    const Regiment& regiment = battle_.units[id];
    const bool shoots = battle_.book().get<UnitTables>().usual_shots(regiment.unit.arm, Band::short_range) > 0;
    return shoots ? battle_.book().get<FireTables>().weapons[regiment.weapon].long_range : 0;
  }

  [[nodiscard]] Inches longest_move(UnitId id) const {
    return battle_.pace(id) * static_cast<Inches>(orders_.under_by.size());
  }

  [[nodiscard]] bool awaits_order(UnitId id) const {
    const Doings& doings = battle_.units[id].doings;
    const Division& division = battle_.group_of(id);
    return !doings.ordered && !doings.has_charged() && division.phase == Phase::orders && !division.failed;
  }
  [[nodiscard]] bool may_charge(UnitId id) const {
    return battle_.units[id].unit.arm != Arm::artillery && awaits_order(id) && !against_charge(battle_, id);
  }
  [[nodiscard]] bool may_fire(UnitId id) const {
    return battle_.group_of(id).phase <= Phase::fire && battle_.units[id].doings.volleys == 0 &&
           has_volley(battle_, id);
  }

  /// Charges, rallies and changes of formation each take a check. All who only move then share one.
  void command_division(Opponent& opponent, GroupId division) {
    if (battle_.groups[division].side != battle_.side) {
      return;
    }
    marchers_.clear();
    for (const UnitId id : battle_.units.ids()) {
      if (battle_.units[id].group == division && is_mine(id) && awaits_order(id)) {
        opponent.command(battle_.side, id);
      }
    }
    if (marchers_.empty() || battle_.groups[division].failed) {
      return;
    }
    std::vector<UnitId> ids;
    ids.reserve(marchers_.size());
    for (const Marcher& each : marchers_) {
      ids.push_back(each.id);
    }
    Narrative& told = minutes().type([&] {
      std::string line = "orders";
      for (const UnitId id : ids) {
        line += ' ' + name(id);
      }
      return line;
    });
    do_orders(battle_, ids, dice(), told);
    for (const auto& [id, from, inches] : marchers_) {
      const Inches most = battle_.units[id].doings.segments * battle_.pace(id);
      finish_move(line_, id, from, std::clamp(inches, -most, most), battle_.units[id].handle(), told);
    }
  }

  Done march(UnitId id, Inches inches) {
    if (inches > 0 && line_.gap_to_front(id) <= DistanceLine::arms_length) {
      return Done::cannot;
    }
    if (battle_.units[id].unit.formation == Formation::unlimbered) {
      return form(id, Formation::limbered);
    }
    marchers_.push_back({id, line_.depth(id), inches});
    return Done::nothing_needed;
  }

  Done make_ready(UnitId id) {
    const Formation formation = battle_.units[id].unit.formation;
    if (formation == Formation::limbered) {
      return form(id, Formation::unlimbered);
    }
    if (formation == Formation::column && doctrine().follows(Practice::form_line)) {
      return form(id, Formation::line);
    }
    return Done::nothing_needed;
  }

  Done form(UnitId id, Formation formation) {
    do_form(battle_, id, formation, dice(),
            minutes().type([&] { return formatted("form {} {}", name(id), name_of(formation)); }));
    return Done::acted;
  }

  Done rally(UnitId id) {
    if (against_rally(battle_, id)) {
      return Done::cannot;
    }
    do_rally(battle_, id, dice(), minutes().type([&] { return "rally " + name(id); }));
    return Done::acted;
  }

  Done charge(UnitId id, UnitId foe) {
    const Inches gap = line_.gap(id, foe);
    if (gap > longest_move(id) || !may_charge(id)) {
      return Done::cannot;
    }
    Narrative& told = minutes().type([&] { return formatted("charge {} {} {}", name(id), name(foe), gap); });
    do_charge(battle_, {id, foe}, gap, dice(), told);
    return Done::acted;
  }

  Done shoot(UnitId id, UnitId foe) {
    const Inches gap = line_.gap(id, foe);
    if (!is_free(foe) || gap > reach_of(id) || decided()) {
      return Done::cannot;
    }
    Narrative& told = minutes().type([&] { return formatted("fire {} {} {}", name(id), name(foe), gap); });
    do_fire(battle_, id, foe, gap, dice(), told);
    return Done::acted;
  }

  [[nodiscard]] bool invites_closing_fire(const Melee& melee) const {
    const bool is_declined = holds(melee.defender) && !doctrine().follows(Practice::closing_fire);
    return !melee.fought && battle_.units[melee.attacker].footing.charging && !is_declined &&
           may_give_closing_fire(battle_, melee.defender, melee.attacker);
  }

  void meet_charges() {
    // Each volley may end melees.
    for (const Melee& melee : std::vector(battle_.melees)) {
      const Melee* now = battle_.melee_of(melee.attacker, melee.defender);
      if (now != nullptr && holds(now->defender) && invites_closing_fire(*now) && !decided()) {
        Narrative& told =
            minutes().type([&] { return formatted("fire {} {}", name(melee.defender), name(melee.attacker)); });
        do_fire(battle_, melee.defender, melee.attacker, std::nullopt, dice(), told);
      }
    }
  }

  [[nodiscard]] bool players_to_decide(const Melee& melee) const {
    const auto shares_dice = [&](UnitId id) { return !holds(id) && battle_.foes_of(id).size() > 1; };
    return (!holds(melee.attacker) && !holds(melee.defender)) || invites_closing_fire(melee) ||
           shares_dice(melee.attacker) || shares_dice(melee.defender);
  }

  /// Says whether all are fought.
  bool fight_melees() {
    const auto is_for_me = [&](const Melee& melee) { return !melee.fought && !players_to_decide(melee); };
    for (auto melee = std::ranges::find_if(battle_.melees, is_for_me); melee != battle_.melees.end() && !decided();
         melee = std::ranges::find_if(battle_.melees, is_for_me)) {
      fight(*melee);
    }
    bool all_fought = true;
    for (const Melee& melee : battle_.melees) {
      if (!melee.fought && !decided()) {
        all_fought = false;
        ask_about(melee);
      }
    }
    return all_fought;
  }

  void ask_about(const Melee& melee) {
    if (invites_closing_fire(melee)) {
      const bool several = battle_.chargers_of(melee.defender).size() > 1;
      minutes().aside().hint(R"({} may give closing fire: type "fire {}{}". Or else type "melee {}".)",
                             battle_.units[melee.defender].name, name(melee.defender),
                             several ? ' ' + name(melee.attacker) : "", battle_.pair_in(melee));
    } else {
      minutes().aside().hint(R"(Type "melee {}", sharing out any unit's dice with attacks=N; or "melee all".)",
                             battle_.pair_in(melee));
    }
  }

  /// Empty for a unit with one foe.
  [[nodiscard]] std::optional<int> share_of_dice(UnitId id) const {
    const Regiment& regiment = battle_.units[id];
    const auto foes = std::ranges::count_if(battle_.melees, [&](const Melee& each) { return each.holds(id); });
    if (foes <= 1) {
      return std::nullopt;
    }
    return doctrine().share_of_dice(regiment.unit.attacks, static_cast<int>(foes), regiment.bout.fought);
  }

  /// By value, since the round may end the melee.
  void fight(Melee melee) {
    const std::array attacks = {share_of_dice(melee.attacker), share_of_dice(melee.defender)};
    const auto typed = [&](UnitId id, std::optional<int> share) {
      return share ? formatted("{} attacks={}", name(id), *share) : name(id);
    };
    Narrative& told = minutes().type([&] {
      return formatted("melee {} vs {}", typed(melee.attacker, attacks[0]), typed(melee.defender, attacks[1]));
    });
    do_melee(battle_, melee, attacks, dice(), told);
  }

  DistanceLine& line_ = battle_.distance_line;
  Fronts fronts_{line_};
  const OrderTables& orders_ = battle_.book().get<OrderTables>();
  /// Empty on a copy, where any act may be tried.
  std::optional<Phase> phase_;
  std::vector<Marcher> marchers_;
};

void check_playing(const Game& game, Arguments& /*args*/) {
  if (const Objection over = against_playing(static_cast<const Battle&>(game))) {
    forbid("{}", over.why);
  }
}

}  // namespace

constexpr Tactician tactician = {make_staff<BattleStaff>, check_playing};

}  // namespace volley::powder
