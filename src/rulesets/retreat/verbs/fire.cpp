// Fire, and hits that are scored already.

#include "rulesets/retreat/game/fire.hpp"

#include <algorithm>
#include <array>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/verbs/shot.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"
#include "volley/game/select.hpp"

namespace volley::retreat {
namespace {

constexpr Tag mounted = {"mounted", "hits may fall on the horses", "saddle"};
constexpr Tag dismounted = {"dismounted", "Cossacks or hussars on foot", "saddle"};

void target_words(const Rulebook& book, Vocabulary& words) { morale_words(book, words.add(mounted).add(dismounted)); }

void fire_fields(const FireResult& result, Record& record) {
  const Casualties& lost = result.casualties;
  record.add("hits", lost.hits);
  record.add("killed", lost.killed);
  record.add("dying", lost.dying);
  record.add("wounded", lost.wounded);
  record.add("horses_killed", lost.horses_killed);
  record.add("horses_wounded", lost.horses_wounded);
  record.add("bolted", lost.bolted);
  record.add("stunned", lost.stunned);
  record.add("morale", Value::or_none(result.morale));
}

std::vector<Stake> fire_stakes(bool tests_morale) {
  std::vector<Stake> stakes = {{"hits", "of a hit"}, {"killed", "of a kill"}};
  if (tests_morale) {
    stakes.push_back({"morale", "that they rout or flee", {Reaction::routs, Reaction::flees}});
  }
  return stakes;
}

Weapon read_weapon(const Campaign& game, const Unit& firer, Arguments& args) {
  const Weapon usual = usual_weapon(game, firer);
  const Weapon weapon = args.own.choice<Weapon>().value_or(usual);
  const bool armed = firer.kit.weapon != Firearm::none;
  if (!armed) {
    args.forbid_unless_forced("{} has no firearms.", firer.name);
  } else if (weapon != usual && !(is_gun(weapon) && is_gun(usual))) {
    args.forbid_unless_forced("{} has no {}.", firer.name, name_of(weapon));
  }
  refuse_other_weapons_words(args, weapon);
  if (armed) {
    args.forbid_unless_forced(objection_of(firer, why_not_fire(game, firer, weapon)));
  }
  return weapon;
}

/// One unit that a shot falls on.
struct Mark {
  Unit* unit;
  Shot shot;
  Target target;
};

Mark read_mark(Campaign& game, Arguments& args, const Unit& firer, Weapon weapon, UnitId id) {
  Unit& unit = target_unit(game, args, firer, id);
  const Inches range = range_of_shot(game, args, std::array{game.id_of(firer)}, args.directory()[id]);
  Mark mark = {&unit, aim(game, firer, weapon, range, unit), target_of(game, unit)};
  const int most = is_gun(weapon) ? unit.body.men.size() : mark.shot.men;
  mark.shot.men = typed_men(args, weapon).value_or(mark.shot.men);
  if (mark.shot.men > most) {
    args.forbid_unless_forced("{} has only {} {}.", is_gun(weapon) ? unit.name : firer.name,
                              counted(most, "man", "men"), is_gun(weapon) ? "to expose" : "able to fire");
  }
  mark.shot.modifiers = fire_modifiers(game.tables<FireTables>(), args);
  mark.target.nerve = with_typed(game.book(), *mark.target.nerve, args.other);
  mark.target.nerve->umpire = args.other.umpire();
  return mark;
}

/// A Russian who fires on several units has measured to the foremost.
void take_range(Unit& firer, std::span<const Mark> marks) {
  Unit* nearest_french = nullptr;
  for (const Mark& mark : marks) {
    Unit& target = *mark.unit;
    if (firer.french() && !target.french()) {
      take_measure(firer, target, mark.shot.range);
    } else if (!firer.french() && target.french() &&
               (nearest_french == nullptr || lead_of(target) > lead_of(*nearest_french))) {
      nearest_french = &target;
    }
  }
  if (nearest_french != nullptr) {
    take_measure(*nearest_french, firer, marks[0].shot.range);
  }
}

/// One unit's shot, on each of its targets in turn. Only a gun has several.
class UnitFire {
 public:
  using Tally = FireResult;

  UnitFire(Campaign& game, Arguments& args) : book_(&game.book()), teller_(game) {
    check_fight(game, args);
    firer_ = &fighting_unit(game, unit_named(args, args.own, "the unit that fires"));
    const Weapon weapon = read_weapon(game, *firer_, args);
    recall_target(game, args);
    const std::vector<UnitId> targets = units_named(args, args.other);
    if (targets.empty() || (targets.size() > 1 && (!is_gun(weapon) || typed_men(args, weapon)))) {
      refuse("Name one target after the unit that fires. Only a gun with no exposed=N can have several.");
    }
    if (targets.size() > 1) {
      // One range must serve for them all.
      args.own.required_range();
    }
    std::vector<std::string> names;
    int men = 0;
    for (const UnitId id : targets) {
      const Mark& mark = marks_.emplace_back(read_mark(game, args, *firer_, weapon, id));
      names.push_back(mark.unit->name);
      men += mark.shot.men;
    }
    Shot whole = marks_[0].shot;
    whole.men = men;
    const auto& tables = game.tables<FireTables>();
    if (has_ammunition(game, *firer_, Weapon::ball)) {
      check_canister_reaches(tables, whole);
    }
    heading_ = formatted("{}, {}, on {}", firer_->name, describe_shot(tables, whole, args.own), listed(names));
  }

  [[nodiscard]] Preview preview() const { return {heading_, fire_stakes(true)}; }

  [[nodiscard]] std::size_t size() const { return marks_.size(); }

  FireResult roll(std::size_t place, FireResult& sum, Dice& dice) const {
    const Mark& mark = marks_[place];
    if (size() > 1) {
      dice.section("On {}", mark.unit->name);
    }
    FireResult result = fire_at(*book_, mark.shot, mark.target, dice);
    for (const auto field :
         {&Casualties::hits, &Casualties::killed, &Casualties::dying, &Casualties::wounded, &Casualties::horses_killed,
          &Casualties::horses_wounded, &Casualties::bolted, &Casualties::stunned}) {
      sum.casualties.*field += result.casualties.*field;
    }
    sum.morale = std::max(sum.morale, result.morale);
    return result;
  }

  static void fields(const FireResult& sum, Record& record) { fire_fields(sum, record); }

  void apply(std::size_t place, const FireResult& result, Dice& dice) {
    const Scene scene = teller_.scene(dice);
    const Mark& mark = marks_[place];
    if (place == 0) {
      discharge(scene, *firer_, mark.shot);
      take_range(*firer_, marks_);
      hand_over(scene.game, *firer_);
    }
    scene.fact("{}: {}", mark.unit->name, tell_casualties(result.casualties));
    suffer(scene, *mark.unit, result);
  }

  void tell(const FireResult& /*sum*/, Dice& dice, Narrative& told) {
    check_attack(teller_.scene(dice));
    told = teller_.finish(dice);
  }

 private:
  const Rulebook* book_;
  Teller teller_;
  Unit* firer_ = nullptr;
  std::vector<Mark> marks_;
  std::string heading_;
};

/// What `fire` and `hit` share, on a target that the words describe.
struct OnTarget {
  struct Request {
    std::string heading;
    std::optional<Troops> troops;
    Target target;
    /// The shot for `fire`, and the hits for `hit`.
    Shot shot{};
    int hits = 0;
  };
  using Result = FireResult;

  static Request read_target(const Rulebook& book, std::string heading, Words& words) {
    const std::optional<Troops> troops = words.choice<Troops>();
    const bool rides = troops && ride(*troops) ? !words.has(dismounted) : words.has(mounted);
    if (troops || rides) {
      heading += formatted(", on {}{}", rides ? "mounted " : "", troops ? name_of(*troops) : "men");
    }
    return {std::move(heading), troops, {.mounted = rides, .nerve = read_nerve(book, words, troops)}};
  }

  static void supply_target(const Campaign& game, const Words& words, Request& request) {
    if (request.target.nerve) {
      supply_base(game, words, request.troops, *request.target.nerve);
    }
  }

  static void fields(const Request& /*request*/, const FireResult& result, Record& record) {
    fire_fields(result, record);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    Preview made = {request.heading, fire_stakes(request.target.nerve.has_value())};
    if (request.hits > 0) {
      made.stakes.erase(made.stakes.begin());
    }
    return made;
  }

  static void tell(const Request& request, const FireResult& result, Narrative& told) {
    const std::string reaction =
        result.morale ? ' ' + tell_reaction(request.troops, *result.morale, result.inches) : "";
    told = tell_casualties(result.casualties) + reaction;
  }
};

struct FireVerb : OnTarget {
  static constexpr VerbInfo info = {
      .name = "fire",
      .alone = {"a volley, a shot or the gun, and then the target's morale",
                "fire 8 men=4 vs peasants\nfire 5 pistol vs mounted\nfire 10 canister vs exposed=8 cossacks"},
      .in_game = {"one unit fires at another, which then tests morale",
                  "fire g1 c2 8\nfire g1 c2\nfire g1\nfire gun c1 c2 10"}};
  using InTurn = UnitFire;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<FireTables>();
    if (words.in_game()) {
      words.unit("the unit that fires").range("the range in inches, unless the game knows it: 8, 7.5, 8in or range=8");
      words.choice<Weapon>("weapon, if not its usual one").add(word::men);
    } else {
      words.range().choice("weapon", Weapon::musket).add(word::men, std::to_string(tables.volley) + "; pistol 1");
    }
    words.choice("the gun's calibre", Calibre::four_pounder).add(tables.firer_modifiers).umpire("each die to hit");
    words.other();
    if (words.in_game()) {
      words.unit("the target, if not its last; a gun may have several").add(word::exposed).add(tables.target_modifiers);
      nerve_words(book, words.umpire("the morale test"));
    } else {
      words.add(word::exposed,
                formatted("{}; ball {}", tables.usual_men[Weapon::canister], tables.usual_men[Weapon::ball]));
      target_words(book, words.add(tables.target_modifiers));
    }
  }

  static FireResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return fire_at(book, request.shot, request.target, dice);
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const auto& tables = book.get<FireTables>();
    const Weapon weapon = args.own.choice<Weapon>().value_or(Weapon::musket);
    refuse_other_weapons_words(args, weapon);
    const Shot shot = {.weapon = weapon,
                       .range = args.own.required_range(),
                       .men = typed_men(args, weapon).value_or(tables.usual_men[weapon]),
                       .modifiers = fire_modifiers(tables, args)};
    check_canister_reaches(tables, shot);
    Request request = read_target(book, describe_shot(tables, shot, args.own), args.other);
    request.shot = shot;
    return request;
  }

  static void supply_unnamed(const Campaign& game, const Arguments& args, Request& request) {
    supply_target(game, args.other, request);
  }
};

struct HitVerb : OnTarget {
  static constexpr VerbInfo info = {.name = "hit",
                                    .alone = {"throw for hits already scored", "hit\nhit hits=3 cossacks"}};
  static constexpr Number hits = {"hits", "how many hits", 1};

  static void words(const Rulebook& book, Vocabulary& words) { target_words(book, words.add(hits, "1")); }

  static FireResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return come_under_fire(book, [&] { return request.hits; }, request.target, dice);
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const int count = args.own.number(hits).value_or(1);
    Request request = read_target(book, counted(count, "hit"), args.own);
    request.hits = count;
    return request;
  }

  static void supply_unnamed(const Campaign& game, const Arguments& args, Request& request) {
    supply_target(game, args.own, request);
  }
};

}  // namespace

constexpr Verb fire_verb = verb_of<FireVerb, Campaign>;
constexpr Verb hit_verb = verb_of<HitVerb, Campaign>;

}  // namespace volley::retreat
