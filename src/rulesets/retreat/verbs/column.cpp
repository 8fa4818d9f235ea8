// Leaving things behind, loading weapons or carts, and regrouping.

#include "rulesets/retreat/game/column.hpp"

#include <algorithm>

#include "rulesets/retreat/game/fire.hpp"
#include "rulesets/retreat/game/march.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"
#include "volley/words/naming.hpp"

namespace volley::retreat {
namespace {

constexpr Tag wounded_word = {"wounded", "put the wounded in the carts, now and whenever there is room"};

void tell_pace(const Scene& scene) {
  const std::string pace = pace_of(scene.tables<MarchTables>(), scene.game).text();
  scene.routine("Pace: {}.", pace.empty() ? "unhindered" : pace);
}

std::string what_can_go(const Campaign& game) {
  std::vector<std::string> things = burdens_of(game);
  things.insert(things.begin(), {"wounded", "a number of wounded"});
  return listed(things, "or");
}

Action abandon_named(Campaign& game, UnitId id) {
  if (const std::optional<int> cart = game.cart_of(id)) {
    return scene_action(game, "abandon " + game.carts[*cart].name, [cart](const Scene& scene) {
      scene.headline(Weight::slight, "A cart is abandoned");
      scene.game.carts.erase(scene.game.carts.begin() + *cart);
      scene.fact("The cart is left behind. Wounded walking: {}.", walking(scene.game));
      tell_pace(scene);
    });
  }
  if (!game.units[id].kit.is_gun() || !game.units[id].french()) {
    refuse("{} is not yours to abandon. You can abandon {}.", game.units[id].name, what_can_go(game));
  }
  return scene_action(game, "abandon the gun", [id](const Scene& scene) {
    abandon_gun(scene, id);
    tell_pace(scene);
  });
}

/// The cart or gun that these words are a part of the name of. The word "wounded" and a number are never that.
std::optional<UnitId> burden_meant(const Campaign& game, const Directory& names, const std::string& typed) {
  if (typed.empty() || whole_number(typed) || fold(typed).find(wounded_word.name) != std::string::npos) {
    return std::nullopt;
  }
  std::vector<UnitId> ids;
  std::vector<std::string> burdens;
  for (const Name& name : names.units()) {
    if (game.cart_of(*name.unit) || game.units[*name.unit].kit.is_gun()) {
      ids.push_back(*name.unit);
      burdens.push_back(name.full);
    }
  }
  const std::optional<std::size_t> place = name_meant(typed, burdens);
  return place ? std::optional(ids[*place]) : std::nullopt;
}

/// Reads "wounded", "3", "3 wounded" or "wounded=3". With no number, those who are walking, or else all.
int wounded_in(const Campaign& game, std::string text) {
  const std::size_t word = text.find(wounded_word.name);
  if (word != std::string::npos) {
    text.erase(word, wounded_word.name.size());
    std::erase(text, '=');
  }
  const std::string_view rest = trim(text);
  if (rest.empty() && word != std::string::npos) {
    return walking(game) > 0 ? walking(game) : game.wounded;
  }
  const std::optional<std::int64_t> count = whole_number(rest);
  if (!count || *count < 1 || *count > limits::table_number) {
    refuse("Say what to abandon: {}.", what_can_go(game));
  }
  return static_cast<int>(*count);
}

std::string without_article(const std::string& typed) {
  const std::string_view first = std::string_view(typed).substr(0, typed.find(' '));
  return fold(first) == "the" ? std::string(trim(typed.substr(first.size()))) : typed;
}

struct AbandonVerb {
  static constexpr VerbInfo info = {.name = "abandon",
                                    .in_game = {"leave wounded, the coin, a cart or the gun behind",
                                                "abandon wounded\nabandon 3 wounded\nabandon gun"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("a cart or the gun");
    words.rest("WHAT", "wounded (those who walk, or all if none does), a number of them, or coin");
  }

  static Action play(Campaign& game, Arguments& args) {
    check_on_road(game, args);
    const std::string typed = without_article(args.own.rest());
    if (args.own.typed("NAME")) {
      if (!typed.empty()) {
        refuse("Abandon one thing at a time.");
      }
      return abandon_named(game, unit_named(args, args.own, "the cart or gun to abandon"));
    }
    if (fold(typed) == name_of(Store::coin)) {
      if (game.stores[Store::coin] == 0) {
        forbid("You carry no coin.");
      }
      return scene_action(game, "abandon the coin", [](const Scene& scene) {
        scene.game.stores[Store::coin] = 0;
        scene.headline(Weight::slight, "The coin is abandoned");
        scene.fact("The coin is thrown in the snow.");
        tell_pace(scene);
      });
    }
    if (const std::optional<UnitId> burden = burden_meant(game, args.directory(), typed)) {
      return abandon_named(game, *burden);
    }
    std::vector<std::string> words;
    for (const std::string_view word : split(typed, ' ')) {
      words.push_back(fold(word));
    }
    const int count = wounded_in(game, join(words, " "));
    if (count > game.wounded || game.wounded == 0) {
      forbid("You have {} wounded to abandon.", game.wounded == 0 ? "no" : "only " + std::to_string(game.wounded));
    }
    return scene_action(game, formatted("abandon {} wounded", count), [count](const Scene& scene) {
      abandon_wounded(scene, count);
      tell_pace(scene);
    });
  }
};

Action load_carts(Campaign& game, Arguments& args) {
  check_on_road(game, args);
  args.own.has(wounded_word);
  if (room_in_carts(game) == 0) {
    forbid("You have no cart with room for wounded.");
  }
  return scene_action(game, "load the carts", [](const Scene& scene) {
    scene.game.carting = true;
    scene.dice.ruling("carts");
    scene.routine("Wounded riding: {}, with room for {}. Walking: {}.", carted(scene.game), room_in_carts(scene.game),
                  walking(scene.game));
    tell_pace(scene);
  });
}

/// Most of a side is loaded at any time, which is not worth a remark for each unit.
void drop_loaded(const Campaign& game, Words& words) {
  const bool any_named = words.typed("NAME");
  std::erase_if(words.all, [&](const Words::Typed& typed) {
    if (typed.name == nullptr || typed.outright || game.cart_of(*typed.name->unit)) {
      return false;
    }
    const std::optional<Activity>& action = game.units[*typed.name->unit].action;
    return action && action->loaded();
  });
  if (any_named && !words.typed("NAME")) {
    forbid("All of those are loaded already.");
  }
}

struct LoadVerb {
  static constexpr VerbInfo info = {
      .name = "load",
      .in_game = {"load units' weapons in a fight, or the wounded into the carts", "load g1\nload all\nload wounded"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("the units that load").add(wounded_word);
  }

  static Action play(Campaign& game, Arguments& args) {
    const std::vector<UnitId> named = units_named(args, args.own);
    const bool only_carts = std::ranges::all_of(named, [&](UnitId id) { return game.cart_of(id).has_value(); });
    const bool everyone = names_everyone(game, args.own);
    if ((everyone && !game.fight) ||
        (only_carts && (!named.empty() || !game.fight || args.own.typed(wounded_word.name)))) {
      return load_carts(game, args);
    }
    check_fight(game, args);
    drop_loaded(game, args.own);
    const auto objection = against_each(game, why_not_load);
    // The player does not mean to spend the enemy's chips.
    const auto is_enemy =
        against_each(game, [&](const Unit& unit) { return Hindrance{everyone && !unit.french() ? "is Russian" : ""}; });
    const std::vector<UnitId> ids = select(args, "the units that load", objection, is_enemy);
    return scene_action(game, heading_for_units("load", args, ids), [ids](const Scene& scene) {
      for (const UnitId id : ids) {
        load(scene, scene.game.units[id]);
        hand_over(scene.game, scene.game.units[id]);
      }
    });
  }
};

Action merge_named(Campaign& game, Arguments& args, const std::vector<UnitId>& ids) {
  if (ids.size() < 2 || game.cart_of(std::ranges::max(ids))) {
    refuse("Name the unit to fill and then those to take men from, or none to regroup them all.");
  }
  const Unit& into = game.units[ids[0]];
  for (const UnitId id : ids) {
    const Unit& unit = game.units[id];
    if (!unit.french() || unit.officer()) {
      forbid("{} cannot be regrouped: only the French rank and file can.", unit.name);
    }
    if (unit.kit != into.kit && !into.kit.is_gun()) {
      args.forbid_unless_forced("{} and {} are not armed alike, and the men would take the arms of the first.",
                                into.name, unit.name);
    }
  }
  return scene_action(game, with_words("regroup", args), [ids](const Scene& scene) {
    IdList<UnitId, Unit>& units = scene.game.units;
    int moved = 0;
    for (const UnitId id : std::span(ids).subspan(1)) {
      moved += merge(scene, units[ids[0]], units[id]);
    }
    if (moved == 0) {
      forbid("{} has no room for more men.", units[ids[0]].name);
    }
    tidy(scene);
  });
}

struct RegroupVerb {
  static constexpr VerbInfo info = {
      .name = "regroup",
      .in_game = {"merge weak units, man the gun and hand out spare muskets", "regroup\nregroup l1 l2"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("the unit to fill, then those to take men from; without any, all");
  }

  static Action play(Campaign& game, Arguments& args) {
    check_between_fights(game, args, "regroup");
    if (const std::vector<UnitId> ids = units_named(args, args.own); !ids.empty() && !names_everyone(game, args.own)) {
      return merge_named(game, args, ids);
    }
    return scene_action(game, "regroup", [](const Scene& scene) {
      regroup(scene);
      if (scene.told->empty()) {
        scene.routine("No two weak units are armed alike, so nothing changes.");
      }
    });
  }
};

}  // namespace

constexpr Verb abandon_verb = verb_of<AbandonVerb, Campaign>;
constexpr Verb load_verb = verb_of<LoadVerb, Campaign>;
constexpr Verb regroup_verb = verb_of<RegroupVerb, Campaign>;

}  // namespace volley::retreat
