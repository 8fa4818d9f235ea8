#include "volley/game/state.hpp"

#include <algorithm>
#include <stdexcept>

#include "volley/core/format.hpp"
#include "volley/game/due.hpp"
#include "volley/game/field_text.hpp"
#include "volley/game/status.hpp"

namespace volley {
namespace {

using Shape = Field::Shape;

Fields inner_fields(const Field& field, std::size_t place, const View& view = {}) {
  Fields inner(view);
  field.declare(place, inner);
  return inner;
}

/// A field that holds others, given its items.
Tree shaped(const Field& field, std::vector<Tree> items) {
  if (field.shape == Shape::list) {
    return {.kind = Tree::Kind::list, .items = std::move(items)};
  }
  return items.empty() ? Tree() : std::move(items[0]);
}

/// An id or a list, as it is saved where each place has a word.
Tree with_place_words(Tree value, NameList words) {
  if (value.kind == Tree::Kind::number) {
    return {.kind = Tree::Kind::text, .text = std::string(words[value.number])};
  }
  if (value.kind == Tree::Kind::list) {
    value.kind = Tree::Kind::object;
    for (std::size_t place = 0; place < value.items.size(); ++place) {
      value.items[place].key = words[place];
    }
  }
  return value;
}

Tree without_place_words(const Tree& saved, NameList words) {
  if (saved.kind == Tree::Kind::null) {
    return saved;
  }
  if (saved.kind == Tree::Kind::object) {
    Tree list = {.kind = Tree::Kind::list, .key = saved.key};
    for (const std::string_view word : words) {
      list.items.push_back(saved.at(word));
    }
    return list;
  }
  const auto word = std::ranges::find(words, saved.text);
  if (word == words.end()) {
    throw std::invalid_argument(formatted("\"{}\" has an unknown value", saved.key));
  }
  return {.kind = Tree::Kind::number, .key = saved.key, .number = word - words.begin()};
}

Tree saved_tree(const Fields& fields) {
  Tree tree = {.kind = Tree::Kind::object};
  tree.items.reserve(fields.all().size());
  for (const Field& field : fields.all()) {
    if (!field.saved) {
      continue;
    }
    if (field.shape == Shape::value) {
      tree.items.push_back(field.get());
    } else {
      std::vector<Tree> items(field.size());
      for (std::size_t place = 0; place < items.size(); ++place) {
        items[place] = saved_tree(inner_fields(field, place));
      }
      tree.items.push_back(shaped(field, std::move(items)));
    }
    if (!field.place_words.empty()) {
      tree.items.back() = with_place_words(std::move(tree.items.back()), field.place_words);
    }
    tree.items.back().key = field.key;
  }
  return tree;
}

/// Loads fields, and keeps the greatest id of each type. Only when all is loaded can those be checked.
class Loader {
 public:
  void load(const Tree& tree, const Fields& fields) {
    expect(tree, Tree::Kind::object);
    std::vector<const Field*> missing;
    for (const Field& field : fields.all()) {
      const Tree* found = field.saved ? tree.find(field.key) : nullptr;
      if (found != nullptr && !field.place_words.empty()) {
        load(without_place_words(*found, field.place_words), field);
      } else if (found != nullptr) {
        load(*found, field);
      } else if (field.if_missing) {
        missing.push_back(&field);
      }
    }
    for (const Field* field : missing) {
      field->if_missing();
    }
  }

  void check_ids(const Directory& names) const {
    if (units_ > names.units().size() || groups_ > names.groups().size() || sides_ > names.sides.size()) {
      refuse_id();
    }
  }

 private:
  void load(const Tree& tree, const Field& field) {
    if (field.shape == Shape::value) {
      field.load(tree);
      note_ids(tree, field.type);
    } else if (field.shape == Shape::list) {
      expect(tree, Tree::Kind::list);
      field.resize(tree.items.size());
      for (std::size_t place = 0; place < tree.items.size(); ++place) {
        load(tree.items[place], inner_fields(field, place));
      }
    } else if (field.shape == Shape::optional_object && tree.kind == Tree::Kind::null) {
      field.resize(0);
    } else {
      field.resize(1);
      load(tree, inner_fields(field, 0));
    }
  }

  void note_ids(const Tree& tree, Field::Type type) {
    if (type == Field::Type::unit) {
      note_ids(tree, units_);
    } else if (type == Field::Type::group) {
      note_ids(tree, groups_);
    } else if (type == Field::Type::side) {
      note_ids(tree, sides_);
    }
  }

  static void note_ids(const Tree& tree, std::int64_t& needed) {
    if (tree.kind == Tree::Kind::number) {
      if (tree.number < 0 || tree.number > limits::repeats) {
        refuse_id();
      }
      needed = std::max(needed, tree.number + 1);
    }
    for (const Tree& item : tree.items) {
      note_ids(item, needed);
    }
  }

  static void expect(const Tree& tree, Tree::Kind kind) {
    if (tree.kind != kind) {
      throw std::invalid_argument(formatted("\"{}\" has the wrong type", tree.key));
    }
  }

  [[noreturn]] static void refuse_id() { throw std::out_of_range("a side, group or unit that is not in the game"); }

  /// How many of each the game must have.
  std::int64_t units_ = 0;
  std::int64_t groups_ = 0;
  std::int64_t sides_ = 0;
};

Tree listed_tree(const Fields& fields, const Directory& names) {
  const View& view = fields.view();
  Tree tree = {.kind = Tree::Kind::object};
  for (const Field& field : fields.all()) {
    if (!field.listed || (field.secret && view.players)) {
      continue;
    }
    if (field.shape == Shape::value) {
      tree.items.push_back(with_names(field.get(), field.type, names));
    } else {
      std::vector<Tree> items;
      for (std::size_t place = 0, size = field.size(); place < size; ++place) {
        if (const Fields inner = inner_fields(field, place, view); inner.is_in_view()) {
          items.push_back(listed_tree(inner, names));
        }
      }
      tree.items.push_back(shaped(field, std::move(items)));
    }
    tree.items.back().key = field.listed_key.empty() ? field.key : field.listed_key;
  }
  return tree;
}

Fields fields_of(Game& game, const View& view = {}) {
  Fields fields(view);
  game.fields(fields);
  fields("sightings", game.sightings).internal();
  fields("closing", game.closing).internal();
  fields("masthead", game.masthead).internal();
  fields("distance_line", game.distance_line).internal();
  fields("removed_units", game.removed).internal();
  fields("solo", game.handover).fixed();
  return fields;
}

using Renumbering = FunctionRef<std::optional<UnitId>(UnitId)>;

void renumber(Tree& ids, Renumbering renumbered) {
  if (ids.kind == Tree::Kind::number) {
    const std::optional<UnitId> id = renumbered(UnitId{static_cast<int>(ids.number)});
    ids = id ? Tree{.kind = Tree::Kind::number, .number = index_of(*id)} : Tree();
  }
  for (Tree& item : ids.items) {
    renumber(item, renumbered);
  }
  std::erase_if(ids.items, [](const Tree& item) { return item.kind == Tree::Kind::null; });
}

void renumber(const Fields& fields, Renumbering renumbered) {
  for (const Field& field : fields.all()) {
    if (field.saved && field.type == Field::Type::unit) {
      Tree ids = field.get();
      renumber(ids, renumbered);
      field.load(ids);
    } else if (field.saved && field.shape != Shape::value) {
      for (std::size_t place = 0; place < field.size(); ++place) {
        renumber(inner_fields(field, place), renumbered);
      }
    }
  }
}

}  // namespace

Tree save_state(Game& game) { return saved_tree(fields_of(game)); }

void load_state(const Tree& saved, Game& game) {
  Loader loader;
  loader.load(saved, fields_of(game));
  const Directory names = game.directory();
  loader.check_ids(names);
  if (game.distance_line.is_drawn() && game.distance_line.size() != names.units().size()) {
    throw std::out_of_range("a line of distances for other units");
  }
  game.after_load();
}

void renumber_units(Game& game, Renumbering renumbered) { renumber(fields_of(game), renumbered); }

void renumber_without(Game& game, UnitId erased) {
  renumber_units(game, [erased](UnitId id) -> std::optional<UnitId> {
    if (id == erased) {
      return std::nullopt;
    }
    return id > erased ? UnitId{index_of(id) - 1} : id;
  });
}

Tree listed_state(const Game& game, const View& view) {
  const std::unique_ptr<Game> copy = game.copy();
  Tree tree = listed_tree(fields_of(*copy, view), game.directory());
  // Some rule sets have a key of their own for this, which the players' closing must not leave untrue.
  if (const auto over = std::ranges::find(tree.items, "over", &Tree::key); game.closing && over != tree.items.end()) {
    over->number = 1;
  }
  const Overview overview = overview_of(game);
  Archive::put(tree, "outcome", overview.outcome);
  Archive::put(tree, "winner", overview.winner);
  std::vector<Tree> commands;
  for (const Due& due : due_in_order(game, view)) {
    Archive::put(commands.emplace_back(), "command", due.command);
    Archive::put(commands.back(), "compulsory", due.compulsory);
  }
  Archive::put(tree, "due", std::move(commands));
  return tree;
}

}  // namespace volley
