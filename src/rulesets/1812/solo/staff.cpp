#include "rulesets/1812/solo/staff.hpp"

#include <algorithm>

#include "rulesets/1812/game/objections.hpp"
#include "rulesets/1812/game/telling.hpp"
#include "rulesets/1812/game/turn.hpp"
#include "rulesets/1812/solo/fights.hpp"
#include "rulesets/1812/solo/marches.hpp"
#include "rulesets/1812/solo/shots.hpp"
#include "volley/core/refusal.hpp"
#include "volley/solo/opponent.hpp"

namespace volley::war1812 {
namespace {

using Aim = Intent::Aim;

/// A step is a phase of the turn.
class ArmyStaff final : public Staff {
 public:
  explicit ArmyStaff(const Sitting& sitting) : Staff(sitting), post_(sitting) {}

  void take_post(std::optional<Inches> range) override {
    if (draw_line(
            battle_, [&](UnitId id) { return battle_.side_of(id); }, battle_.units.size(), range, tactics_.apart)) {
      for (const UnitId id : battle_.units.ids()) {
        const Stand& stand = battle_.units[id];
        if (stand.foe && line_.depth(id) + line_.depth(*stand.foe) > 0) {
          line_.set_gap(stand.attacking ? id : *stand.foe, stand.attacking ? *stand.foe : id, 0);
        }
      }
    }
    post_.survey();
  }

  bool play_step(Opponent& opponent) override {
    post_.survey();
    const bool goes_on = settle_plights(post_) && play_phase(opponent);
    if (!goes_on && !decided() && minutes().typed() > 0) {
      minutes().aside().hint("{}", awaited(battle_).hint);
    }
    return goes_on;
  }

  void go_on() override {
    Narrative& told = minutes().type([] { return "next"; });
    war1812::go_on(battle_, std::nullopt, dice(), told);
  }

  [[nodiscard]] bool step_ends_turn() const override { return battle_.phase == Phase::melee && !is_last_step(battle_); }
  [[nodiscard]] int turn() const override { return battle_.turn; }
  [[nodiscard]] int most_turns() const override { return tactics_.turns; }
  [[nodiscard]] bool decided() const override { return battle_.ended || battle_.closing; }

  Sight look(UnitId id, Stance stance) override {
    const Stand& stand = battle_.units[id];
    const std::optional<UnitId> served = battle_.gun_served_by(id);
    const bool must_unlimber = served && battle_.units[*served].gun->limbered && stance == Stance::hold;
    const Inches reach = reach_of(battle_, id);
    Sight sight = {.foe = foe_of(id, reach),
                   .reach = reach,
                   .is_gun = served || stand.gun,
                   .shot_is_free = battle_.shooting(),
                   .unloaded = must_unlimber || (!served && stand.has_left_its_gun())};
    if (!sight.foe) {
      return {};
    }
    sight.gap = line_.gap(id, *sight.foe);
    sight.habits = habits_of(stand, sight);
    if (sight.habits.leaves_at != Habits::never) {
      sight.losses = 100 * losses(stand.side()) / battle_.strength(stand.side()).stands;
    }
    if (sight.is_gun && battle_.moving() && sight.habits.fires_within > 0) {
      sight.reach = std::min(sight.reach, sight.habits.fires_within);
    }
    return lies_low(stand, sight, stance) ? Sight() : sight;
  }

  Done pursue(UnitId id, const Intent& intent) override {
    if ((intent.aim == Aim::fire) != battle_.shooting()) {
      return Done::cannot;
    }
    switch (intent.aim) {
      case Aim::fire:
        return fire_on(id, intent.foe);
      case Aim::make_ready:
        return make_ready(id);
      case Aim::charge:
        return charge(id, intent.foe);
      case Aim::advance:
        return march(id, intent.inches, intent.foe);
      case Aim::withdraw:
        return at_edge(id) ? Done::nothing_needed : march(id, line_.depth(id) - tactics_.edge, intent.foe);
      default:
        return Done::cannot;
    }
  }

  std::vector<UnitId> targets(UnitId id, Aim aim) override {
    if ((aim == Aim::fire) != battle_.shooting()) {
      return {};
    }
    return post_.fronts.nearest(id, [&](UnitId foe) {
      return is_fair_game(foe) && (aim == Aim::fire ? can_hit(post_, id, foe) : can_charge(id, foe));
    });
  }

  void follow_through(UnitId id) override { fight_with(post_, id, *battle_.units[id].turn.against); }
  void forget_secrets(SideId seer) override { battle_.forget_unseen(opponent_of(seer)); }

  /// How hard a sharp side thinks goes by this, so it counts no secret.
  [[nodiscard]] int units() const override {
    const auto unseen = std::ranges::count_if(battle_.units, &Stand::unseen);
    return std::max(1, battle_.units.size() - static_cast<int>(unseen));
  }

  [[nodiscard]] double strength(SideId side) const override {
    // What these cost, in stands.
    constexpr double idle_gun = 0.2;
    constexpr double point_off_each_throw = 0.1;
    double harm = 0;
    for (const Stand& stand : battle_.units) {
      if (stand.side() == side && stand.in_view()) {
        harm += stand.gun && !stand.gun->crew ? idle_gun : 0;
        harm += point_off_each_throw * (stand.canister_losses + (stand.saw_general_fall ? 2 : 0));
      }
    }
    const Morale morale = battle_.morale(side);
    return 1 - ((morale.losses + harm) / std::max(morale.breaks_at, 1));
  }

  [[nodiscard]] std::optional<SideId> winner() const override {
    if (battle_.closing && battle_.closing->conceded) {
      return opponent_of(*battle_.closing->conceded);
    }
    return battle_.winner();
  }
  [[nodiscard]] int losses(SideId side) const override { return battle_.morale(side).losses; }
  [[nodiscard]] std::string side_name(SideId side) const override { return battle_.side_name(side); }

 private:
  /// Says whether the game may go on without the player. He may always lay an ambush, or begin a fight.
  bool play_phase(Opponent& opponent) {
    if (battle_.phase == Phase::melee) {
      fight_all(post_);
    }
    if (!battle_.moving() && !battle_.shooting()) {
      return !briefing().side;
    }
    const SideId army = battle_.acting();
    if (!briefing().holds(army)) {
      return false;
    }
    if (battle_.moving() && !battle_.actions) {
      return true;
    }
    if (battle_.moving()) {
      move_army(opponent, army);
    } else {
      for (const UnitId id : battle_.units.ids()) {
        if (battle_.units[id].side() == army && !battle_.ended && may_shoot(post_, id)) {
          opponent.command(army, id);
        }
      }
    }
    return briefing().units.empty();
  }

  void move_army(Opponent& opponent, SideId army) {
    const bool is_leaving = briefing().of(army).stance == Stance::withdraw;
    marches_.emplace().reserve(battle_.units.size());
    for (const UnitId id : battle_.units.ids()) {
      const Stand& stand = battle_.units[id];
      if (stand.side() != army || !post_.holds(id) || stand.gone() || stand.turn.moved || stand.foe) {
        continue;
      }
      if (stand.place == Place::reserve) {
        if (!is_leaving) {
          want({March::Kind::arrive, id});
        }
      } else if (battle_.actions > 0 && (is_leaving || post_.chargers[id] == 0)) {
        opponent.command(army, id);
      }
    }
    make_marches(post_, *marches_);
    marches_.reset();
    if (is_leaving && briefing().units.empty()) {
      concede_if_gone(army);
    }
  }

  [[nodiscard]] bool at_edge(UnitId id) const { return line_.depth(id) >= tactics_.edge; }

  void concede_if_gone(SideId army) {
    const auto is_on_field = [&](UnitId id) {
      const Stand& stand = battle_.units[id];
      return stand.side() == army && stand.fighting() && stand.place != Place::reserve && !at_edge(id);
    };
    if (std::ranges::none_of(battle_.units.ids(), is_on_field)) {
      Narrative& told = minutes().type([&] { return "concede " + typed_name(battle_.side_name(army)); });
      told.fact("The army has left the field.").headline(Narrative::Weight::final, "The game is conceded");
      battle_.closing = Closing{army};
    }
  }

  /// A general is screened by his army. A stand that friends have charged is left to them, unless there is room.
  [[nodiscard]] bool is_fair_game(UnitId foe) const {
    return post_.is_free(foe) && battle_.units[foe].type != Troops::command &&
           post_.chargers[foe] <= (battle_.moving() ? tactics_.supports : 0);
  }

  [[nodiscard]] std::optional<UnitId> foe_of(UnitId id, Inches reach) const {
    const std::optional<UnitId> fair = post_.fronts.facing(id, [&](UnitId foe) { return is_fair_game(foe); });
    if (!fair) {
      return post_.fronts.facing(id, [&](UnitId foe) { return post_.is_free(foe); });
    }
    if (line_.gap(id, *fair) <= reach || line_.gap_to_front(id) > reach) {
      return fair;
    }
    // In a fog, whoever stands in the way may be all that it can see.
    const auto is_in_reach = [&](UnitId foe) { return post_.is_free(foe) && line_.gap(id, foe) <= reach; };
    return post_.fronts.facing(id, is_in_reach).value_or(*fair);
  }

  [[nodiscard]] Habits habits_of(const Stand& stand, const Sight& sight) const {
    Habits habits = stand.weapon == Armament::rifle ? tactics_.rifles : tactics_.troops[stand.type];
    if (sight.is_gun) {
      habits = tactics_.troops[Troops::artillery];
      habits.advances = habits.advances && sight.reach > 0;
    }
    if (stand.cover != Cover::open && sight.gap <= sight.reach) {
      habits.advances = false;
      habits.charges_within = 0;
    }
    return habits;
  }

  [[nodiscard]] bool lies_low(const Stand& stand, const Sight& sight, Stance stance) const {
    const bool may_wait =
        stance == Stance::usual || stance == Stance::hold || (stance == Stance::bombard && !sight.is_gun);
    return stand.place == Place::hidden && may_wait && sight.gap > tactics_.ambush_within &&
           battle_.turn < tactics_.ambush_until && losses(stand.side()) == 0;
  }

  Done fire_on(UnitId id, UnitId foe) {
    if (!can_hit(post_, id, foe)) {
      return Done::cannot;
    }
    shoot(post_, id, foe);
    return Done::acted;
  }

  /// It waits for the rest of the army to choose, except on a copy.
  Done want(March march) {
    if (marches_) {
      marches_->push_back(march);
      return Done::nothing_needed;
    }
    make_marches(post_, std::span(&march, 1));
    return Done::acted;
  }

  Done make_ready(UnitId id) {
    const std::optional<UnitId> served = battle_.gun_served_by(id);
    if (!served) {
      return battle_.units[id].has_left_its_gun() ? want({March::Kind::crew, id}) : Done::nothing_needed;
    }
    return battle_.units[*served].gun->limbered ? want({March::Kind::unlimber, id}) : Done::nothing_needed;
  }

  [[nodiscard]] bool can_charge(UnitId id, UnitId foe) const {
    const int moves = battle_.units[id].quick_used ? 1 : battle_.tables().quick;
    // The player says whom his own charge has reached.
    const bool is_players = battle_.units[foe].turn.contact && !post_.holds(foe);
    return line_.gap(id, foe) <= moves * battle_.tables().quadrant && post_.chargers[foe] <= tactics_.supports &&
           !is_players;
  }

  Done charge(UnitId id, UnitId foe) {
    if (!post_.fronts.is_surveyed()) {
      post_.survey();
    }
    if (!can_charge(id, foe)) {
      return Done::cannot;
    }
    ++post_.chargers[foe];
    const bool is_near = line_.gap(id, foe) <= battle_.tables().quadrant;
    return want({.kind = is_near ? March::Kind::charge : March::Kind::quick_charge, .id = id, .foe = foe});
  }

  Done march(UnitId id, Inches inches, UnitId foe) {
    const Inches whole = battle_.tables().quadrant;
    const std::optional<UnitId> served = battle_.gun_served_by(id);
    // It stops at arm's length from the enemy's front, and spends no action on going nowhere.
    inches = std::min(inches, std::max(0.0, line_.gap_to_front(id) - DistanceLine::arms_length));
    if (inches == 0) {
      return Done::nothing_needed;
    }
    const bool is_nearly_there = inches > 0 && inches <= whole / 2;
    if (served && !battle_.units[*served].gun->limbered) {
      // A few inches are not worth a turn's fire.
      const bool stays = is_nearly_there && can_hit(post_, id, foe);
      return stays ? Done::nothing_needed : want({March::Kind::limber, id, std::clamp(inches, -whole / 2, whole / 2)});
    }
    const March::Kind kind = served && is_nearly_there ? March::Kind::unlimber : March::Kind::walk;
    return want({kind, id, std::clamp(inches, -whole, whole)});
  }

  Post post_;
  Battle& battle_ = post_.battle;
  DistanceLine& line_ = post_.line;
  const Tactics& tactics_ = post_.tactics;
  /// Only while an army chooses its moves.
  std::optional<std::vector<March>> marches_;
};

void check_not_over(const Game& game, Arguments& /*args*/) {
  if (const auto& battle = static_cast<const Battle&>(game); battle.ended) {
    forbid("{}", against_playing(battle).why);
  }
}

}  // namespace

constexpr Tactician tactician = {make_staff<ArmyStaff>, check_not_over};

}  // namespace volley::war1812
