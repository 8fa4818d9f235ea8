#include "rulesets/skirmish/solo/player.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/skirmish/game/due.hpp"
#include "rulesets/skirmish/solo/line.hpp"

namespace volley::skirmish {
namespace {

/// Saves measuring for a man who could do nothing with the answer.
bool has_turn_left(const Man& man) { return man.doings.activity == Activity::nothing && man.lost == Lost::no; }

class Player {
 public:
  Player(Skirmish& game, const Plan& plan, Dice& dice, Chronicle& chronicle, bool whole_fight)
      : game_(game),
        plan_(plan),
        dice_(dice),
        chronicle_(chronicle),
        whole_fight_(whole_fight),
        line_(game, plan.apart),
        over_(game.over()) {
    for (const UnitId man : game.units.ids()) {
      if (plan.squads[game.units[man].group].played) {
        played_[index_of(game.side_of(man))].push_back(man);
      }
    }
    dice.ruling("tactics");
  }

  [[nodiscard]] bool over() const { return over_; }

  void take_initiative() {
    if (!over_ && !game_.initiative && game_.phase <= Phase::movement) {
      dice_.section("Turn {}: initiative", game_.turn);
      game_.initiative =
          throw_initiative(game_.book().get<MoveTables>(), game_.sides[first_side], game_.sides[second_side], dice_);
      chronicle_.initiative();
    }
  }

  /// The sides shoot by turns, a man at a time. The side with the initiative starts, and moves first too.
  void shoot_move_and_act() {
    const SideId first = game_.initiative.value_or(first_side);
    const std::array order = {first, opponent_of(first)};
    line_.survey();
    hopeless_.clear();
    const std::size_t pairs = std::max(played(first_side).size(), played(second_side).size());
    for (std::size_t place = 0; place < pairs && game_.phase == Phase::shooting; ++place) {
      for (const SideId side : order) {
        if (place < played(side).size() && !over_) {
          shoot(played(side)[place]);
        }
      }
    }
    for (const Phase phase : {Phase::movement, Phase::actions}) {
      for (const SideId side : order) {
        each_man(side, phase);
      }
    }
  }

  void fight() {
    // A copy, since each fight may end contacts.
    pairs_ = game_.contacts;
    for (const Pair contact : pairs_) {
      if (const std::optional<Pair> due = fight_due(game_, contact); due && !over_) {
        fight(*due);
      }
    }
  }

  /// Squads that have lost too many leave together, or with `all` every squad.
  void leave(bool all) {
    strengths_.all.assign(game_.groups.size(), {});
    for (const Man& man : game_.units) {
      ++strengths_[man.group].men;
      strengths_[man.group].dead += man.body.dead ? 1 : 0;
    }
    std::vector<GroupId> leaving;
    for (const GroupId squad : game_.groups.ids()) {
      const auto [men, dead] = strengths_[squad];
      const bool beaten = dead * 100 >= men * tactics_.habits[plan_.squads[squad].tactics].leave_at_percent;
      if (plan_.squads[squad].played && !game_.groups[squad].withdrawn && dead < men && (all || beaten)) {
        leaving.push_back(squad);
      }
    }
    if (!leaving.empty() && !over_) {
      record_withdrawal(game_, leaving);
      over_ = game_.over();
      chronicle_.withdrawal(leaving);
    }
  }

  void name_witnesses() {
    while (whole_fight_ && !over_ && !game_.fallen.empty()) {
      std::vector<UnitId> near;
      for (const UnitId man : played(game_.side_of(game_.fallen.front()))) {
        if (game_.on_table(man) && line_.within(man, game_.fallen.front(), morale_.death_seen_within)) {
          near.push_back(man);
          line_.advance(man, -morale_.fall_back);
        }
      }
      record_witnesses(game_, near);
      chronicle_.witnesses(near);
    }
  }

  void next_turn() {
    dice_.section("Turn {} ends", game_.turn);
    chronicle_.next_turn();
    end_turn(game_, dice_);
  }

 private:
  struct Strength {
    int men = 0;
    int dead = 0;
  };

  /// All that decides whether a man has anybody to shoot at.
  struct Outlook {
    Inches ahead = 0;
    SideId side{};
    Tactic tactics = Tactic::hold;
    Firearm firearm = Firearm::none;
    bool crack_shot = false;
    bool bayonet = false;
    bool exhausted = false;
    int wounds = 0;

    bool operator==(const Outlook&) const = default;
  };

  [[nodiscard]] const std::vector<UnitId>& played(SideId side) const { return played_[index_of(side)]; }

  /// The movement or the other actions of one side.
  void each_man(SideId side, Phase phase) {
    line_.survey();
    for (const UnitId man : played(side)) {
      if (over_ || game_.phase > phase || !game_.on_table(man) || !has_turn_left(game_.units[man])) {
        continue;
      }
      const Inches range = line_.range(man, line_.nearest_enemy(man));
      if (phase == Phase::movement) {
        move(man, range);
      } else {
        act(man, range);
      }
    }
  }

  [[nodiscard]] const TacticsTables::Habits& habits(UnitId man) const {
    return tactics_.habits[plan_.squads[game_.units[man].group].tactics];
  }

  [[nodiscard]] Inches firing_range(UnitId man) const { return habits(man).fire_within[game_.units[man].weapon()]; }

  [[nodiscard]] Shot aim_at(UnitId man, UnitId enemy) const {
    Shot shot = game_.units[man].shot(line_.range(man, enemy));
    const Cover cover = game_.cover_of(enemy);
    shot.cover = line_.has_moved(enemy) ? tags_of(cover) : plan_.squads[game_.units[enemy].group].cover[cover];
    return shot;
  }

  [[nodiscard]] bool worth_a_shot(UnitId man, UnitId enemy) const {
    return line_.range(man, enemy) <= firing_range(man) && can_hit(game_.book().get<FireTables>(), aim_at(man, enemy));
  }

  /// What he would stand still to do, with the nearest enemy this far off.
  [[nodiscard]] std::optional<Drill> chore(UnitId id, Inches range) const {
    const Man& man = game_.units[id];
    const bool in_contact = game_.in_contact(id);
    if (!man.sword && !man.bayonet && (in_contact || range <= habits(id).steel_within)) {
      return !man.armed() || man.rank == Rank::officer ? Drill::draw : Drill::fix;
    }
    const bool reloads = man.to_load > 0 && habits(id).reloads && !man.sword && !in_contact;
    return reloads ? std::optional(Drill::reload) : std::nullopt;
  }

  /// Searching the whole enemy line in vain is slow, so it is done once for all the men who are placed alike.
  std::optional<UnitId> choose_target(UnitId id) {
    const Man& man = game_.units[id];
    const Outlook outlook = {.ahead = line_.ahead(id),
                             .side = game_.side_of(id),
                             .tactics = plan_.squads[man.group].tactics,
                             .firearm = man.firearm,
                             .crack_shot = man.trait == Trait::crack_shot,
                             .bayonet = man.bayonet,
                             .exhausted = man.body.exhausted(),
                             .wounds = man.body.wounds};
    if (std::ranges::find(hopeless_, outlook) != hopeless_.end()) {
      return std::nullopt;
    }
    const std::optional<UnitId> enemy =
        line_.share_out(id, [&](UnitId each) { return worth_a_shot(id, each) && !game_.in_contact(each); });
    if (!enemy) {
      hopeless_.push_back(outlook);
    }
    return enemy;
  }

  void shoot(UnitId man) {
    if (!cannot_shoot(game_, man).empty()) {
      return;
    }
    const std::optional<UnitId> enemy = choose_target(man);
    if (!enemy) {
      return;
    }
    const Shot shot = aim_at(man, *enemy);
    const Target target = {game_.units[*enemy].body, line_.nerve(*enemy, false)};
    dice_.section("{} shoots at {}, {}\"", game_.units[man].name, game_.units[*enemy].name, shot.range);
    const FireResult result = fire(game_.book(), shot, target, dice_);
    record_shot(game_, {man, *enemy}, result, dice_);
    chronicle_.shot({man, *enemy}, shot, *target.nerve, result);
    mourn(*enemy);
  }

  [[nodiscard]] int pace(UnitId man, bool running) const {
    return allowance(game_.book().get<MoveTables>(), game_.units[man].pace().set(MoveTag::running, running));
  }

  std::optional<Chronicle::Move> choose_charge(UnitId id, Inches range) {
    const Man& man = game_.units[id];
    if ((!man.sword && !man.bayonet) || range > habits(id).charge_within) {
      return std::nullopt;
    }
    const Inches reach = std::min<Inches>(habits(id).charge_within, pace(id, !man.body.exhausted()));
    const std::optional<UnitId> enemy =
        line_.share_out(id, [&](UnitId each) { return line_.range(id, each) <= reach; });
    if (!enemy) {
      return std::nullopt;
    }
    const Inches inches = line_.range(id, *enemy);
    return Chronicle::Move{.man = id, .running = inches > pace(id, false), .inches = inches, .enemy = enemy};
  }

  /// Up to his firing range; and on from there if he will not shoot.
  [[nodiscard]] std::optional<Chronicle::Move> choose_advance(UnitId id, Inches range) const {
    const Man& man = game_.units[id];
    if (!habits(id).advances || chore(id, range)) {
      return std::nullopt;
    }
    const bool shoots = man.armed() && !man.sword;
    const bool presses_on =
        range <= firing_range(id) && shoots && (man.to_load > 0 || !worth_a_shot(id, line_.nearest_enemy(id)));
    const Inches stop = presses_on ? Line::arms_length : std::max(Line::arms_length, firing_range(id));
    const Inches inches = std::min<Inches>(Line::measured(range - stop), pace(id, false));
    return inches > 0 ? std::optional(Chronicle::Move{.man = id, .inches = inches}) : std::nullopt;
  }

  void move(UnitId id, Inches range) {
    const Man& man = game_.units[id];
    if (!cannot_move(game_, id, false).empty() || man.body.endurance < habits(id).rest_under || game_.in_contact(id)) {
      return;
    }
    const std::optional<Chronicle::Move> charge = choose_charge(id, range);
    std::optional<Chronicle::Move> move = charge ? charge : choose_advance(id, range);
    if (!move) {
      return;
    }
    dice_.section("{} is to {} {}\"", man.name, move->enemy ? "charge" : "advance", move->inches);
    move->nerve = line_.nerve(id, move->enemy.has_value());
    move->passed = man.doings.response == Response::passed || respond(morale_, move->nerve, dice_);
    record_response(game_, id, move->passed);
    if (move->passed) {
      record_move(game_, id, move->running, move->enemy);
      if (move->enemy) {
        line_.close_with(id, *move->enemy);
      } else {
        line_.advance(id, move->inches);
      }
    }
    chronicle_.move(*move);
  }

  void act(UnitId man, Inches range) {
    const std::optional<Drill> action = chore(man, range);
    if (action && cannot_act(game_, man, *action).empty()) {
      dice_.section("{}: {}", game_.units[man].name, name_of(*action));
      record_action(game_, man, *action);
      chronicle_.action(man, *action);
    }
  }

  void fight(Pair pair) {
    const Fighter attacker = game_.units[pair.attacker].fighter();
    const Fighter defender = game_.units[pair.defender].fighter();
    dice_.section("{} fights {}", attacker.name, defender.name);
    const MeleeResult result = fight_round(game_.book(), attacker, defender, dice_);
    record_melee(game_, pair, result, dice_);
    chronicle_.melee(pair, result);
    const UnitId loser = pair.beaten(result.loser);
    if (result.stagger > 0) {
      line_.advance(loser, -result.stagger);
    }
    mourn(loser);
  }

  /// Moves those whom this man's death drives back, if he has just been killed.
  void mourn(UnitId id) {
    const Man& man = game_.units[id];
    if (!man.body.dead) {
      return;
    }
    over_ = game_.over();
    // A death may bring men out of cover or contact.
    hopeless_.clear();
    if (man.rank == Rank::nco) {
      for (const UnitId other : game_.men_left(man.group)) {
        line_.advance(other, -morale_.fall_back);
      }
    }
    name_witnesses();
  }

  Skirmish& game_;
  const Plan& plan_;
  Dice& dice_;
  Chronicle& chronicle_;
  bool whole_fight_;
  Line line_;
  bool over_;
  const TacticsTables& tactics_ = game_.book().get<TacticsTables>();
  const MoraleTables& morale_ = game_.book().get<MoraleTables>();
  std::array<std::vector<UnitId>, 2> played_;
  std::vector<Pair> pairs_;
  IdList<GroupId, Strength> strengths_;
  std::vector<Outlook> hopeless_;
};

}  // namespace

Played play_out(Skirmish& game, const Plan& plan, Dice& dice, Chronicle& chronicle) {
  game.sightings.clear();
  Player player(game, plan, dice, chronicle, true);
  player.name_witnesses();
  for (int turns = 1;; ++turns) {
    player.take_initiative();
    player.shoot_move_and_act();
    player.fight();
    player.leave(false);
    if (player.over()) {
      return {turns, true};
    }
    if (turns == game.book().get<TacticsTables>().turns) {
      player.leave(true);
      return {turns, false};
    }
    player.next_turn();
  }
}

void play_squads(Skirmish& game, const Plan& plan, Dice& dice, Chronicle& chronicle) {
  const Phase phase = std::exchange(game.phase, Phase::shooting);
  Player player(game, plan, dice, chronicle, false);
  player.leave(false);
  player.shoot_move_and_act();
  game.phase = phase;
}

}  // namespace volley::skirmish
