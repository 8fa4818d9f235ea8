#include "rulesets/skirmish/solo/player.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/skirmish/rules/limits.hpp"
#include "rulesets/skirmish/solo/line.hpp"

namespace volley::skirmish {
namespace {

/// Saves measuring for a man who could do nothing with the answer.
bool has_turn_left(const Man& man) { return man.deed == Deed::nothing && man.lost == Lost::no; }

class Commander {
 public:
  Commander(Skirmish& game, const Plan& plan, Dice& dice, Chronicle* chronicle, bool whole_fight)
      : game_(game),
        plan_(plan),
        dice_(dice),
        chronicle_(chronicle),
        whole_fight_(whole_fight),
        line_(game, plan.apart),
        over_(game.over()) {
    for (int man = 0; man < game.size(); ++man) {
      if (plan.squads[game.men[man].squad].played) {
        played_[game.side_of(man)].push_back(man);
      }
    }
    dice.ruling("tactics");
  }

  [[nodiscard]] bool over() const { return over_; }

  void take_initiative() {
    if (!game_.initiative && game_.phase <= Phase::movement) {
      dice_.section("Turn {}: initiative", game_.turn);
      game_.initiative = throw_initiative(game_.book().get<MoveTables>(), game_.sides[0], game_.sides[1], dice_);
      tell(&Chronicle::initiative);
    }
  }

  /// The sides shoot by turns, a man at a time. The side with the initiative starts, and moves first too.
  void shoot_move_and_act() {
    const int first = game_.initiative.value_or(0);
    line_.survey();
    hopeless_.clear();
    const std::size_t pairs = std::max(played_[0].size(), played_[1].size());
    for (std::size_t place = 0; place < pairs && game_.phase == Phase::shooting; ++place) {
      for (const int side : {first, 1 - first}) {
        if (place < played_[side].size() && !over_) {
          shoot(played_[side][place]);
        }
      }
    }
    each_man(first, Phase::movement, &Commander::move);
    each_man(first, Phase::actions, &Commander::act);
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
    strengths_.assign(game_.squads.size(), {});
    for (const Man& man : game_.men) {
      ++strengths_[man.squad].men;
      strengths_[man.squad].dead += man.body.dead ? 1 : 0;
    }
    std::vector<int> leaving;
    for (int squad = 0; squad < std::ssize(strengths_) && !over_; ++squad) {
      const auto [men, dead] = strengths_[squad];
      const bool beaten = dead * 100 >= men * tactics_.habits[plan_.squads[squad].tactics].leave_at_percent;
      if (plan_.squads[squad].played && !game_.squads[squad].withdrawn && dead < men && (all || beaten)) {
        withdraw(game_, squad);
        leaving.push_back(squad);
      }
    }
    if (!leaving.empty()) {
      over_ = game_.over();
      tell(&Chronicle::withdrawal, leaving);
    }
  }

  void name_witnesses() {
    while (whole_fight_ && !over_ && !game_.fallen.empty()) {
      std::vector<int> near;
      for (const int man : played_[game_.side_of(game_.fallen.front())]) {
        if (game_.on_table(man) && line_.within(man, game_.fallen.front(), morale_.death_seen_within)) {
          near.push_back(man);
          line_.advance(man, -morale_.fall_back);
        }
      }
      witness(game_, near);
      tell(&Chronicle::witnesses, near);
    }
  }

  void next_turn() {
    dice_.section("Turn {} ends", game_.turn);
    end_turn(game_, dice_);
    tell(&Chronicle::next_turn);
  }

 private:
  struct Strength {
    int men = 0;
    int dead = 0;
  };

  /// All that decides whether a man has anybody to shoot at.
  struct Outlook {
    Inches ahead = 0;
    int side = 0;
    Tactic tactics = Tactic::hold;
    Arm arm = Arm::none;
    bool crack_shot = false;
    bool bayonet = false;
    bool exhausted = false;
    int wounds = 0;

    bool operator==(const Outlook&) const = default;
  };

  template <class Event, class... Details>
  void tell(Event event, const Details&... details) {
    if (chronicle_ != nullptr) {
      (chronicle_->*event)(details...);
    }
  }

  void each_man(int first, Phase phase, void (Commander::*deed)(int, Inches)) {
    for (const int side : {first, 1 - first}) {
      line_.survey();
      for (const int man : played_[side]) {
        if (!over_ && game_.phase <= phase && game_.on_table(man) && has_turn_left(game_.men[man])) {
          (this->*deed)(man, line_.range(man, *line_.nearest_enemy(man)));
        }
      }
    }
  }

  [[nodiscard]] const TacticsTables::Habits& habits(int man) const {
    return tactics_.habits[plan_.squads[game_.men[man].squad].tactics];
  }

  [[nodiscard]] Inches firing_range(int man) const {
    return habits(man).fire_within[game_.men[man].arm == Arm::rifle ? Weapon::rifle : Weapon::musket];
  }

  [[nodiscard]] Shot aim_at(int man, int enemy) const {
    Shot shot = shot_by(game_.men[man], line_.range(man, enemy));
    const Cover cover = game_.cover_of(enemy);
    shot.cover = line_.has_moved(enemy) ? tags_of(cover) : plan_.squads[game_.men[enemy].squad].cover[cover];
    return shot;
  }

  [[nodiscard]] bool worth_a_shot(int man, int enemy) const {
    return line_.range(man, enemy) <= firing_range(man) && can_hit(game_.book().get<FireTables>(), aim_at(man, enemy));
  }

  /// What he would stand still to do, with the nearest enemy this far off.
  [[nodiscard]] std::optional<Drill> chore(int id, Inches range) const {
    const Man& man = game_.men[id];
    const bool in_contact = game_.in_contact(id);
    if (!man.sword && !man.bayonet && (in_contact || range <= habits(id).steel_within)) {
      return man.arm == Arm::none || man.rank == Rank::officer ? Drill::draw : Drill::fix;
    }
    const bool reloads = man.to_load > 0 && habits(id).reloads && !man.sword && !in_contact;
    return reloads ? std::optional(Drill::reload) : std::nullopt;
  }

  /// Searching the whole enemy line in vain is slow, so it is done once for all the men who are placed alike.
  std::optional<int> choose_target(int id) {
    const Man& man = game_.men[id];
    const Outlook outlook = {.ahead = line_.ahead(id),
                             .side = game_.side_of(id),
                             .tactics = plan_.squads[man.squad].tactics,
                             .arm = man.arm,
                             .crack_shot = man.trait == Trait::crack_shot,
                             .bayonet = man.bayonet,
                             .exhausted = man.body.exhausted(),
                             .wounds = man.body.wounds};
    if (std::ranges::find(hopeless_, outlook) != hopeless_.end()) {
      return std::nullopt;
    }
    const std::optional<int> enemy =
        line_.share_out(id, [&](int each) { return worth_a_shot(id, each) && !game_.in_contact(each); });
    if (!enemy) {
      hopeless_.push_back(outlook);
    }
    return enemy;
  }

  void shoot(int man) {
    if (!cannot_shoot(game_, man).empty()) {
      return;
    }
    const std::optional<int> enemy = choose_target(man);
    if (!enemy) {
      return;
    }
    const Shot shot = aim_at(man, *enemy);
    const Target target = {game_.men[*enemy].body, line_.nerve(*enemy, false)};
    dice_.section("{} shoots at {}, {}\"", game_.men[man].name, game_.men[*enemy].name, shot.range);
    const FireResult result = fire(game_.book(), shot, target, dice_);
    record_shot(game_, {man, *enemy}, result, dice_);
    tell(&Chronicle::shot, Aim{man, *enemy}, shot, *target.nerve, result);
    mourn(*enemy);
  }

  [[nodiscard]] int pace(int man, bool running) const {
    return allowance(game_.book().get<MoveTables>(), pace_of(game_.men[man]).set(MoveTag::running, running));
  }

  std::optional<Chronicle::Move> choose_charge(int id, Inches range) {
    const Man& man = game_.men[id];
    if ((!man.sword && !man.bayonet) || range > habits(id).charge_within) {
      return std::nullopt;
    }
    const Inches reach = std::min<Inches>(habits(id).charge_within, pace(id, !man.body.exhausted()));
    const std::optional<int> enemy = line_.share_out(id, [&](int each) { return line_.range(id, each) <= reach; });
    if (!enemy) {
      return std::nullopt;
    }
    const Inches inches = line_.range(id, *enemy);
    return Chronicle::Move{.man = id, .running = inches > pace(id, false), .inches = inches, .enemy = enemy};
  }

  /// Up to his firing range; and on from there if he will not shoot.
  [[nodiscard]] std::optional<Chronicle::Move> choose_advance(int id, Inches range) const {
    const Man& man = game_.men[id];
    if (!habits(id).advances || chore(id, range)) {
      return std::nullopt;
    }
    const bool shoots = man.arm != Arm::none && !man.sword;
    const bool presses_on =
        range <= firing_range(id) && shoots && (man.to_load > 0 || !worth_a_shot(id, *line_.nearest_enemy(id)));
    const Inches stop = presses_on ? Line::arms_length : std::max(Line::arms_length, firing_range(id));
    const Inches inches = std::min<Inches>(Line::measured(range - stop), pace(id, false));
    return inches > 0 ? std::optional(Chronicle::Move{.man = id, .inches = inches}) : std::nullopt;
  }

  void move(int id, Inches range) {
    const Man& man = game_.men[id];
    if (!cannot_move(game_, id, false).empty() || man.body.endurance < habits(id).rest_under || game_.in_contact(id)) {
      return;
    }
    std::optional<Chronicle::Move> move = choose_charge(id, range);
    move = move ? move : choose_advance(id, range);
    if (!move) {
      return;
    }
    dice_.section("{} is to {} {}\"", man.name, move->enemy ? "charge" : "advance", move->inches);
    move->nerve = line_.nerve(id, move->enemy.has_value());
    move->passed = obeys(game_, id, move->nerve, dice_);
    record_response(game_, id, move->passed);
    if (move->passed) {
      record_move(game_, id, move->running, move->enemy);
      move->enemy ? line_.close_with(id, *move->enemy) : line_.advance(id, move->inches);
    }
    tell(&Chronicle::move, *move);
  }

  void act(int man, Inches range) {
    const std::optional<Drill> action = chore(man, range);
    if (action && cannot_act(game_, man, *action).empty()) {
      dice_.section("{}: {}", game_.men[man].name, name_of(*action));
      record_action(game_, man, *action);
      tell(&Chronicle::action, man, *action);
    }
  }

  void fight(Pair pair) {
    const Fighter attacker = fighter_of(game_.men[pair.attacker]);
    const Fighter defender = fighter_of(game_.men[pair.defender]);
    dice_.section("{} fights {}", attacker.name, defender.name);
    const MeleeResult result = fight_round(game_.book(), attacker, defender, dice_);
    record_melee(game_, pair, result, dice_);
    tell(&Chronicle::melee, pair, result);
    const int loser = result.loser == Loser::attacker ? pair.attacker : pair.defender;
    if (result.stagger > 0) {
      line_.advance(loser, -result.stagger);
    }
    mourn(loser);
  }

  /// Moves those whom this man's death drives back, if he has just been killed.
  void mourn(int id) {
    const Man& man = game_.men[id];
    if (!man.body.dead) {
      return;
    }
    over_ = game_.over();
    // A death may bring men out of cover or contact.
    hopeless_.clear();
    for (int other = 0; man.rank == Rank::nco && other < game_.size(); ++other) {
      if (game_.men[other].squad == man.squad && game_.on_table(other)) {
        line_.advance(other, -morale_.fall_back);
      }
    }
    name_witnesses();
  }

  Skirmish& game_;
  const Plan& plan_;
  Dice& dice_;
  Chronicle* chronicle_;
  bool whole_fight_;
  Line line_;
  bool over_;
  const TacticsTables& tactics_ = game_.book().get<TacticsTables>();
  const MoraleTables& morale_ = game_.book().get<MoraleTables>();
  std::array<std::vector<int>, 2> played_;
  std::vector<Pair> pairs_;
  std::vector<Strength> strengths_;
  std::vector<Outlook> hopeless_;
};

}  // namespace

void check_size(const Skirmish& game, int turns) {
  constexpr int most_turns_of_men = 100'000;
  const int men = game.left(0) + game.left(1);
  if (men * turns > most_turns_of_men) {
    refuse(
        "{} men for up to {} turns is past the limit of 100,000 for men times turns. Start from a house file with "
        "tactics.turns = {} or less.",
        men, turns, most_turns_of_men / men);
  }
  const Rulebook& book = game.book();
  const std::int64_t throws = std::int64_t{men} * turns;
  for (const Weapon weapon : all_of<Weapon>) {
    check_dice(throws, book.get<FireTables>().weapons[weapon].die);
  }
  check_dice(throws, book.get<MenTables>().wound_die);
  check_dice(throws, book.get<MoraleTables>().die);
  check_dice(throws, book.get<MeleeTables>().die);
  check_dice(throws, book.get<MeleeTables>().stagger);
  check_dice(std::int64_t{turns} * most_initiative_throws, book.get<MoveTables>().initiative);
}

bool play_out(Skirmish& game, const Plan& plan, Dice& dice, Chronicle* chronicle) {
  Commander commander(game, plan, dice, chronicle, true);
  commander.name_witnesses();
  for (int turns = 1; !commander.over(); ++turns) {
    commander.take_initiative();
    commander.shoot_move_and_act();
    commander.fight();
    commander.leave(false);
    if (commander.over()) {
      break;
    }
    if (turns == game.book().get<TacticsTables>().turns) {
      commander.leave(true);
      return false;
    }
    commander.next_turn();
  }
  return true;
}

void play_squads(Skirmish& game, const Plan& plan, Dice& dice, Chronicle& chronicle) {
  const Phase phase = std::exchange(game.phase, Phase::shooting);
  Commander commander(game, plan, dice, &chronicle, false);
  commander.leave(false);
  commander.shoot_move_and_act();
  game.phase = phase;
}

}  // namespace volley::skirmish
