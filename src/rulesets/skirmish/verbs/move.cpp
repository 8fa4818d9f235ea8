// Moving, and charging into contact.

#include <algorithm>

#include "rulesets/skirmish/game/tale.hpp"
#include "rulesets/skirmish/game/turn.hpp"
#include "rulesets/skirmish/verbs/naming.hpp"
#include "rulesets/skirmish/verbs/response.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"
#include "rulesets/skirmish/verbs/words.hpp"

namespace volley::skirmish {
namespace {

/// Objects to a distance, or a charge, that his move does not cover.
void check_reach(const MoveTables& tables, Arguments& args, const Man& man, const Tags<MoveTag>& pace, bool charging) {
  const std::optional<Inches> range = args.own.range();
  const auto covers = [&](int inches) { return range ? *range <= inches : inches > 0 || !charging; };
  const int inches = allowance(tables, pace);
  if (covers(inches)) {
    return;
  }
  const int at_a_run = allowance(tables, Tags(pace).set(MoveTag::running));
  args.forbid_unless_forced({range ? formatted("{} can move {}\", not {}\".", man.name, inches, *range)
                                   : formatted("{} cannot move at all on that ground.", man.name),
                             covers(at_a_run) && !man.body.exhausted() ? "Add \"running\" to go further." : ""});
}

class Moves : public EachMan {
 public:
  Moves(Skirmish& game, Arguments& args, bool charging = false)
      : EachMan(game), stride_{args.own.range(), args.own.typed(name_of(MoveTag::running))} {
    check_phase(game, args, Phase::movement);
    heading_ = "move, " + names_typed(args.own);
    if (charging) {
      stride_.enemy = unit_named(args, args.other, "the man who is charged");
      args.forbid_unless_forced(against_absent(game, *stride_.enemy));
      heading_ = formatted("charge, {} at {}", names_typed(args.own), game.units[*stride_.enemy].name);
    }
    const auto hindrance = [&](UnitId id) { return cannot_move(game, id, stride_.running); };
    const auto lasting = [&](UnitId id) {
      return stride_.running && game.units[id].body.exhausted() ? hindrance(id) : "";
    };
    men_ = select_men(game, args, "who moves", hindrance, lasting);
    for (const UnitId id : men_) {
      read_order(args, id);
    }
  }

  Moves(Skirmish& game, std::span<const Mover> movers, const Stride& stride) : EachMan(game), stride_(stride) {
    men_.reserve(movers.size());
    nerves_.reserve(movers.size());
    paces_.reserve(movers.size());
    for (const auto& [id, nerve] : movers) {
      const Man& man = game.units[id];
      men_.push_back(id);
      nerves_.push_back(man.doings.response == Response::untested ? std::optional(nerve) : std::nullopt);
      paces_.push_back(man.pace().set(MoveTag::running, stride.running));
    }
  }

  /// How far he may go. Empty if he fails to respond.
  std::optional<int> roll(std::size_t place, Tally& tally, Dice& dice) const {
    if (!EachMan::roll(place, tally, dice)) {
      return std::nullopt;
    }
    const int inches = show_allowance(game_->book().get<MoveTables>(), paces_[place], dice);
    tally.inches = std::min(inches, tally.inches.value_or(inches));
    return inches;
  }

  static void fields(const Tally& tally, Record& record) {
    record.add("inches", tally.inches.value_or(0));
    EachMan::fields(tally, record);
  }

  void apply(std::size_t place, std::optional<int> inches, Dice& dice) {
    const UnitId id = men_[place];
    record_response(*game_, id, inches.has_value());
    if (inches) {
      record_move(*game_, id, stride_.inches.value_or(*inches), stride_.running, stride_.enemy);
    }
    if (!dice.recording()) {
      return;
    }
    if (inches) {
      tell_move(game_->units[id], *inches);
      moved_.push_back(id);
    } else {
      tell_failure(game_->units[id], story_);
    }
  }

  void tell(const Tally& tally, const Dice& dice, Narrative& told) const {
    if (told.is_mute()) {
      return;
    }
    EachMan::tell(tally, dice, told);
    if (stride_.enemy) {
      retell_charge(*game_, moved_, *stride_.enemy, told);
    }
  }

 private:
  void read_order(Arguments& args, UnitId id) {
    const auto& tables = game_->book().get<MoveTables>();
    const Man& man = game_->units[id];
    nerves_.emplace_back();
    const bool next_turn = args.odds && !cannot_move(*game_, id, false).empty();
    if (man.doings.response == Response::untested || next_turn) {
      nerves_.back() = read_nerve(*game_, args, args.own, id, stride_.enemy.has_value());
    }
    paces_.push_back(read_tags(args.own, tables.modifiers, man, man.pace(), {MoveTag::fox, MoveTag::wounded}));
    if (stride_.enemy) {
      check_enemy(*game_, args, id, *stride_.enemy);
    }
    check_reach(tables, args, man, paces_.back(), stride_.enemy.has_value());
  }

  void tell_move(const Man& man, int inches) {
    const std::string tired = stride_.running ? formatted(" (endurance {})", man.body.endurance) : "";
    if (stride_.enemy) {
      const std::string with = formatted(" in contact with {}{}", game_->units[*stride_.enemy].name, tired);
      story_.add(man.name, "is" + with, "are" + with);
    } else {
      const std::string far = formatted(" up to {}\"{}", inches, tired);
      story_.add(man.name, (stride_.running ? "runs" : "moves") + far, (stride_.running ? "run" : "move") + far);
    }
  }

  Stride stride_;
  /// For each of the men.
  std::vector<Tags<MoveTag>> paces_;
  std::vector<UnitId> moved_;
};

struct MoveVerb {
  static constexpr VerbInfo info = {
      .name = "move",
      .alone = {"how far a man may go", "move running uphill\nmove fox wounded brush"},
      .in_game = {"men test their response and move", "move f3 running\nmove french led"}};
  using Request = Tags<MoveTag>;
  using Result = int;
  using InTurn = Moves;

  static void words(const Rulebook& book, Vocabulary& words) {
    if (words.in_game()) {
      response_words(book, words.unit("the men or squads"));
      words.add(book.get<MoveTables>().modifiers).range("how far he goes, if you want it checked");
    } else {
      words.add(book.get<MoveTables>().modifiers);
    }
  }

  static int rule(const Rulebook& book, const Request& pace, Dice& dice) {
    return show_allowance(book.get<MoveTables>(), pace, dice);
  }

  static void fields(const Request& /*pace*/, int inches, Record& record) { record.add("inches", inches); }
  static Preview preview(const Request& /*pace*/, const Arguments& args) { return {with_words("move", args)}; }
  static Request read(const Rulebook& book, Arguments& args) { return args.own.tags(book.get<MoveTables>().modifiers); }

  static void tell(const Request& pace, int inches, Narrative& told) {
    if (inches == 0) {
      told.fact("He cannot move.");
    } else {
      told.fact("He may move {}\"{}.", inches, pace.has(MoveTag::running) ? ", for a point of endurance" : "");
    }
  }
};

struct ChargeVerb {
  static constexpr VerbInfo info = {
      .name = "charge", .in_game = {"a move into contact with an enemy", "charge f3 b4\ncharge f3 f4 running vs b4"}};

  struct InTurn : Moves {
    InTurn(Skirmish& game, Arguments& args) : Moves(game, args, true) {}
  };

  static void words(const Rulebook& book, Vocabulary& words) {
    MoveVerb::words(book, words);
    words.other().unit("the man charged");
  }
};

}  // namespace

void do_move(Skirmish& game, std::span<const Mover> movers, const Stride& stride, Dice& dice, Narrative& told) {
  carry_out_in_turn(Moves(game, movers, stride), dice, told);
}

constexpr Verb move_verb = verb_of<MoveVerb, Skirmish>;
constexpr Verb charge_verb = verb_of<ChargeVerb, Skirmish>;

}  // namespace volley::skirmish
