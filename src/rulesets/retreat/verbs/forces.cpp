// Reordering, splitting and renaming units. Their small words are free text, so that a roster may still use them as
// names.

#include "rulesets/retreat/game/forces.hpp"

#include <algorithm>

#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"
#include "volley/game/status.hpp"

namespace volley::retreat {
namespace {

using TypedWords = std::span<const std::string>;

constexpr Text short_word = {"short", "its short name: short=v1"};

Vocabulary only_units() {
  Vocabulary words(Use::in_game);
  words.unit("the units");
  return words;
}

std::vector<UnitId> units_in(TypedWords typed, const Arguments& args) {
  const Vocabulary words = only_units();
  Arguments part(words, typed, args, args.directory());
  return units_named(part, part.own);
}

UnitId unit_in(TypedWords typed, const Arguments& args, std::string_view what) {
  const Vocabulary words = only_units();
  Arguments part(words, typed, args, args.directory());
  return unit_named(part, part.own, what);
}

/// The place of the word that says where units march, or else the number of words. The first word is always a name.
std::size_t start_of_where(TypedWords typed) {
  static constexpr auto wanted = named("first", "last", "before", "after", "behind");
  for (std::size_t place = 1; place < typed.size(); ++place) {
    if (std::ranges::count(wanted, fold(typed[place])) > 0) {
      return place;
    }
  }
  return typed.size();
}

std::string checked_name(const Arguments& args, std::string_view typed) {
  std::string name = new_name(args, typed);
  refuse_if_reserved(name);
  return name;
}

std::string with_short_name(const NamedTroops& names) {
  return names.short_name.empty() ? names.name : formatted("{} ({})", names.name, names.short_name);
}

struct ReorderVerb {
  static constexpr VerbInfo info = {
      .name = "reorder",
      .in_game = {"change the order of march", "reorder g1 g2 first\nreorder line last\nreorder gun before l1"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.assignments("UNITS [WHERE]", "in their new order; then first (the default), last, before UNIT or after UNIT");
  }

  /// `where` starts with its small word.
  static int place_meant(const Campaign& game, TypedWords where, const Arguments& args) {
    const std::string word = where.empty() ? "first" : fold(where[0]);
    if (word == "first" || word == "last") {
      if (where.size() > 1) {
        refuse("Name the units that move before \"{}\", and nothing after it.", word);
      }
      return word == "first" ? 0 : game.units.size();
    }
    const std::vector<UnitId> others = units_in(where.subspan(1), args);
    if (others.empty()) {
      refuse("Name the unit that they march {}.", word);
    }
    refuse_cart(game, std::ranges::max(others));
    return word == "before" ? index_of(std::ranges::min(others)) : index_of(std::ranges::max(others)) + 1;
  }

  static Action play(Campaign& game, Arguments& args) {
    check_between_fights(game, args, "change places");
    const std::vector<std::string> typed = args.own.rest_words();
    const std::size_t where = start_of_where(typed);
    const std::vector<UnitId> moved = units_in(TypedWords(typed).first(where), args);
    if (moved.empty()) {
      refuse(R"(Name the units that change places, as in "reorder UNIT last". "status" lists them in order.)");
    }
    refuse_cart(game, std::ranges::max(moved));
    const int place = place_meant(game, TypedWords(typed).subspan(where), args);
    return scene_action(game, "order of march", [moved, place](const Scene& scene) {
      constexpr std::size_t most_told = 40;
      reorder(scene.game, moved, place);
      std::vector<std::string> order;
      for (const Unit& unit : scene.game.units) {
        order.push_back(unit.handle());
      }
      scene.routine("From the front: {}.", listed_briefly(order, most_told));
    });
  }
};

struct SplitVerb {
  static constexpr VerbInfo info = {
      .name = "split",
      .in_game = {"make a new unit of some of another's men", "split l4\nsplit l4 2\nsplit l4 2 Picket short=pk"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.assignments("UNIT [MEN] [NAME]",
                      "the men who leave it, or else half; and their name, or else the next number");
    words.add(short_word);
  }

  static NamedTroops names_of_part(const Unit& whole, TypedWords typed, Arguments& args) {
    ShortNames free(args.directory());
    NamedTroops names = {typed.empty() ? new_name(args, free.next_after(whole.name, "-"))
                                       : checked_name(args, join(typed, " "))};
    free.reserve(names.name);
    if (const std::optional<std::string> given = args.own.text(short_word)) {
      names.short_name = checked_name(args, *given);
    } else if (!whole.short_name.empty()) {
      names.short_name = free.next_after(whole.short_name, "");
    }
    return names;
  }

  static Action play(Campaign& game, Arguments& args) {
    check_between_fights(game, args, "split");
    const std::vector<std::string> all = args.own.rest_words();
    const UnitId id = unit_in(TypedWords(all).first(all.empty() ? 0 : 1), args, "the unit to split");
    refuse_cart(game, id);
    const Unit& whole = game.units[id];
    const int size = whole.body.men.size();
    if (whole.kit.is_gun()) {
      forbid("{} is a gun, and its crew stay with it.", whole.name);
    }
    if (size < 2) {
      forbid("{} is one man, and cannot be split.", whole.name);
    }
    if (game.units.all.size() + game.carts.size() >= limits::units) {
      refuse("That would pass the limit of {} units in a game.", limits::units);
    }
    const TypedWords more = TypedWords(all).subspan(1);
    const std::optional<std::int64_t> typed_men = more.empty() ? std::nullopt : whole_number(more[0]);
    const std::int64_t men = typed_men.value_or(size / 2);
    if (men < 1 || men >= size) {
      forbid("{} has {} men, so from 1 to {} can leave it.", whole.name, size, size - 1);
    }
    const NamedTroops names = names_of_part(whole, more.subspan(typed_men ? 1 : 0), args);
    return scene_action(game, "split " + whole.name, [id, men, names](const Scene& scene) {
      split_off(scene.game, id, static_cast<int>(men), names);
      const Unit& rest = scene.game.units[id];
      scene.decisive("{} takes {} from {}, which keeps {}.", with_short_name(names), counted(men, "man", "men"),
                     rest.name, rest.body.men.size());
    });
  }
};

struct RenameVerb {
  static constexpr VerbInfo info = {
      .name = "rename",
      .in_game = {"give a unit or a cart another name", "rename l4 Voltigeurs\nrename co to Marshal Ney short=ney"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.assignments("UNIT [to] NAME", "the unit, and its new name").add(short_word);
  }

  static Action play(Campaign& game, Arguments& args) {
    check_playing(game, args);
    const std::vector<std::string> all = args.own.rest_words();
    const TypedWords typed = all;
    const UnitId id = unit_in(typed.first(typed.empty() ? 0 : 1), args, "the unit to rename");
    const bool has_small_word = typed.size() > 1 && (fold(typed[1]) == "to" || fold(typed[1]) == "as");
    const std::string name = join(typed.subspan(has_small_word ? 2 : 1), " ");
    const std::optional<std::string> short_name = args.own.text(short_word);
    const Name& old = args.directory()[id];
    if (name.empty() && !short_name) {
      refuse("The new name is missing. Type it after {}.", old.handle());
    }
    if (short_name && game.cart_of(id)) {
      refuse("{} is a cart, and has no short name. Leave out short=.", old.full);
    }
    const NamedTroops names = {name.empty() ? old.full : checked_name(args, name),
                               short_name ? checked_name(args, *short_name) : old.short_name};
    return scene_action(game, "rename " + old.full, [id, names, was = old.full](const Scene& scene) {
      rename_unit(scene.game, id, names);
      scene.decisive("{} is now {}.", was, with_short_name(names));
    });
  }
};

}  // namespace

constexpr Verb reorder_verb = verb_of<ReorderVerb, Campaign>;
constexpr Verb split_verb = verb_of<SplitVerb, Campaign>;
constexpr Verb rename_verb = verb_of<RenameVerb, Campaign>;

}  // namespace volley::retreat
