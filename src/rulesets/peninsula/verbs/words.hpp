// From the names typed to the items meant.
#pragma once

#include <string_view>
#include <vector>

#include "rulesets/peninsula/game/state.hpp"
#include "volley/game/select.hpp"

namespace volley::peninsula {

/// The items named in a command, by kind and in the order typed.
class NamedItems {
 public:
  /// Refuses a name of any other kind.
  NamedItems(const Campaign& campaign, Arguments& args, std::initializer_list<Kind> kinds) {
    const IdList<UnitId, Label> labels = campaign.labels();
    for (const UnitId id : units_named(args, args.own)) {
      const Label label = labels[id];
      if (std::ranges::count(kinds, label.kind) == 0) {
        refuse("This verb does not take the name of the {} {}. Add --help to see what it takes.", name_of(label.kind),
               short_name(label));
      }
      numbers_[label.kind].push_back(label.number);
    }
  }

  [[nodiscard]] const std::vector<int>& numbers(Kind kind) const { return numbers_[kind]; }

  /// Null if none is named. Refuses several.
  template <class Items>
  auto* one_of(Items& items) const {
    constexpr Kind kind = Items::value_type::kind;
    if (numbers_[kind].size() > 1) {
      refuse("Name only one {}.", name_of(kind));
    }
    return numbers_[kind].empty() ? nullptr : &numbered(items, numbers_[kind][0]);
  }

  /// `what` completes "Name ...": "the table".
  template <class Items>
  auto& required(Items& items, std::string_view what) const {
    auto* item = one_of(items);
    if (item == nullptr) {
      refuse("Name {}. \"status\" lists the names.", what);
    }
    return *item;
  }

 private:
  EnumMap<Kind, std::vector<int>> numbers_;
};

/// For a verb that takes one table, and no other name.
inline Table& table_named(Campaign& campaign, Arguments& args, std::string_view what = "the table") {
  return NamedItems(campaign, args, {Kind::table}).required(campaign.tables, what);
}

/// For a verb that takes a general among its other words, and perhaps a table. Either may be null.
struct GeneralAndTable {
  const Command* general = nullptr;
  Table* table = nullptr;
};

/// Reads `cuesta`, `sala` or `romana at leon`, and refuses anything else as the name of no general.
GeneralAndTable read_general_and_table(Campaign& campaign, Arguments& args, const NamedItems& names);
/// The same for a verb with other words, which are `known`, so that a slip may be one of those.
GeneralAndTable read_general_and_table(Campaign& campaign, Arguments& args, const NamedItems& names,
                                       std::vector<std::string> known);

/// For a word that is no general's name either. `known` are the other words that it may have been meant for.
[[noreturn]] void refuse_unknown(const Campaign& campaign, std::string_view typed, std::vector<std::string> known);

/// For a verb that names no item, the one meant: the first due of those that are `wanted`. Null if there is none.
template <class Item, class Wanted>
Item* first_due(std::vector<Item>& items, const Wanted& wanted) {
  Item* first = nullptr;
  for (Item& item : items) {
    if (wanted(item) && (first == nullptr || item.due < first->due)) {
      first = &item;
    }
  }
  return first;
}

}  // namespace volley::peninsula
