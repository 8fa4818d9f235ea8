#include <algorithm>

#include "rulesets/retreat/actions.hpp"
#include "rulesets/retreat/column.hpp"
#include "rulesets/retreat/game_verbs.hpp"
#include "rulesets/retreat/march.hpp"
#include "rulesets/retreat/retreat.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

constexpr Tag wounded_word = {"wounded", "put the wounded in the carts, now and whenever there is room"};

void tell_pace(const Scene& scene) {
  const std::string pace = pace_of(scene.book.get<MarchTables>(), scene.game).text();
  scene.routine("Pace: {}.", pace.empty() ? "unhindered" : pace);
}

std::string what_can_go(const Campaign& game) {
  std::vector<std::string> things = {"wounded", "a number of wounded"};
  if (game.stores[Store::coin] > 0) {
    things.emplace_back(name_of(Store::coin));
  }
  for (const Cart& cart : game.carts) {
    things.push_back(cart.name);
  }
  if (const std::optional<int> gun = gun_of(game)) {
    things.push_back(game.units[*gun].name);
  }
  return listed(things, "or");
}

Action abandon_named(Retreat& retreat, int id) {
  Campaign& game = retreat.game;
  if (id >= first_cart) {
    return retreat.command("abandon " + game.carts[id - first_cart].name, [id](const Scene& scene) {
      scene.game.carts.erase(scene.game.carts.begin() + (id - first_cart));
      scene.fact("The cart is left behind. Wounded walking: {}.", walking(scene.game));
      tell_pace(scene);
    });
  }
  if (!game.units[id].kit.is_gun() || !game.units[id].french()) {
    refuse("{} is not yours to abandon. You can abandon {}.", game.units[id].name, what_can_go(game));
  }
  return retreat.command("abandon the gun", [id](const Scene& scene) {
    abandon_gun(scene, id);
    tell_pace(scene);
  });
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

Action play_abandon(Retreat& retreat, Arguments& args) {
  retreat.check_on_road(args);
  const Campaign& game = retreat.game;
  const std::string typed = args.own.rest();
  if (args.own.typed("NAME")) {
    if (!typed.empty()) {
      refuse("Abandon one thing at a time.");
    }
    return abandon_named(retreat, args.own.unit("the cart or gun to abandon"));
  }
  if (fold(typed) == name_of(Store::coin)) {
    if (game.stores[Store::coin] == 0) {
      forbid("You carry no coin.");
    }
    return retreat.command("abandon the coin", [](const Scene& scene) {
      scene.game.stores[Store::coin] = 0;
      scene.fact("The coin is thrown in the snow.");
      tell_pace(scene);
    });
  }
  std::vector<std::string> words;
  for (const std::string_view word : split(typed, ' ')) {
    words.push_back(fold(word));
  }
  const int count = wounded_in(game, join(words, " "));
  if (count > game.wounded || game.wounded == 0) {
    forbid("You have {} wounded to abandon.", game.wounded == 0 ? "no" : "only " + std::to_string(game.wounded));
  }
  return retreat.command(formatted("abandon {} wounded", count), [count](const Scene& scene) {
    abandon_wounded(scene, count);
    tell_pace(scene);
  });
}

Action load_carts(Retreat& retreat, Arguments& args) {
  retreat.check_on_road(args);
  args.own.has(wounded_word);
  if (room_in_carts(retreat.game) == 0) {
    forbid("You have no cart with room for wounded.");
  }
  return retreat.command("load the carts", [](const Scene& scene) {
    scene.game.carting = true;
    scene.dice.ruling("carts");
    scene.routine("Wounded riding: {}, with room for {}. Walking: {}.", carted(scene.game), room_in_carts(scene.game),
                  walking(scene.game));
    tell_pace(scene);
  });
}

Action play_load(Retreat& retreat, Arguments& args) {
  const std::vector<int> ids = args.own.units();
  const bool carts = ids.empty() ? !retreat.game.fight || args.own.typed(wounded_word.name)
                                 : std::ranges::all_of(ids, [](int id) { return id >= first_cart; });
  if (carts) {
    return load_carts(retreat, args);
  }
  check_fight(retreat, args);
  if (ids.empty()) {
    refuse("Name the units that load. \"status\" lists the names.");
  }
  for (const int id : ids) {
    const Unit& unit = fighting_unit(retreat, id);
    check_may(args, unit, unit.kit.weapon == Firearm::none ? Hindrance{"has nothing to load"} : why_not_load(unit));
    if (unit.action->loading == 0 && unit.action->spares_fired == 0) {
      args.forbid_unless_forced("{} is loaded already.", unit.name);
    }
  }
  return retreat.command(with_words("load", args), [ids](const Scene& scene) {
    for (const int id : ids) {
      load(scene, scene.game.units[id]);
    }
  });
}

Action merge_named(Retreat& retreat, Arguments& args, const std::vector<int>& ids) {
  if (ids.size() < 2 || std::ranges::max(ids) >= first_cart) {
    refuse("Name the unit to fill and then those to take men from, or none to regroup them all.");
  }
  const Unit& into = retreat.game.units[ids[0]];
  for (const int id : ids) {
    const Unit& unit = retreat.game.units[id];
    if (!unit.french() || unit.officer()) {
      forbid("{} cannot be regrouped: only the French rank and file can.", unit.name);
    }
    if (unit.kit != into.kit && !into.kit.is_gun()) {
      args.forbid_unless_forced("{} and {} are not armed alike, and the men would take the arms of the first.",
                                into.name, unit.name);
    }
  }
  return retreat.command(with_words("regroup", args), [ids](const Scene& scene) {
    std::vector<Unit>& units = scene.game.units;
    int moved = 0;
    for (const int id : std::span(ids).subspan(1)) {
      moved += merge(scene, units[ids[0]], units[id]);
    }
    if (moved == 0) {
      forbid("{} has no room for more men.", units[ids[0]].name);
    }
    tidy(scene);
  });
}

Action play_regroup(Retreat& retreat, Arguments& args) {
  retreat.check_playing(args);
  if (retreat.game.fight) {
    forbid(R"(Units regroup on the march. Close the fight with "end", or let "auto" play it.)");
  }
  if (const std::vector<int> ids = args.own.units(); !ids.empty()) {
    return merge_named(retreat, args, ids);
  }
  return retreat.command("regroup", [](const Scene& scene) {
    regroup(scene);
    if (scene.story->empty()) {
      scene.routine("No two weak units are armed alike, so nothing changes.");
    }
  });
}

}  // namespace

constexpr Verb abandon_verb = {
    .name = "abandon",
    .about = "leave wounded, the coin, a cart or the gun behind",
    .examples = "abandon wounded\nabandon 3 wounded\nabandon gun",
    .words =
        [](const Rulebook& /*book*/, Vocabulary& words) {
          words.unit("a cart or the gun");
          words.rest("WHAT", "wounded (those who walk, or all if none does), a number of them, or coin");
        },
    .play = on<Retreat, play_abandon>};

constexpr Verb load_verb = {
    .name = "load",
    .about = "load units' weapons in a fight, or the wounded into the carts",
    .examples = "load g1\nload wounded",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the units that load").add(wounded_word); },
    .play = on<Retreat, play_load>};

constexpr Verb regroup_verb = {
    .name = "regroup",
    .about = "merge weak units, man the gun and hand out spare muskets",
    .examples = "regroup\nregroup l1 l2",
    .words = [](const Rulebook& /*book*/,
                Vocabulary& words) { words.unit("the unit to fill, then those to take men from; without any, all"); },
    .play = on<Retreat, play_regroup>};

}  // namespace volley::retreat
