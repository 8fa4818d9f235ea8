#include <algorithm>
#include <set>

#include "rulesets/brigade/verbs/each_unit.hpp"
#include "rulesets/brigade/verbs/verbs.hpp"
#include "rulesets/brigade/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"
#include "volley/game/select.hpp"
#include "volley/game/status.hpp"

namespace volley::brigade {
namespace {

/// Empty if the range is within reach, or not given.
std::string out_of_range(const Tables& tables, Formation firer, std::optional<Inches> range) {
  if (!range || *range <= tables.range(firer)) {
    return {};
  }
  return formatted("{}\" is out of range: {} reach {}\".", *range, firer == Formation::artillery ? "guns" : "muskets",
                   tables.range(firer));
}

Modifiers shot_modifiers(const Tables& tables, Arguments& args) {
  return tables.firer_modifiers.apply(args.own.tags(tables.firer_modifiers))
      .add(tables.target_modifiers.apply(args.other.tags(tables.target_modifiers)))
      .umpire(args.own.umpire());
}

/// With no target named, each unit keeps its last. One that has none is its own target, and is left out.
/// Empty if they all share one target, or if the players must be asked.
std::optional<IdList<UnitId, UnitId>> own_targets(const Battle& battle, Arguments& args) {
  if (std::ranges::any_of(args.other.all, &Words::Typed::name)) {
    return std::nullopt;
  }
  IdList<UnitId, UnitId> target_of = {std::vector<UnitId>(battle.units.size())};
  std::set<UnitId> targets;
  bool one_is_ready = false;
  bool one_lacks_target = false;
  for (const UnitId unit : units_named(args, args.own)) {
    const std::optional<UnitId> last = battle.last_target(unit);
    const bool may_fire = args.force || !battle.bars_fire(unit);
    target_of[unit] = last.value_or(unit);
    if (last) {
      targets.insert(*last);
      one_is_ready = one_is_ready || may_fire;
    } else if (is_named(args.own, unit)) {
      return std::nullopt;
    } else {
      one_lacks_target = one_lacks_target || may_fire;
    }
  }
  if (one_lacks_target ? !one_is_ready : targets.size() < 2) {
    return std::nullopt;
  }
  args.remark("Each has the same target again.");
  return target_of;
}

IdList<UnitId, UnitId> fire_targets(const Battle& battle, Arguments& args) {
  if (std::optional<IdList<UnitId, UnitId>> own = own_targets(battle, args)) {
    return std::move(*own);
  }
  recall_target(battle, args);
  const std::vector<UnitId> targets = units_named(args, args.other);
  if (targets.empty()) {
    refuse("Name the firer, and then the target. \"status\" lists the names.");
  }
  return pair_off(battle, args, targets);
}

/// For the firers that the game has out of range of their targets, but not of the foremost enemy.
std::string offer_nearer_target(const Battle& battle, const std::vector<UnitId>& firers,
                                const IdList<UnitId, UnitId>& target_of) {
  const std::vector<UnitId> enemies = battle.units_where([&](UnitId id) { return battle.are_enemies(firers[0], id); });
  if (enemies.empty()) {
    return {};
  }
  const UnitId foremost = std::ranges::min(enemies, {}, [&](UnitId id) { return battle.units[id].depth; });
  std::vector<std::string> able;
  for (const UnitId unit : firers) {
    const std::optional<Inches> range = battle.distance(unit, foremost);
    if (range && battle.bars_shot(unit, target_of[unit], std::nullopt) && !battle.bars_shot(unit, foremost, range)) {
      able.push_back(battle.units[unit].typed());
    }
  }
  if (able.empty()) {
    return {};
  }
  const Unit& target = battle.units[foremost];
  return formatted("{} can still reach {}, such as: fire {} {}", listed_briefly(able), target.handle(), able[0],
                   target.typed());
}

std::string tell_fire(const FireResult& result) {
  switch (result.morale) {
    case Check::passed:
      return "A hit, but the target passes its morale check.";
    case Check::failed:
      return "A hit, and the target fails its check: it becomes a mob, or runs if it is one. Count a failure against "
             "its brigade.";
    case Check::none:
      break;
  }
  return result.hit ? "A hit: the target must check morale." : "A miss.";
}

struct FireVerb {
  static constexpr VerbInfo info = {
      .name = "fire",
      .alone = {"a unit fires; then the target's check, if you give its stage",
                "fire 15 line vs tired\nfire 45 artillery cowed\nfire square tired +1 vs fresh"},
      .in_game = {"a firing unit shoots, and its target checks if hit",
                  "fire b1 r1 15\nfire b1\nfire b1 b2 vs r4\nfire blue red 18"}};
  struct Request {
    std::string heading;
    Troops firer;
    std::optional<Troops> target{};
    /// No game knows whether it was firing before its brigade routed.
    bool unchecked_rout = false;
  };
  using Result = FireResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<Tables>();
    if (words.in_game()) {
      words.unit("who fires").other().unit("the target, or else its last; several are taken in turn");
    } else {
      troop_words(words).other().choice<Stage>("the target's stage").choice<Formation>("its formation (no effect)");
    }
    words.other().add(tables.target_modifiers).umpire("the target's morale check");
    words.own().add(tables.firer_modifiers).umpire("the shot");
    words.range(
        formatted("inches, if you want it checked: muskets reach {}, guns {}", tables.musket_range, tables.gun_range));
  }

  static FireResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    if (request.unchecked_rout) {
      dice.ruling("routed");
      dice.note("A routed unit may fire only if it was firing already.");
    }
    return fire(book.get<Tables>(), request.firer, request.target, dice);
  }

  static void fields(const Request& /*request*/, const FireResult& result, Record& record) {
    record.add("hit", result.hit);
    record.add("morale", result.morale);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    Preview made = {request.heading, {{"hit", "of a hit"}}};
    if (request.target) {
      made.stakes.push_back({"morale", "that the target fails its check", {Check::failed}});
    }
    return made;
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const auto& tables = book.get<Tables>();
    Troops firer = read_troops(args.own);
    firer.modifiers = shot_modifiers(tables, args);
    std::optional<Troops> target;
    if (const std::optional<Stage> stage = args.other.choice<Stage>()) {
      target = {.name = "target", .stage = *stage, .modifiers = Modifiers().umpire(args.other.umpire())};
    }
    require(tables, {Act::Kind::fire, firer.formation}, firer.stage);
    const std::optional<Inches> range = args.own.range();
    if (const std::string reason = out_of_range(tables, firer.formation, range); !reason.empty()) {
      forbid("{} Move closer.", reason);
    }
    return {formatted("fire by {}{}{}", described(firer), range ? formatted(" at {}\"", *range) : "",
                      target ? formatted(", on {} troops", name_of(target->stage)) : ""),
            firer, target, firer.stage == Stage::routed};
  }

  static void tell(const Request& /*request*/, const FireResult& result, Narrative& told) {
    told.fact("{}", tell_fire(result));
  }

  class InGame : public UnitAct {
   public:
    InGame(Battle& game, Arguments& args)
        : UnitAct(game, "fire", Keep::greatest),
          range_(args.own.range()),
          shot_(shot_modifiers(*game.tables, args)),
          check_(args.other.umpire()),
          target_of_(fire_targets(game, args)) {
      const auto too_far = [&](UnitId unit) {
        return out_of_range(*game.tables, game.units[unit].stands_as(), range_);
      };
      const std::vector<UnitId> firers = units_named(args, args.own);
      if (!firers.empty() && std::ranges::none_of(firers, &std::string::empty, too_far)) {
        forbid("{} {}", too_far(firers.front()), nearer_cure);
      }
      heading += range_ ? formatted(" at {}\"", *range_) : "";
      is_volley_ = firers.size() > 1;
      if (is_volley_ && !range_ && !args.force) {
        hint = offer_nearer_target(game, firers, target_of_);
      }
    }

    [[nodiscard]] std::optional<Act> act(UnitId unit) const override {
      return Act{Act::Kind::fire, battle->units[unit].stands_as()};
    }
    [[nodiscard]] Bar bar(UnitId unit) const override {
      const Bar found = has_target(unit) ? battle->bars_shot(unit, target_of_[unit], range_) : battle->bars_fire(unit);
      // Without their inches, all who are too far off can be told in one sentence.
      return is_volley_ && found.inches > 0 ? Bar{"is out of range", "If its target is within reach, give the range."}
                                            : found;
    }

    [[nodiscard]] std::string_view needless(UnitId unit) const override {
      return has_target(unit) ? "" : "has no target yet";
    }

    /// A shot needs no range, so none is asked for. Only one that the players measured is kept with the target.
    void note_chosen(Arguments& args, const std::vector<UnitId>& units) const override {
      std::set<std::optional<Inches>> known;
      for (const UnitId unit : units) {
        const UnitId target = target_of_[unit];
        const std::optional<Inches> measured = range_ ? range_ : battle->measured_range(unit, target);
        args.shots.push_back({&args.directory()[unit], &args.directory()[target], measured});
        known.insert(measured ? measured : battle->distance(unit, target));
      }
      if (range_ || known.contains(std::nullopt)) {
        return;
      }
      args.remark(known.size() == 1
                      ? formatted("The game has the range as {}\".", **known.begin())
                      : formatted("The game has the ranges as {}\" to {}\".", **known.begin(), **known.rbegin()));
    }

    [[nodiscard]] Opening opening(const Request& request) const {
      const Tables& tables = *battle->tables;
      return {"to hit", &tables.dice,
              *tables.stages[request.firer.stage].fire[request.firer.formation] - shot_.total()};
    }

    [[nodiscard]] Request supply(UnitId unit, Troops firer) const {
      Troops target = battle->troops(target_of_[unit]);
      firer.modifiers = shot_;
      target.modifiers.umpire(check_);
      return {formatted("{}, {} on {}", heading, with_name(battle->troops(unit)), with_name(target)), firer, target};
    }

    void apply(UnitId unit, const Request& /*request*/, const FireResult& result, Dice& dice) {
      const UnitId target = target_of_[unit];
      if (range_) {
        battle->place_within(unit, target, *range_);
      }
      deeds.shot(unit, target, result, dice);
    }

   private:
    [[nodiscard]] bool has_target(UnitId unit) const { return target_of_[unit] != unit; }

    std::optional<Inches> range_;
    Modifiers shot_;
    int check_;
    IdList<UnitId, UnitId> target_of_;
    /// Several units are named.
    bool is_volley_ = false;
  };
  using InTurn = EachUnit<FireVerb>;
};

}  // namespace

constexpr Verb fire_verb = verb_of<FireVerb, Battle>;

}  // namespace volley::brigade
