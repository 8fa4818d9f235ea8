#include "rulesets/1812/solo/staff.hpp"

#include <algorithm>

#include "rulesets/1812/game/move.hpp"
#include "rulesets/1812/game/objections.hpp"
#include "rulesets/1812/game/telling.hpp"
#include "rulesets/1812/game/turn.hpp"
#include "rulesets/1812/solo/fights.hpp"
#include "rulesets/1812/solo/marches.hpp"
#include "rulesets/1812/solo/shots.hpp"
#include "volley/core/refusal.hpp"
#include "volley/solo/opponent.hpp"
#include "volley/solo/staff_of.hpp"

namespace volley::war1812 {
namespace {

using Aim = Intent::Aim;

/// A step is a phase of the turn.
class ArmyStaff final : public StaffOf<Battle, Tactics> {
 public:
  explicit ArmyStaff(const Sitting& sitting) : StaffOf(sitting), post_(sitting) {}

  void take_post(std::optional<Inches> range) override {
    if (draw_up(range, tactics_.apart)) {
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
  [[nodiscard]] bool decided() const override { return battle_.ended || battle_.closing; }

  Sight look(UnitId id, Stance stance) override {
    const Stand& stand = battle_.units[id];
    const std::optional<UnitId> served = battle_.gun_served_by(id);
    const bool is_limbered = served && battle_.units[*served].gun->limbered;
    const Inches reach = reach_of(battle_, id);
    const auto is_free = [&](UnitId foe) { return post_.is_free(foe); };
    Sight sight = {.foe = post_.fronts.foe_for(
                       id, is_free, doctrine(), [&](UnitId foe) { return looks_of(foe); }, reach),
                   .reach = reach,
                   .is_gun = served || stand.gun,
                   .shot_is_free = battle_.shooting(),
                   .unloaded = (is_limbered && stance == Stance::hold) || (!served && stand.has_left_its_gun())};
    if (!sight.foe) {
      return {};
    }
    sight.gap = line_.gap(id, *sight.foe);
    sight.habits = habits_of(stand, sight);
    // Guns take no part in a charge, but one that is on the road must still get into action.
    sight.habits_suit_stance = is_limbered && stance == Stance::charge;
    sight.has_shot_from_cover = stand.cover != Cover::open && sight.gap <= reach;
    sight.in_ambush = stand.place == Place::hidden && losses(stand.side()) == 0;
    sight.turn = battle_.turn;
    if (sight.habits.leaves_at != Habits::never) {
      sight.losses =
          doctrine().share_lost({.all = battle_.strength(stand.side()).stands, .lost = losses(stand.side())});
    }
    if (sight.is_gun && battle_.moving() && sight.habits.fires_within > 0) {
      sight.reach = std::min(sight.reach, sight.habits.fires_within);
    }
    return sight;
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

  std::vector<UnitId> targets(UnitId id, Aim aim, std::size_t most) override {
    if ((aim == Aim::fire) != battle_.shooting()) {
      return {};
    }
    const auto suits = [&](UnitId foe) {
      return post_.is_free(foe) && !doctrine().avoids(looks_of(foe)) &&
             (aim == Aim::fire ? can_hit(post_, id, foe) : can_charge(id, foe));
    };
    return post_.fronts.nearest(id, suits, most);
  }

  void follow_through(UnitId id) override { fight_with(post_, id, *battle_.units[id].turn.against); }
  void forget_secrets(SideId seer) override { battle_.forget_unseen(opponent_of(seer)); }

  /// How hard a sharp side thinks goes by this, so it counts no secret.
  [[nodiscard]] int units() const override {
    const auto unseen = std::ranges::count_if(battle_.units, &Stand::unseen);
    return std::max(1, battle_.units.size() - static_cast<int>(unseen));
  }

  [[nodiscard]] double strength(SideId side) const override {
    double harm = 0;
    for (const Stand& stand : battle_.units) {
      if (stand.side() == side && stand.in_view()) {
        harm += stand.gun && !stand.gun->crew ? tactics_.worth[Setback::idle_gun] : 0;
        harm += (tactics_.worth[Setback::canister_loss] * stand.canister_losses) +
                (stand.saw_general_fall ? tactics_.worth[Setback::general_lost] : 0);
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
    const Stance stance = briefing().of(army).stance;
    const bool is_leaving = stance == Stance::withdraw;
    marches_.emplace().reserve(battle_.units.size());
    for (const UnitId id : battle_.units.ids()) {
      const Stand& stand = battle_.units[id];
      if (stand.side() != army || !holds(id) || stand.gone() || stand.turn.moved || stand.foe) {
        continue;
      }
      if (stand.place == Place::reserve) {
        if (doctrine().brings_on_reserves(stance)) {
          want({Errand::arrive, id});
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

  [[nodiscard]] Looks looks_of(UnitId foe) const {
    return {.leader = battle_.units[foe].type == Troops::command,
            .charged = battle_.moving() ? !post_.has_room_at(foe) : post_.chargers[foe] > 0};
  }

  [[nodiscard]] Habits habits_of(const Stand& stand, const Sight& sight) const {
    if (!sight.is_gun) {
      return stand.weapon == Armament::rifle ? tactics_.rifles : tactics_.troops[stand.type];
    }
    Habits habits = tactics_.troops[Troops::artillery];
    habits.advances = habits.advances && sight.reach > 0;
    return habits;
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
      return battle_.units[id].has_left_its_gun() ? want({Errand::crew, id}) : Done::nothing_needed;
    }
    return battle_.units[*served].gun->limbered ? want({Errand::unlimber, id}) : Done::nothing_needed;
  }

  [[nodiscard]] bool can_charge(UnitId id, UnitId foe) const {
    const int moves = !battle_.units[id].quick_used && doctrine().follows(Practice::quick) ? battle_.tables().quick : 1;
    // The player says whom his own charge has reached.
    const bool is_players = battle_.units[foe].turn.contact && !holds(foe);
    return line_.gap(id, foe) <= moves * battle_.tables().quadrant && post_.has_room_at(foe) && !is_players;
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
    return want({.kind = is_near ? Errand::charge : Errand::quick_charge, .id = id, .foe = foe});
  }

  Done march(UnitId id, Inches inches, UnitId foe) {
    const Inches whole = battle_.tables().quadrant;
    const Inches with_drill = inches_left(whole, 1);
    const std::optional<UnitId> served = battle_.gun_served_by(id);
    // It stops at arm's length from the enemy's front, and spends no action on going nowhere.
    inches = std::min(inches, std::max(0.0, line_.gap_to_front(id) - DistanceLine::arms_length));
    if (inches == 0) {
      return Done::nothing_needed;
    }
    if (served && !battle_.units[*served].gun->limbered) {
      const bool stays = doctrine().stays_to_fire(inches) && can_hit(post_, id, foe);
      return stays ? Done::nothing_needed : want({Errand::limber, id, std::clamp(inches, -with_drill, with_drill)});
    }
    // Its habits say where it halts. It unlimbers in the same move if the rules leave it the time.
    const bool is_nearly_there = inches > 0 && inches <= with_drill;
    const Errand kind = served && is_nearly_there ? Errand::unlimber : Errand::walk;
    return want({kind, id, std::clamp(inches, -whole, whole)});
  }

  Post post_;
  DistanceLine& line_ = post_.line;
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
