// Moving in a fight, and who moves first.

#include <algorithm>
#include <set>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/solo/sides.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/game/select.hpp"
#include "volley/game/story.hpp"

namespace volley::retreat {
namespace {

constexpr Tag back = {"back", "away from the enemy, which only matters to auto"};

Modifiers read_ground(const MoveTables& tables, Words& words) {
  return tables.modifiers.apply(words.tags(tables.modifiers)).umpire(words.umpire());
}

std::string_view about_gait(Gait gait) {
  if (gait == Gait::hauled) {
    return "a gun or cart";
  }
  return gait == Gait::foot ? "who moves, if you do not say" : "who moves";
}

/// No further than its nearest enemy, on the line that `auto` plays on.
int room_ahead(Campaign& game, const Unit& unit) {
  const Unit* foe = Sides(game).nearest_foe(unit);
  return foe == nullptr ? 0 : gap_between(unit, *foe);
}

/// "1D6" for d6+2 and for d6+4, which a player throws alike.
std::string bare_dice(const Expression& dice) {
  const Pool* pool = dice.plain_pool();
  return pool == nullptr ? dice.text() : std::to_string(pool->count) + pool->die.name();
}

/// Each unit throws for itself, and the result is the shortest of their moves.
class UnitMoves {
 public:
  using Tally = std::optional<int>;

  UnitMoves(Campaign& game, Arguments& args) : game_(&game), teller_(game) {
    check_fight(game, args);
    const auto objection = against_each(game, why_not_move);
    // Only a unit that is named outright breaks off a melee.
    const auto locked = against_each(
        game, [](const Unit& unit) { return Hindrance{unit.action->contact ? "is locked hand to hand" : ""}; });
    units_ = select(args, "the units that move", objection, locked);
    ground_ = read_ground(game.tables<MoveTables>(), args.own);
    backwards_ = args.own.has(back);
    const Unit& first = game.units[units_[0]];
    const std::string_view pace = move_of(first).half ? "half move" : "move";
    heading_ = size() > 1 ? heading_for_units("move", args, units_)
                          : formatted("{}, {}", first.routing() ? "rout" : pace, first.name);
  }

  [[nodiscard]] Preview preview() const { return {heading_}; }
  [[nodiscard]] std::size_t size() const { return units_.size(); }

  int roll(std::size_t place, Tally& shortest, Dice& dice) const {
    if (place == 0 && dice.recording()) {
      announce(dice);
    }
    const Unit& unit = game_->units[units_[place]];
    const int inches = throw_move_for(*game_, unit, ground_, dice);
    if (size() > 1) {
      dice.reads("{}: {}{}\"", unit.name, move_of(unit).half && !runs_in_rout(unit) ? "half, " : "", inches);
    }
    shortest = std::min(inches, shortest.value_or(inches));
    return inches;
  }

  static void fields(Tally shortest, Record& record) { record.add("inches", shortest.value_or(0)); }

  void apply(std::size_t place, int inches, Dice& dice) {
    const Scene scene = teller_.scene(dice);
    Unit& unit = game_->units[units_[place]];
    if (!unit.routing()) {
      break_off(scene, unit);
      lose_track(*game_, unit);
    }
    hand_over(*game_, unit);
    make_move(*game_, unit, backwards_ || unit.routing() ? -inches : std::min(inches, room_ahead(*game_, unit)));
    if (size() > most_told_in_full) {
      told_briefly_.push_back(formatted("{} {}{}\"", unit.handle(), unit.routing() ? "routs " : "", inches));
    } else {
      tell_move(scene, unit, inches);
    }
  }

  void tell(Tally /*shortest*/, Dice& dice, Narrative& told) {
    if (!told_briefly_.empty()) {
      teller_.scene(dice).routine("Moves: {}.", join(told_briefly_));
    }
    told = teller_.finish(dice);
  }

 private:
  static constexpr std::size_t most_told_in_full = 3;

  /// So that a player is asked once for all the moves, and once for all the routs.
  void announce(Dice& dice) const {
    std::vector<std::string> movers;
    std::vector<std::string> routers;
    std::set<std::string> kinds_of_dice;
    for (const UnitId id : units_) {
      const Unit& unit = game_->units[id];
      if (runs_in_rout(unit)) {
        routers.push_back(unit.handle());
      } else {
        movers.push_back(unit.handle());
        kinds_of_dice.insert(bare_dice(game_->tables<MoveTables>().dice[move_of(unit).gait]));
      }
    }
    if (kinds_of_dice.size() == 1) {
      dice.together({"move"}, static_cast<int>(movers.size()), "the moves of {}", listed(in_runs(movers)));
    }
    dice.together({"rout"}, static_cast<int>(routers.size()), "the routs of {}", listed(in_runs(routers)));
  }

  Campaign* game_;
  Teller teller_;
  std::vector<UnitId> units_;
  Modifiers ground_;
  bool backwards_ = false;
  std::string heading_;
  std::vector<std::string> told_briefly_;
};

struct MoveVerb {
  static constexpr VerbInfo info = {
      .name = "move",
      .alone = {"throw for a move in a fight", "move\nmove mounted rough\nmove hauled short=2"},
      .in_game = {"move units in a fight; a foot unit's second move is a half",
                  "move g1\nmove c1 c2 rough\nmove cossacks"}};
  static constexpr Tag half = {"half", "a half move, in place of firing or loading"};
  static constexpr Number pullers_short = {"short", "pullers that a gun or cart lacks"};
  using Request = Move;
  using Result = int;
  using InTurn = UnitMoves;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<MoveTables>();
    if (words.in_game()) {
      words.unit("the units that move").add(back);
    } else {
      for (const Gait gait : all_of<Gait>) {
        words.add(Tag{name_of(gait), about_gait(gait), "gait"}, tables.dice[gait].text());
      }
      words.add(half).add(pullers_short, formatted("{:+} each", tables.a_puller_short));
    }
    words.add(tables.modifiers).umpire("the inches");
  }

  static int rule(const Rulebook& book, const Move& move, Dice& dice) {
    return throw_move(book.get<MoveTables>(), move, dice);
  }

  static void fields(const Move& /*move*/, int inches, Record& record) { record.add("inches", inches); }

  static Preview preview(const Move& move, const Arguments& /*args*/) {
    return {formatted("{}move, {}", move.half ? "half " : "", name_of(move.gait))};
  }

  static Move read(const Rulebook& book, Arguments& args) {
    const Gait gait = args.own.choice<Gait>().value_or(args.own.typed(pullers_short.name) ? Gait::hauled : Gait::foot);
    return {.gait = gait,
            .half = args.own.has(half),
            .pullers_short = gait == Gait::hauled ? args.own.number(pullers_short).value_or(0) : 0,
            .modifiers = read_ground(book.get<MoveTables>(), args.own)};
  }

  static void tell(const Move& /*move*/, int inches, Narrative& told) { told.fact("They move {}\".", inches); }
};

struct SurpriseVerb {
  static constexpr VerbInfo info = {.name = "surprise",
                                    .alone = {"see whether the French act first", "surprise\nsurprise +1"}};
  /// The umpire's modifiers.
  struct Request {
    int french = 0;
    int russian = 0;
  };
  using Result = First;

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.umpire("the French throw").other().umpire("the Russian throw");
  }

  static First rule(const Rulebook& book, const Request& request, Dice& dice) {
    return throw_surprise(book.get<MoveTables>(), request.french, request.russian, dice);
  }

  static void fields(const Request& /*request*/, First first, Record& record) { record.add("first", first); }

  static Preview preview(const Request& /*request*/, const Arguments& /*args*/) {
    return {"surprise", {{"first", "that the French act first", {First::french}}}};
  }

  static Request read(const Rulebook& /*book*/, Arguments& args) { return {args.own.umpire(), args.other.umpire()}; }

  static void tell(const Request& /*request*/, First first, Narrative& told) {
    told = std::string(tell_surprise(first));
  }
};

}  // namespace

constexpr Verb move_verb = verb_of<MoveVerb, Campaign>;
constexpr Verb surprise_verb = verb_of<SurpriseVerb>;

}  // namespace volley::retreat
