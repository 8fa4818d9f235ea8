// Fire, and hits that are scored already.

#include <string>
#include <utility>

#include "rulesets/retreat/verbs/shot.hpp"
#include "rulesets/retreat/verbs/unit_fire.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"

namespace volley::retreat {
namespace {

constexpr Tag mounted = {"mounted", "hits may fall on the horses", "saddle"};
constexpr Tag dismounted = {"dismounted", "Cossacks or hussars on foot", "saddle"};

void target_words(const Rulebook& book, Vocabulary& words) { morale_words(book, words.add(mounted).add(dismounted)); }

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
      .in_game = {"units fire in turn, and each target then tests morale",
                  "fire g1 c2 8\nfire g1 c2\nfire g1\nfire l1-l4 c1\nfire all\nfire gun c1 c2 10"}};
  using InTurn = UnitFire;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<FireTables>();
    if (words.in_game()) {
      words.unit("the units that fire").range("the range in inches, unless the game knows it: 8, 7.5, 8in or range=8");
      words.choice<Weapon>("weapon, if not its usual one").add(word::men);
    } else {
      words.range().choice("weapon", Weapon::musket).add(word::men, std::to_string(tables.volley) + "; pistol 1");
    }
    words.choice("the gun's calibre", Calibre::four_pounder).add(tables.firer_modifiers).umpire("each die to hit");
    words.other();
    if (words.in_game()) {
      words.unit("the target, if not the last; a gun, or several units, may have several")
          .add(word::exposed)
          .add(tables.target_modifiers);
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
