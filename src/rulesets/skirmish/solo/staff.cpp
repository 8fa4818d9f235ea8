// The skirmish as the engine's player needs it. `Sequence` says whose go it is, `Lookout` what a man sees, and
// `Orderly` types what he does.

#include "rulesets/skirmish/solo/staff.hpp"

#include <algorithm>

#include "rulesets/skirmish/game/due.hpp"
#include "rulesets/skirmish/game/telling.hpp"
#include "rulesets/skirmish/solo/checks.hpp"
#include "rulesets/skirmish/solo/sequence.hpp"

namespace volley::skirmish {
namespace {

/// A step is a whole turn.
class SkirmishStaff final : public Staff {
 public:
  explicit SkirmishStaff(const Sitting& sitting) : Staff(sitting), game_(static_cast<Skirmish&>(sitting.game)) {}

  void take_post(std::optional<Inches> range) override {
    const Inches usual = game_.apart.value_or(tactics_.apart);
    if (draw_line(game_, [&](UnitId id) { return game_.side_of(id); }, units(), range, usual)) {
      for (const Pair pair : game_.contacts) {
        game_.distance_line.set_gap(pair.attacker, pair.defender, 0);
      }
    }
    for (Man& man : game_.units) {
      man.left_place = false;
    }
    if (!briefing().side) {
      // No range will be typed again, and forgetting them one by one is slow.
      game_.sightings.clear();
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
  [[nodiscard]] int turn() const override { return game_.turn; }
  [[nodiscard]] int most_turns() const override { return tactics_.turns; }
  [[nodiscard]] bool decided() const override { return game_.over(); }

  void finish() override {
    ran_out_ = !decided();
    if (!ran_out_) {
      return;
    }
    for (const GroupId squad : game_.groups.ids()) {
      if (!game_.men_left(squad).empty()) {
        orderly_.withdraw(squad);
      }
    }
    orderly_.send();
    minutes().aside().routine("It is undecided after {}, so both sides leave.", counted(most_turns(), "turn"));
  }

  Sight look(UnitId id, Stance stance) override {
    lookout_.take_stance(game_.side_of(id), stance);
    Sight sight = sight_of(id);
    sight.habits_suit_stance = stance != Stance::withdraw;
    return sight;
  }

  Done pursue(UnitId id, const Intent& intent) override {
    if (intent.aim == Intent::Aim::fire && is_asking(Choice::shot)) {
      orderly_.fire({id, intent.foe}, lookout_.shot(id, intent.foe), lookout_.nerve(intent.foe, false));
      if (game_.units[intent.foe].body.dead) {
        lookout_.note_death();
      }
      return Done::acted;
    }
    if (intent.aim == Intent::Aim::charge && is_asking(Choice::move)) {
      const Inches gap = game_.distance_line.gap(id, intent.foe);
      orderly_.charge({id, lookout_.nerve(id, true)}, {gap, gap > lookout_.walk(id), intent.foe});
      return Done::acted;
    }
    if (intent.aim == Intent::Aim::make_ready) {
      return make_ready(id);
    }
    if (intent.aim == Intent::Aim::advance && is_asking(Choice::move)) {
      if (const Inches inches = std::min(DistanceLine::rounded(intent.inches), lookout_.walk(id)); inches > 0) {
        orderly_.advance({id, lookout_.nerve(id, false)}, inches);
      }
      return Done::nothing_needed;
    }
    if (intent.aim == Intent::Aim::withdraw && is_asking(Choice::leaving)) {
      orderly_.withdraw(game_.units[id].group);
      return Done::nothing_needed;
    }
    return Done::cannot;
  }

  std::vector<UnitId> targets(UnitId id, Intent::Aim aim) override {
    if (aim == Intent::Aim::fire) {
      return is_asking(Choice::shot) ? lookout_.worth_shooting(id) : std::vector<UnitId>();
    }
    return is_asking(Choice::move) ? lookout_.within_a_run(id) : std::vector<UnitId>();
  }

  void follow_through(UnitId id) override {
    for (const UnitId foe : game_.touching(id)) {
      orderly_.melee({id, foe});
    }
  }

  [[nodiscard]] int units() const override { return game_.units.size(); }

  [[nodiscard]] double strength(SideId side) const override {
    // Our own guesses at what each takes from a man's worth.
    constexpr double each_wound = 0.5;
    constexpr double lost_turn = 0.15;
    const int fatal = game_.book().get<MenTables>().fatal_wounds;
    const bool mourns = std::ranges::any_of(game_.fallen, [&](UnitId id) { return game_.side_of(id) == side; });
    double worth = 0;
    int men = 0;
    for (const UnitId id : game_.units.ids()) {
      const Man& man = game_.units[id];
      if (game_.side_of(id) == side) {
        ++men;
        const double harm =
            (each_wound * man.body.wounds / fatal) + (mourns || man.lost_next != Lost::no ? lost_turn : 0);
        worth += game_.on_table(id) ? 1 - harm : 0;
      }
    }
    return worth / men;
  }

  [[nodiscard]] std::optional<SideId> winner() const override { return game_.winner(); }
  [[nodiscard]] int losses(SideId side) const override { return game_.dead(side); }
  [[nodiscard]] std::string side_name(SideId side) const override { return game_.sides[side]; }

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

  Done make_ready(UnitId id) {
    const std::optional<Drill> chore = lookout_.chore(id);
    if (!chore) {
      return Done::cannot;
    }
    if (is_asking(Choice::action) && cannot_act(game_, id, *chore).empty()) {
      orderly_.drill(id, *chore);
    }
    return Done::nothing_needed;
  }

  void remind_player() {
    if (const Objection witnesses = witnesses_awaited(game_)) {
      const bool is_solo = game_.handover && game_.handover->side == briefing().side;
      minutes().aside().hint("{} {}{}", witnesses.why, witnesses.cure,
                             is_solo ? "" : " Then give this command again, for their moves.");
    } else if (const Objection fights = fights_awaited(game_)) {
      minutes().aside().hint("{} {}", fights.why, fights.cure);
    }
  }

  [[nodiscard]] std::string_view ending() const {
    const std::optional<SideId> won = winner();
    if (!won) {
      return ran_out_ ? "drawn: the turns ran out" : "drawn: both sides withdrew";
    }
    const bool withdrew =
        std::ranges::any_of(game_.groups, [&](const Squad& squad) { return squad.side != *won && squad.withdrawn; });
    if (*won == first_side) {
      return withdrew ? "won: the enemy withdrew" : "won: the enemy all dead";
    }
    return withdrew ? "lost: withdrew" : "lost: all dead";
  }

  Skirmish& game_;
  const TacticsTables& tactics_ = game_.book().get<TacticsTables>();
  Lookout lookout_{game_, briefing()};
  Orderly orderly_{game_, dice(), minutes()};
  Sequence sequence_{game_, briefing(), lookout_, orderly_};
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
