// The skirmish as the engine's player needs it. `Sequence` says whose go it is, `Lookout` what a man sees, and
// `Orderly` types what he does.

#include "rulesets/skirmish/solo/staff.hpp"

#include <algorithm>

#include "rulesets/skirmish/game/due.hpp"
#include "rulesets/skirmish/game/telling.hpp"
#include "rulesets/skirmish/solo/checks.hpp"
#include "rulesets/skirmish/solo/sequence.hpp"
#include "volley/solo/staff_of.hpp"

namespace volley::skirmish {
namespace {

/// A step is a whole turn.
class SkirmishStaff final : public StaffOf<Skirmish, TacticsTables> {
 public:
  using StaffOf::StaffOf;

  void take_post(std::optional<Inches> range) override {
    if (draw_up(range, battle_.apart.value_or(tactics_.apart))) {
      for (const Pair pair : battle_.contacts) {
        battle_.distance_line.set_gap(pair.attacker, pair.defender, 0);
      }
    }
    for (Man& man : battle_.units) {
      man.left_place = false;
    }
    if (!briefing().side) {
      // No range will be typed again, and forgetting them one by one is slow.
      battle_.sightings.clear();
    }
  }

  bool play_step(Opponent& opponent) override {
    sequence_.play(opponent);
    if (!briefing().side) {
      return true;
    }
    // The player's next move is checked against the front as it now stands.
    lookout_.survey();
    if (minutes().typed() > 0) {
      remind_player();
    }
    return false;
  }

  void go_on() override { orderly_.next(); }
  [[nodiscard]] bool decided() const override { return battle_.over(); }

  void finish() override {
    ran_out_ = !decided();
    if (!ran_out_) {
      return;
    }
    for (const GroupId squad : battle_.groups.ids()) {
      if (!battle_.men_left(squad).empty()) {
        orderly_.withdraw(squad);
      }
    }
    orderly_.send();
    minutes().aside().routine("It is undecided after {}, so both sides leave.", counted(most_turns(), "turn"));
  }

  Sight look(UnitId id, Stance stance) override {
    lookout_.take_stance(battle_.side_of(id), stance);
    Sight sight = sight_of(id);
    sight.habits_suit_stance = stance != Stance::withdraw;
    return sight;
  }

  Done pursue(UnitId id, const Intent& intent) override {
    if (intent.aim == Intent::Aim::fire && is_asking(Choice::shot)) {
      orderly_.fire({id, intent.foe}, lookout_.shot(id, intent.foe), lookout_.nerve(intent.foe, false));
      if (battle_.units[intent.foe].body.dead) {
        lookout_.note_death();
      }
      return Done::acted;
    }
    if (intent.aim == Intent::Aim::charge && is_asking(Choice::move)) {
      const Inches gap = battle_.distance_line.gap(id, intent.foe);
      orderly_.charge({id, lookout_.nerve(id, true)}, {gap, gap > lookout_.walk(id), intent.foe});
      return Done::acted;
    }
    if (intent.aim == Intent::Aim::draw_steel) {
      const Man& man = battle_.units[id];
      return stand_to(id, !man.armed() || man.rank == Rank::officer ? Drill::draw : Drill::fix);
    }
    if (intent.aim == Intent::Aim::make_ready && lookout_.could_reload(id)) {
      return stand_to(id, Drill::reload);
    }
    if (intent.aim == Intent::Aim::advance && is_asking(Choice::move)) {
      if (const Inches inches = std::min(DistanceLine::rounded(intent.inches), lookout_.walk(id)); inches > 0) {
        orderly_.advance({id, lookout_.nerve(id, false)}, inches);
      }
      return Done::nothing_needed;
    }
    if (intent.aim == Intent::Aim::withdraw && is_asking(Choice::leaving)) {
      orderly_.withdraw(battle_.units[id].group);
      return Done::nothing_needed;
    }
    return Done::cannot;
  }

  std::vector<UnitId> targets(UnitId id, Intent::Aim aim, std::size_t most) override {
    if (aim == Intent::Aim::fire) {
      return is_asking(Choice::shot) ? lookout_.worth_shooting(id, most) : std::vector<UnitId>();
    }
    return is_asking(Choice::move) ? lookout_.within_a_run(id, most) : std::vector<UnitId>();
  }

  void follow_through(UnitId id) override {
    for (const UnitId foe : battle_.touching(id)) {
      orderly_.melee({id, foe});
    }
  }

  [[nodiscard]] double strength(SideId side) const override {
    const double all_wounds = tactics_.worth[Setback::wounds];
    const double lost_turn = tactics_.worth[Setback::lost_turn];
    const int fatal = battle_.book().get<MenTables>().fatal_wounds;
    const bool mourns = std::ranges::any_of(battle_.fallen, [&](UnitId id) { return battle_.side_of(id) == side; });
    double worth = 0;
    int men = 0;
    for (const UnitId id : battle_.units.ids()) {
      const Man& man = battle_.units[id];
      if (battle_.side_of(id) == side) {
        ++men;
        const double harm =
            (all_wounds * man.body.wounds / fatal) + (mourns || man.lost_next != Lost::no ? lost_turn : 0);
        worth += battle_.on_table(id) ? 1 - harm : 0;
      }
    }
    return worth / men;
  }

  [[nodiscard]] std::optional<SideId> winner() const override { return battle_.winner(); }
  [[nodiscard]] int losses(SideId side) const override { return battle_.dead(side); }

  [[nodiscard]] Run run(int turns) const override {
    return {.won = winner() == first_side,
            .ending = std::string(ending()),
            .measures = {turns, losses(first_side), losses(second_side)}};
  }

 private:
  /// On a copy nothing is being asked, and any act may be tried.
  [[nodiscard]] bool is_asking(Choice choice) const { return sequence_.asked().value_or(choice) == choice; }

  Sight sight_of(UnitId id) {
    switch (*sequence_.asked()) {
      case Choice::shot:
        return lookout_.to_shoot(id);
      case Choice::move:
        return lookout_.to_move(id);
      case Choice::action:
        return lookout_.to_act(id);
      default:
        return lookout_.to_leave(id);
    }
  }

  /// When he is asked to move, he only stays where he is for it.
  Done stand_to(UnitId id, Drill drill) {
    if (is_asking(Choice::action) && cannot_act(battle_, id, drill).empty()) {
      orderly_.drill(id, drill);
    }
    return Done::nothing_needed;
  }

  void remind_player() {
    if (const Objection witnesses = witnesses_awaited(battle_)) {
      const bool is_solo = battle_.is_referees(*briefing().side);
      minutes().aside().hint("{} {}{}", witnesses.why, witnesses.cure,
                             is_solo ? "" : " Then give this command again, for their moves.");
    } else if (const Objection fights = fights_awaited(battle_)) {
      minutes().aside().hint("{} {}", fights.why, fights.cure);
    }
  }

  [[nodiscard]] std::string_view ending() const {
    const std::optional<SideId> won = winner();
    if (!won) {
      return ran_out_ ? "drawn: the turns ran out" : "drawn: both sides withdrew";
    }
    const bool withdrew =
        std::ranges::any_of(battle_.groups, [&](const Squad& squad) { return squad.side != *won && squad.withdrawn; });
    if (*won == first_side) {
      return withdrew ? "won: the enemy withdrew" : "won: the enemy all dead";
    }
    return withdrew ? "lost: withdrew" : "lost: all dead";
  }

  Lookout lookout_{battle_, briefing()};
  Orderly orderly_{battle_, dice(), minutes()};
  Sequence sequence_{battle_, briefing(), lookout_, orderly_};
  bool ran_out_ = false;
};

void tactics_words(const Rulebook& book, Vocabulary& words) {
  words.add(Tag{name_of(Tactic::assault), "fix bayonets and go in; the same as charge", "orders"});
  words.add(book.get<FireTables>().target);
}

}  // namespace

constexpr Tactician tactician = {.staff = make_staff<SkirmishStaff>,
                                 .check = check_playable,
                                 .words = tactics_words,
                                 .closing_verbs = closing_verbs};

}  // namespace volley::skirmish
