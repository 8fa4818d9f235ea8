#include "rulesets/brigade/solo/staff.hpp"

#include "rulesets/brigade/game/due.hpp"
#include "rulesets/brigade/game/limits.hpp"
#include "rulesets/brigade/game/objections.hpp"
#include "rulesets/brigade/solo/commands.hpp"
#include "rulesets/brigade/solo/phases.hpp"
#include "rulesets/brigade/solo/results.hpp"
#include "rulesets/brigade/solo/sight.hpp"
#include "volley/solo/opponent.hpp"
#include "volley/solo/orders_typed.hpp"
#include "volley/solo/staff_of.hpp"

namespace volley::brigade {
namespace {

using Aim = Intent::Aim;

/// A step is a whole turn. In each phase a brigade's units all choose, and then those that chose alike act together.
class BattleStaff final : public StaffOf<Battle, Tactics> {
 public:
  using StaffOf::StaffOf;

  void take_post(std::optional<Inches> range) override {
    if (!briefing().side) {
      // Only the line decides who is in range.
      battle_.sightings.clear();
    }
    if (range && briefing().side) {
      // A solo player may give the range each turn, while his melees go on.
      battle_.line_up(*range);
    } else if (range) {
      commands_.draw_up(*range);
    }
  }

  bool play_step(Opponent& opponent) override {
    settle_distances();
    const OpenPhases open = phases_open();
    for (const Phase phase : {Phase::deployment, Phase::orders, Phase::moves, Phase::fire, Phase::melee}) {
      if (open.has(phase)) {
        play_phase(opponent, phase);
      }
    }
    if (briefing().side && open.last == Phase::melee && !battle_.over()) {
      ask_about_contacts();
    }
    return !briefing().side && is_within_limit();
  }

  void go_on() override { commands_.next(); }

  [[nodiscard]] bool decided() const override { return briefing().side ? battle_.over() : battle_.decided(); }

  void finish() override {
    if (Narrative& told = minutes().aside(); !told.is_mute()) {
      tell_states(battle_, told);
    }
  }

  Sight look(UnitId id, Stance stance) override {
    stance_ = stance;
    if (phase_ == Phase::fire) {
      const std::vector<UnitId> first = in_reach(id, 1);
      return first.empty() ? Sight() : Sight{.foe = first[0], .reach = reach_of(id), .shot_is_free = true};
    }
    Sight sight =
        phase_ == Phase::deployment ? sight_for_deploying(tactics_) : sight_for_orders(battle_, tactics_, id, stance);
    sight.foe = enemy_of(id).foremost();
    sight.gap = enemy_of(id).distance(id);
    return sight;
  }

  Done pursue(UnitId id, const Intent& intent) override {
    if (phase_ == Phase::deployment) {
      return deploy_for(id, intent.aim);
    }
    if (phase_ == Phase::orders) {
      return order_for(id, intent.aim);
    }
    if (intent.aim != Aim::fire) {
      return Done::cannot;
    }
    shots_.push_back({id, intent.foe});
    if (phase_ == Phase::fire) {
      return Done::nothing_needed;
    }
    commands_.fire(std::exchange(shots_, {}));
    return Done::acted;
  }

  /// A charge takes an order and then a move, so it is never the very next command.
  std::vector<UnitId> targets(UnitId id, Aim aim, std::size_t most) override {
    return phase_ == Phase::fire && aim == Aim::fire ? in_reach(id, most) : std::vector<UnitId>();
  }

  [[nodiscard]] double strength(SideId side) const override { return strength_of(battle_, tactics_, side); }
  [[nodiscard]] std::optional<SideId> winner() const override { return battle_.winner(); }
  [[nodiscard]] int losses(SideId side) const override { return losses_of(battle_, side); }
  [[nodiscard]] Run run(int turns) const override { return measure(battle_, turns); }

  void fields(int turns, Record& record) const override {
    record.add("turns", turns);
    record.add("winner", winner() ? std::optional(side_name(*winner())) : std::nullopt);
  }

 private:
  [[nodiscard]] Ranks& ranks(SideId side) { return ranks_[index_of(side)]; }
  [[nodiscard]] Ranks& enemy_of(UnitId id) { return ranks(opponent_of(battle_.side_of(id))); }
  [[nodiscard]] Inches reach_of(UnitId id) const { return battle_.tables->range(battle_.units[id].stands_as()); }

  [[nodiscard]] std::size_t place_of(UnitId id) {
    const std::vector<UnitId>& own = ranks(battle_.side_of(id)).units();
    return std::ranges::lower_bound(own, id) - own.begin();
  }

  [[nodiscard]] std::vector<UnitId> in_reach(UnitId id, std::size_t most) {
    // What the players measured overrules the line, so each such range may cost one of those found.
    const std::size_t wanted = most + battle_.sightings.all().size();
    std::vector<UnitId> found = enemy_of(id).within(id, place_of(id), reach_of(id), wanted);
    std::erase_if(found, [&](UnitId foe) { return battle_.measured_range(id, foe) > reach_of(id); });
    found.resize(std::min(most, found.size()));
    return found;
  }

  /// Once one side's distances are known, so are the other's.
  void settle_distances() {
    const auto is_measured = [&](UnitId id) { return battle_.units[id].measured.has_value(); };
    const SideId side = briefing().side.value_or(second_side);
    const Ranks& enemy = ranks(opponent_of(side));
    if (std::ranges::all_of(ranks(side).units(), is_measured) || std::ranges::all_of(enemy.units(), is_measured)) {
      return;
    }
    commands_.settle_distances(ranks(side).units(), enemy);
    if (briefing().side) {
      minutes().aside().routine("That is a guess. If the table differs, type \"set distance=\" and the inches.");
    }
  }

  [[nodiscard]] OpenPhases phases_open() const {
    const std::optional<SideId> side = briefing().side;
    if (!side || !battle_.is_referees(*side)) {
      return {};
    }
    OpenPhases open = open_phases(battle_, *side);
    open.last = briefing().finishing ? Phase::melee : open.last;
    return open;
  }

  void play_phase(Opponent& opponent, Phase phase) {
    phase_ = phase;
    // The sides take turns to go first, so that neither has the first volley every time.
    const SideId first = battle_.turn % 2 == 1 ? first_side : second_side;
    for (const SideId side : {first, opponent_of(first)}) {
      ranks(opponent_of(side)).survey();
      for (const GroupId brigade : battle_.groups.ids()) {
        if (battle_.groups[brigade].side == side && !held_[brigade].empty() && !battle_.over()) {
          play_brigade(opponent, brigade);
        }
      }
    }
    // The end of one melee may give a unit another enemy to fight.
    for (bool more = phase == Phase::melee; more;) {
      more = fight(ranks(first).units()) || fight(ranks(opponent_of(first)).units());
    }
  }

  void play_brigade(Opponent& opponent, GroupId brigade) {
    const std::vector<UnitId>& units = held_[brigade];
    const SideId side = battle_.groups[brigade].side;
    if (phase_ == Phase::deployment) {
      // It deploys as a whole, which is for the player to decide if he has any of it.
      if (battle_.groups[brigade].stage == Stage::entering &&
          (briefing().units.empty() || units == battle_.units_of(brigade))) {
        opponent.command(side, std::ranges::min(units, {}, [&](UnitId id) { return battle_.units[id].depth; }));
      }
    } else if (phase_ == Phase::orders) {
      give_orders(opponent, side, units);
    } else if (phase_ == Phase::moves) {
      commands_.move(units, ranks(opponent_of(side)));
    } else if (phase_ == Phase::fire) {
      shots_.clear();
      for (const UnitId id : units) {
        if (commands_.may_fire(id)) {
          opponent.command(side, id);
        }
      }
      commands_.fire(shots_);
    }
  }

  void give_orders(Opponent& opponent, SideId side, const std::vector<UnitId>& units) {
    for (const UnitId id : units) {
      const Unit& unit = battle_.units[id];
      if (!unit.enemy && !unit.turn.ordered && !unit.turn.acted()) {
        opponent.command(side, id);
      }
    }
    commands_.rally(to_rally_);
    to_rally_.clear();
    for (const Order each : all_of<Order>) {
      commands_.order(to_order_[each], each);
      to_order_[each].clear();
    }
  }

  Done deploy_for(UnitId id, Aim aim) {
    const bool charges = aim == Aim::charge && enemy_of(id).distance(id) <= tactics_.deploy_at;
    if (!charges && aim != Aim::make_ready && aim != Aim::withdraw) {
      return Done::cannot;
    }
    const bool in_column = charges && doctrine().follows(Practice::columns);
    commands_.deploy(battle_.units[id].group, in_column ? std::optional(Formation::column) : std::nullopt);
    return Done::acted;
  }

  Done order_for(UnitId id, Aim aim) {
    switch (aim) {
      case Aim::rally:
        if (!commands_.may_rally(id)) {
          return Done::cannot;
        }
        to_rally_.push_back(id);
        return Done::nothing_needed;
      case Aim::make_ready:
        return order(id, Order::open_fire);
      case Aim::charge:
        return order_charge(id);
      case Aim::advance:
        return order_move(id, Order::advance);
      case Aim::withdraw:
        return battle_.units[id].level == Level::running ? Done::nothing_needed : order_move(id, Order::retreat);
      case Aim::halt:
        return battle_.units[id].order && !battle_.units[id].firing ? order(id, Order::stop_fire)
                                                                    : Done::nothing_needed;
      default:
        return Done::cannot;
    }
  }

  Done order_charge(UnitId id) {
    const Inches away = enemy_of(id).distance(id);
    if (battle_.units[id].order == Order::enter_combat) {
      return order_move(id, Order::enter_combat);
    }
    if (!commands_.may_order(id, Order::enter_combat)) {
      // Troops that are past charging fire instead.
      return away <= reach_of(id) ? order(id, Order::open_fire) : Done::cannot;
    }
    const bool is_early = doctrine().approaches(stance_) && away > greatest_move(*battle_.tables, battle_.troops(id));
    return order_move(id, is_early ? Order::advance : Order::enter_combat);
  }

  Done order_move(UnitId id, Order wanted) {
    const Unit& unit = battle_.units[id];
    // In a rout, the order to retreat is itself what stops the fire.
    const bool must_stop = unit.firing && battle_.stage_of(id) != Stage::routed;
    return order(id,
                 must_stop && (unit.order == wanted || commands_.may_order(id, wanted)) ? Order::stop_fire : wanted);
  }

  Done order(UnitId id, Order wanted) {
    if (!battle_.needless_order(id, wanted, Formation::line).empty()) {
      return Done::nothing_needed;
    }
    if (!commands_.may_order(id, wanted)) {
      return Done::cannot;
    }
    to_order_[wanted].push_back(id);
    return Done::nothing_needed;
  }

  /// Fights each melee of these units that the referee has a part in. Says whether there was any.
  bool fight(const std::vector<UnitId>& units) {
    bool fought = false;
    for (const UnitId id : units) {
      const std::optional<UnitId> enemy = battle_.units[id].enemy;
      if (!battle_.must_fight(id) || !(holds(id) || (enemy && holds(*enemy))) || battle_.over()) {
        continue;
      }
      if (const std::optional<UnitId> foe = enemy ? enemy : touched_by(id)) {
        const bool strikes = battle_.can_strike(id);
        commands_.melee(strikes ? id : *foe, strikes ? *foe : id);
        fought = true;
      }
    }
    return fought;
  }

  std::optional<UnitId> touched_by(UnitId id) {
    const std::vector<UnitId> nearest = enemy_of(id).within(id, place_of(id), enemy_of(id).distance(id), 1);
    return battle_.bars_melee(id, nearest[0]) ? nearest_enemy(battle_, id) : nearest[0];
  }

  void ask_about_contacts() {
    for (const UnitId id : battle_.units.ids()) {
      const Unit& unit = battle_.units[id];
      if (!holds(id) && !unit.enemy && battle_.must_fight(id)) {
        minutes().aside().hint("{} is in contact: type \"melee {}\" and the enemy that it touches.", unit.name,
                               unit.typed());
      }
    }
  }

  /// The log keeps every throw. Half the limit leaves room for the turn that passes it.
  bool is_within_limit() {
    if (!dice().recording() || battle_.decided()) {
      return true;
    }
    // Any failure may bring a saving throw.
    const std::int64_t throws = commands_.throws() + all_failures(battle_) - failures_before_;
    if (throws * battle_.tables->throw_weight < most_throws / 2) {
      return true;
    }
    minutes().end_turn(turn());
    minutes()
        .aside()
        .routine("The referee stopped at the limit of throws for one command.")
        .hint(R"(Type "next" and "auto" to play on.)");
    return false;
  }

  [[nodiscard]] IdList<GroupId, std::vector<UnitId>> units_held() const {
    IdList<GroupId, std::vector<UnitId>> held = {std::vector<std::vector<UnitId>>(battle_.groups.size())};
    for (const UnitId id : battle_.units.ids()) {
      if (holds(id)) {
        held[battle_.units[id].group].push_back(id);
      }
    }
    return held;
  }

  Commands commands_{battle_, dice(), minutes()};
  std::array<Ranks, 2> ranks_ = {Ranks(battle_, doctrine(), first_side), Ranks(battle_, doctrine(), second_side)};
  IdList<GroupId, std::vector<UnitId>> held_ = units_held();
  std::int64_t failures_before_ = all_failures(battle_);
  /// Empty on a copy, where a shot is tried at once.
  std::optional<Phase> phase_;

  /// Of the unit that is choosing.
  Stance stance_ = Stance::usual;

  // What the units of its brigade have chosen so far.
  std::vector<UnitId> to_rally_;
  EnumMap<Order, std::vector<UnitId>> to_order_;
  std::vector<Commands::Shot> shots_;
};

void check_clash(const Game& game, Arguments& args) {
  const auto& battle = static_cast<const Battle&>(game);
  args.forbid_unless_forced(against_playing(battle));
  check_turn(battle);
}

}  // namespace

constexpr Tactician tactician = {
    .staff = make_staff<BattleStaff>, .check = check_clash, .measures = clash_measures, .most_targets = 4};

Simulation simulation(const Game& game, Arguments& args) {
  Simulation made = battle_simulation(tactician, game, args);
  check_length(static_cast<const Battle&>(game), game.book().get<Tactics>().turns);
  return made;
}

}  // namespace volley::brigade
