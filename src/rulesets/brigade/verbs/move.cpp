#include "rulesets/brigade/game/move.hpp"

#include <algorithm>

#include "rulesets/brigade/game/telling.hpp"
#include "rulesets/brigade/verbs/each_unit.hpp"
#include "rulesets/brigade/verbs/verbs.hpp"
#include "rulesets/brigade/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"

namespace volley::brigade {
namespace {

constexpr Distance from_word = {"from", "inches from the enemy before the move, for the critical distances"};
constexpr Distance to_word = {"to", "inches from the enemy after it, if you have thrown for it; 0 is contact"};
constexpr auto marching_orders = named("advance", "enter-combat", "retreat");

Move read_move(Words& words) { return {.from = words.distance(from_word), .to = words.distance(to_word)}; }

/// The umpire's modifier, if the move has a roll for it.
Modifiers move_modifiers(const Tables& tables, Stage stage, const Move& how, Words& words) {
  return !how.to || is_critical(tables, stage, *how.from, *how.to) ? Modifiers().umpire(words.umpire()) : Modifiers();
}

Order read_direction(Words& words, Stage stage, const Move& how) {
  const std::optional<std::size_t> typed = how.from && !how.to ? words.choice(marching_orders) : std::nullopt;
  if (typed) {
    return *from_name<Order>(marching_orders[*typed]);
  }
  if (how.to) {
    return heading_between(*how.from, *how.to);
  }
  return stage == Stage::routed ? Order::retreat : Order::advance;
}

std::string from_text(const Move& how) { return how.from ? formatted(" from {}\"", *how.from) : ""; }

struct MoveVerb {
  static constexpr VerbInfo info = {
      .name = "move",
      .alone = {"how far a unit moves; with distances, its critical checks too",
                "move column tired\nmove line from=24 to=18\nmove column enter-combat from=6"},
      .in_game = {"move as ordered, with a check at each critical distance",
                  "move blue\nmove b1 from=25\nmove b1 from=24 to=18"}};
  struct Request {
    std::string heading;
    Troops troops;
    Move how;
    /// It, or any unit that moves with it, starts at a known distance.
    bool measured = false;
  };
  using Result = MoveResult;

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    if (words.in_game()) {
      words.unit("a unit, or a brigade");
    } else {
      troop_words(words).choice("order, with from=", marching_orders, "advance");
    }
    words.add(from_word).add(to_word).umpire("the inches; with to=, the checks");
  }

  static MoveResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return move(book.get<Tables>(), request.troops, request.how, dice);
  }

  static void fields(const Request& request, const MoveResult& result, Record& record) {
    record.add("inches", result.inches);
    if (request.measured) {
      record.add("halted", result.halted);
      record.add("distance", result.distance.value_or(0));
    }
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    Preview made = {request.heading};
    if (request.how.from && request.how.order == Order::enter_combat) {
      made.stakes.push_back({"distance", "of reaching contact", {0}});
    }
    if (request.how.from) {
      made.stakes.push_back({"halted", "of halting at a critical distance"});
    }
    return made;
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const auto& tables = book.get<Tables>();
    Troops unit = read_troops(args.own);
    Move how = read_move(args.own);
    require_start(how);
    how.order = read_direction(args.own, unit.stage, how);
    unit.modifiers = move_modifiers(tables, unit.stage, how, args.own);
    if (unit.stage == Stage::routed && how.order != Order::retreat) {
      forbid("A routed unit moves only to the rear, away from the enemy.");
    }
    if (how.order == Order::enter_combat) {
      require(tables, {Act::Kind::melee, unit.formation}, unit.stage);
    }
    return {formatted("move by {}{}", described(unit), from_text(how)), unit, how, how.from.has_value()};
  }

  static void tell(const Request& request, const MoveResult& result, Narrative& told) {
    if (result.inches == 0 && !result.distance) {
      told.fact("The unit does not move.");
      return;
    }
    std::string_view way;
    if (request.troops.stage == Stage::routed && result.inches > 0) {
      way = request.troops.formation == Formation::artillery ? ", to the rear and without its guns" : ", to the rear";
    }
    told.fact("The unit {}{}.{}", tell_move("moved", result), way,
              result.halted ? " Count a failure against the brigade." : "");
  }

  class InGame : public UnitAct {
   public:
    InGame(Battle& game, Arguments& args) : UnitAct(game, "move", Keep::greatest), typed_(read_move(args.own)) {
      heading += from_text(typed_);
      for (const UnitId unit : units_named(args, args.own)) {
        const Move how = move_of(game, unit, typed_);
        const bool closes = how.order != Order::retreat && game.stage_of(unit) != Stage::entering;
        measured_ = measured_ || how.from;
        if (!how.from && closes && !game.bars_move(unit)) {
          hint = "If a critical distance is reached, type the move again with from=N.";
        }
        if (modifiers_.items().empty()) {
          modifiers_ = move_modifiers(*game.tables, game.stage_of(unit), how, args.own);
        }
      }
    }

    [[nodiscard]] Bar bar(UnitId unit) const override { return bars_distances(*battle, unit, typed_); }

    [[nodiscard]] Request supply(UnitId unit, Troops mover) const {
      const Move how = move_of(*battle, unit, typed_);
      mover.modifiers = modifiers_;
      return {formatted("move{}, {}", from_text(how), with_name(mover)), mover, how, measured_};
    }

    /// A halt may shift the stage, and a move changes the enemy's distances.
    [[nodiscard]] bool has_exact_odds(const std::vector<UnitId>& units) const override {
      const auto is_enemy = [&](UnitId unit) { return battle->are_enemies(unit, units[0]); };
      return !measured_ || (keeps_stages({units.begin(), units.end() - 1}) && std::ranges::none_of(units, is_enemy));
    }

    [[nodiscard]] Opening opening(const Request& request) const {
      const Troops& mover = request.troops;
      return request.how.to ? Opening() : Opening{"move", &battle->tables->stages[mover.stage].move[mover.formation]};
    }

    void apply(UnitId unit, const Request& request, const MoveResult& result, Dice& dice) {
      deeds.move(unit, typed_, request.how, result, dice);
    }

   private:
    Move typed_;
    Modifiers modifiers_;
    bool measured_ = false;
  };
  using InTurn = EachUnit<MoveVerb>;
};

}  // namespace

constexpr Verb move_verb = verb_of<MoveVerb, Battle>;

}  // namespace volley::brigade
