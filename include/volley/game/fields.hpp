#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "volley/core/archive.hpp"
#include "volley/core/ids.hpp"
#include "volley/core/limits.hpp"
#include "volley/game/view.hpp"

namespace volley {

// A game declares each value of its state once. That one list saves and loads it, lists it in `status --json`, lets the
// umpire `set` it, reads it from a roster, and says who may see it:
//
//   f("figures", stand.figures).range(1, limits::figures).from_roster();
//   f("place", stand.place).secret(stand.place == Place::hidden);
//   f.derived("shaken", [&] { return unit.hits >= unit.stamina; });
//
// A key that has been saved by a released version keeps its meaning for good. A game that lacks a key keeps the
// default.
//
// The list is also made for a game that is not loaded yet. So declaring must not follow an id or work anything out: do
// that in the functions that are handed over, which are called only on a whole game.

class Fields;

/// One declared value, with its type put away in functions.
struct Field {
  /// What can be typed for it. An id is typed and listed as a name, and is checked when it is loaded.
  enum class Type { other, number, inches, flag, choice, text, unit, group, side };
  /// It may hold fields of its own: one set of them, one or none, or any number.
  enum class Shape { value, object, optional_object, list };

  /// In the saved game and JSON. With `-` for `_`, it is the key for `set` and rosters too.
  std::string key;
  std::string_view listed_key{};
  std::string_view set_key{};
  Type type = Type::other;
  Shape shape = Shape::value;
  /// It can be "none".
  bool optional = false;
  NameList choices{};
  /// See `Declared::saved_by`.
  NameList place_words{};
  std::int64_t least = 0;
  std::int64_t most = limits::table_number;

  bool saved = true;
  bool listed = true;
  bool settable = false;
  bool in_roster = false;
  bool secret = false;

  std::function<Tree()> get{};
  std::function<void(const Tree&)> load{};
  /// For `set` and rosters.
  std::function<void(const Tree&)> assign{};
  std::function<void()> if_missing{};

  /// For one that holds fields.
  std::function<std::size_t()> size{};
  std::function<void(std::size_t)> resize{};
  std::function<void(std::size_t, Fields&)> declare{};
};

/// What may be added to a declaration. `T` is the value's type.
template <class T>
class Declared {
 public:
  explicit Declared(Field& field) : field_(&field) {}

  /// The bounds for `set` and rosters, if not 0 to 10,000.
  Declared& range(std::int64_t least, std::int64_t most) {
    field_->least = least;
    field_->most = most;
    return *this;
  }
  /// For a choice or a text, the only ones that `set` and rosters take.
  Declared& among(NameList choices) {
    field_->type = Field::Type::choice;
    field_->choices = choices;
    return *this;
  }
  /// A roster may give it, `if_so`. Otherwise the roster's key is unknown.
  Declared& from_roster(bool if_so = true) {
    field_->in_roster = if_so;
    return *this;
  }
  /// `set` cannot change it, `if_so`.
  Declared& fixed(bool if_so = true) {
    field_->settable = field_->settable && !if_so;
    return *this;
  }
  Declared& unlisted() {
    field_->listed = false;
    return *this;
  }
  /// Only saved.
  Declared& internal() { return fixed().unlisted(); }
  /// The players' view leaves it out, and so does their log of a `set` on it.
  Declared& secret(bool if_so = true) {
    field_->secret = if_so;
    return *this;
  }
  Declared& listed_as(std::string_view key) {
    field_->listed_key = key;
    return *this;
  }
  Declared& set_as(std::string_view key) {
    field_->set_key = key;
    return *this;
  }
  /// The saved game has a word for each place: an id is saved as its word, and a list as an object with these keys.
  Declared& saved_by(NameList place_words) {
    field_->place_words = place_words;
    return *this;
  }
  /// `assign(value)` takes the place of plain assignment, for `set` and rosters. It may refuse the value.
  template <class Assign>
  Declared& on_set(Assign assign) {
    field_->settable = true;
    field_->assign = [assign = std::move(assign)](const Tree& tree) {
      T value{};
      Archive::load(tree, value);
      assign(std::move(value));
    };
    return *this;
  }
  /// For an older game that lacks the key, and for which the default would be wrong. It is called once the other
  /// fields of this list are loaded.
  Declared& if_missing(std::function<void()> supply) {
    field_->if_missing = std::move(supply);
    return *this;
  }

 private:
  Field* field_;
};

/// A struct that declares its own members, with `void fields(Fields& f)`.
template <class T>
concept HasFields = requires(T& value, Fields& fields) { value.fields(fields); };

class Fields {
 public:
  explicit Fields(const View& view = {}) : view_(view) { all_.reserve(48); }

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const std::vector<Field>& all() const { return all_; }

  /// A value that is saved and listed, and that can be `set` if it is a number, flag, choice, text or id.
  template <class T>
  Declared<T> operator()(std::string_view key, T& value) {
    Field& field = add<T>(key);
    field.settable = field.type != Field::Type::other && !is_list<T>;
    field.get = [&value] { return Archive::save(value); };
    field.load = field.assign = [&value](const Tree& tree) { Archive::load(tree, value); };
    return Declared<T>(field);
  }
  template <HasFields T>
  Declared<T> operator()(std::string_view key, T& value) {
    return Declared<T>(nest(key, Field::Shape::object, [&value](std::size_t, Fields& inner) { value.fields(inner); }));
  }
  template <HasFields T>
  Declared<T> operator()(std::string_view key, std::optional<T>& value) {
    return optional_object(key, value, [&value](Fields& inner) { value->fields(inner); });
  }
  template <HasFields T>
  Declared<T> operator()(std::string_view key, std::vector<T>& values) {
    return list(key, values, [](T& value, Fields& inner) { value.fields(inner); });
  }

  /// A value that is worked out from others. It is listed but not saved, and can be `set` if it has an `on_set`.
  template <class Get>
  auto derived(std::string_view key, Get get) {
    using T = std::decay_t<std::invoke_result_t<Get>>;
    Field& field = add<T>(key);
    field.saved = false;
    field.get = [get = std::move(get)] {
      T value = get();
      return Archive::save(value);
    };
    return Declared<T>(field);
  }

  /// The fields of `declare(inner)`, as an object. `set` takes their keys as if they stood here.
  Declared<Tree> object(std::string_view key, std::function<void(Fields&)> declare) {
    return Declared<Tree>(nest(key, Field::Shape::object,
                               [declare = std::move(declare)](std::size_t, Fields& inner) { declare(inner); }));
  }
  /// The same, or null if there is no value.
  template <class T, class Declare>
  Declared<T> optional_object(std::string_view key, std::optional<T>& value, Declare declare) {
    Field& field = nest(key, Field::Shape::optional_object, [declare](std::size_t, Fields& inner) { declare(inner); });
    field.size = [&value] { return value ? 1 : 0; };
    field.resize = [&value](std::size_t size) { value = size > 0 ? std::optional(T{}) : std::nullopt; };
    return Declared<T>(field);
  }
  /// A list, each item having the fields of `declare(item, inner)`.
  template <class T, class Declare>
  Declared<T> list(std::string_view key, std::vector<T>& items, Declare declare) {
    return Declared<T>(
        nest_list(key, items, [&items, declare](std::size_t place, Fields& inner) { declare(items[place], inner); }));
  }
  /// The same with `declare(id, inner)`.
  template <class Id, class T, class Declare>
  Declared<T> list(std::string_view key, IdList<Id, T>& items, Declare declare) {
    return Declared<T>(nest_list(
        key, items.all, [declare](std::size_t place, Fields& inner) { declare(static_cast<Id>(place), inner); }));
  }
  /// A list that is only listed, of things that are saved elsewhere: `declare(item, inner)` for each that `get()`
  /// gives.
  template <class Get, class Declare>
  Declared<Tree> derived_list(std::string_view key, Get get, Declare declare) {
    const auto items = std::make_shared<std::invoke_result_t<Get>>();
    Field& field = nest(key, Field::Shape::list,
                        [items, declare](std::size_t place, Fields& inner) { declare((*items)[place], inner); });
    field.saved = false;
    field.size = [items, get] { return (*items = get()).size(); };
    return Declared<Tree>(field);
  }

  /// Makes a secret of all these fields: the players' view has no such item in its list. That of the `knower`, a
  /// side or commander, has.
  void all_secret(bool if_so, std::string knower = {}) { all_secret_ = {if_so, std::move(knower)}; }
  /// Keeps a `set` on any of these fields out of the players' log, though their view lists the values.
  /// For a group's fields, that holds of a `set` on its units through it too.
  void set_in_secret(bool if_so, std::string knower = {}) { set_in_secret_ = {if_so, std::move(knower)}; }
  [[nodiscard]] bool is_in_view() const { return !all_secret_.kept || view_.sees(all_secret_.knower); }
  [[nodiscard]] bool is_set_in_secret() const { return all_secret_.kept || set_in_secret_.kept; }
  /// Whose log has a secret `set` after all. Empty for nobody's.
  [[nodiscard]] const std::string& knower_of_set() const {
    return set_in_secret_.kept ? set_in_secret_.knower : all_secret_.knower;
  }

 private:
  struct Secret {
    bool kept = false;
    std::string knower{};
  };

  template <class T>
  static constexpr bool is_list = requires(T value) { value.emplace_back(); };

  template <class T>
  static void describe(Field& field) {
    if constexpr (std::is_same_v<T, bool>) {
      field.type = Field::Type::flag;
    } else if constexpr (std::is_integral_v<T>) {
      field.type = Field::Type::number;
    } else if constexpr (std::is_same_v<T, double>) {
      field.type = Field::Type::inches;
    } else if constexpr (std::is_same_v<T, std::string>) {
      field.type = Field::Type::text;
    } else if constexpr (std::is_same_v<T, UnitId>) {
      field.type = Field::Type::unit;
    } else if constexpr (std::is_same_v<T, GroupId>) {
      field.type = Field::Type::group;
    } else if constexpr (std::is_same_v<T, SideId>) {
      field.type = Field::Type::side;
    } else if constexpr (Named<T>) {
      field.type = Field::Type::choice;
      field.choices = names_of<T>;
    } else if constexpr (requires(T value) { value.has_value(); }) {
      field.optional = true;
      describe<typename T::value_type>(field);
    } else if constexpr (is_list<T>) {
      describe<typename T::value_type>(field);
    }
  }

  template <class T>
  Field& add(std::string_view key) {
    Field& field = add(key);
    describe<T>(field);
    return field;
  }
  template <class T>
  Field& nest_list(std::string_view key, std::vector<T>& items, std::function<void(std::size_t, Fields&)> declare) {
    Field& field = nest(key, Field::Shape::list, std::move(declare));
    field.size = [&items] { return items.size(); };
    field.resize = [&items](std::size_t size) { items.resize(size); };
    return field;
  }
  Field& add(std::string_view key);
  Field& nest(std::string_view key, Field::Shape shape, std::function<void(std::size_t, Fields&)> declare);

  View view_;
  std::vector<Field> all_;
  Secret all_secret_;
  Secret set_in_secret_;
};

/// Who may know of a change that touches several things. It is a secret if any of them is, and a side or commander
/// knows of it only if all those secrets are his.
class Secrecy {
 public:
  void add(const std::string& knower) { knower_ = !knower_ || knower_ == knower ? knower : ""; }
  void add(const Fields& changed) {
    if (changed.is_set_in_secret()) {
      add(changed.knower_of_set());
    }
  }
  [[nodiscard]] bool is_secret() const { return knower_.has_value(); }
  [[nodiscard]] std::vector<std::string> knowers() const {
    return knower_ && !knower_->empty() ? std::vector{*knower_} : std::vector<std::string>();
  }

 private:
  std::optional<std::string> knower_;
};

}  // namespace volley
