// The verbs of a saved game, and what they share.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rulesets/peninsula/telling.hpp"
#include "rulesets/peninsula/verbs.hpp"

namespace volley::peninsula {

extern const Verb clock_verb, due_verb, next_verb;
extern const Verb tracked_dispatch_verb, deliver_verb, dispatches_verb;
extern const Verb hide_verb, tracked_ambush_verb, recall_verb;
extern const Verb occupy_verb, vacate_verb, send_verb, token_verb;
extern const Verb mountains_verb, return_verb;
extern const Verb sail_verb, land_verb, divert_verb;
extern const Verb lost_verb, fall_verb, end_verb;

/// Brings the clock up to the moment of the command before the question is resolved.
Action on_the_clock(Action question, Campaign& campaign, std::int64_t now);
void object_if_over(const Campaign& campaign, Arguments& args);

/// A verb that may be used after the end, too.
template <Action (*Play)(Campaign&, Arguments&)>
Action any_time(Game& game, Arguments& args) {
  auto& campaign = static_cast<Campaign&>(game);
  return on_the_clock(Play(campaign, args), campaign, args.now);
}

template <Action (*Play)(Campaign&, Arguments&)>
Action in_play(Game& game, Arguments& args) {
  object_if_over(static_cast<Campaign&>(game), args);
  return any_time<Play>(game, args);
}

/// A verb of which the players' log shows nothing. Most are, since no player sees beyond his own table.
template <Action (*Play)(Campaign&, Arguments&)>
Action in_secret(Game& game, Arguments& args) {
  return secret(in_play<Play>(game, args));
}

/// The numbers of the things named in a command, by kind and in the order typed.
class Names {
 public:
  /// Refuses a name of any other kind.
  Names(Arguments& args, std::initializer_list<Kind> kinds);

  [[nodiscard]] const std::vector<int>& all(Kind kind) const { return numbers_[kind]; }

  /// Null if none is named. Refuses several.
  template <class Item>
  Item* one_of(std::vector<Item>& items) const {
    const std::vector<int>& numbers = numbers_[Item::kind];
    if (numbers.size() > 1) {
      refuse("Name only one {}.", name_of(Item::kind));
    }
    return numbers.empty() ? nullptr : &numbered(items, numbers[0]);
  }

  /// `role` completes "Name ...": "the table".
  template <class Item>
  Item& required(std::vector<Item>& items, std::string_view role) const {
    Item* item = one_of(items);
    if (item == nullptr) {
      refuse("Name {}. \"status\" lists the names.", role);
    }
    return *item;
  }

 private:
  EnumMap<Kind, std::vector<int>> numbers_;
};

/// Objects to taking more guerrillas from a table than are free to go.
void object_unless_free(const Table& table, int guerrillas, Arguments& args);
/// Takes stands away, the stalled ones last. A forced command may take more than there are.
void take_guerrillas(Table& table, int stands);
/// The same, the stalled ones first: they are the ones in reach of the French.
void take_exposed_guerrillas(Table& table, int stands);
/// Refuses to pass the limit on stands in one place.
void add_stands(int& stands, int more);

/// Objects to dealing with something before its time.
void object_if_early(std::string_view name, Minute due, const Campaign& campaign, Arguments& args);

}  // namespace volley::peninsula
