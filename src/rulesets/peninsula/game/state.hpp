// A campaign, as the umpire's desk holds it. `fields.cpp` lists what is saved.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/peninsula/game/items.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/game.hpp"

namespace volley::peninsula {

class Campaign final : public GameOf<Campaign> {
 public:
  explicit Campaign(const Rulebook& book) : GameOf(book) {}

  void muster(const Reader& roster, bool own_deck) override;
  Narrative begin(Dice& dice) override;
  [[nodiscard]] Directory directory() const override;
  void fields(Fields& f) override;
  void unit_fields(UnitId id, Fields& f) override;
  void after_load() override;
  void after_set() override;
  void after_closing(std::int64_t now) override { clock.run(false, now); }
  [[nodiscard]] std::optional<Time> time(const View& view) const override;
  [[nodiscard]] Overview overview() const override;
  [[nodiscard]] std::vector<Due> due(const View& view) const override;
  [[nodiscard]] Document status(const View& view) const override;
  [[nodiscard]] Viewer viewer(std::string_view typed) const override;
  [[nodiscard]] std::optional<Document> dossier(std::string_view typed, std::int64_t now) const override;
  [[nodiscard]] Returns returns(const View& view) const override;

  [[nodiscard]] const CampaignTables& rules() const { return book().get<CampaignTables>(); }

  /// Every item that can be named, which the engine takes for the game's units.
  [[nodiscard]] IdList<UnitId, Label> labels() const;
  /// By a name that the state holds, or one that a player typed whole or in part. These three refuse one that is
  /// unknown.
  [[nodiscard]] Table& table(std::string_view name);
  [[nodiscard]] const Table& table(std::string_view name) const;
  [[nodiscard]] const Command& command(std::string_view name) const;
  /// These two take only a whole name, and give null if there is none.
  [[nodiscard]] const Table* find_table(std::string_view name) const;
  [[nodiscard]] const Command* find_command(std::string_view name) const;
  /// Whole or in part. Null if there is none, but a part that fits several is refused.
  [[nodiscard]] const Command* command_meant(std::string_view typed) const;

  /// French other than gendarmes: a command, or a token force.
  [[nodiscard]] bool has_french_troops(const Table& at) const;
  [[nodiscard]] bool free_of_french(const Table& at) const { return !has_french_troops(at) && at.gendarmes == 0; }
  /// Whether eliminated guerrillas may return to a table.
  [[nodiscard]] bool is_new_ground(const Table& at) const { return at.country == Country::spain && free_of_french(at); }
  [[nodiscard]] int in_ambush(const Table& at) const;
  [[nodiscard]] int ships_for(int stands) const;
  [[nodiscard]] int ships_free() const;
  [[nodiscard]] double points(Side side) const;
  /// "Allies 2, French 1.5".
  [[nodiscard]] std::string score() const;
  [[nodiscard]] bool over() const { return ending != Ending::none; }

  /// Any ending but `none` stops the clock.
  void end_with(Ending how, std::int64_t now);

  /// Gives an item its number and files it.
  template <class Item>
  Item& enter(std::vector<Item>& items, Item item) {
    if (items.size() >= limits::units) {
      refuse("This game is at its limit of {} of the kind \"{}\".", limits::units, name_of(Item::kind));
    }
    item.number = ++issued[Item::kind];
    return items.emplace_back(std::move(item));
  }

  Clock clock;
  std::vector<Table> tables;
  std::vector<Command> commands;
  /// The command that gets captured dispatches.
  std::string guerrilla_leader;
  /// The queue and the archive together.
  std::vector<Dispatch> dispatches;
  std::vector<Ambush> ambushes;
  std::vector<Wait> waits;
  std::vector<Voyage> voyages;
  std::vector<TokenForce> tokens;
  /// Guerrilla stands in the parts of Spain that no table shows.
  int off_table = 0;
  int ships = 0;
  /// By the side that lost them.
  EnumMap<Side, EnumMap<Loss, int>> losses;
  Ending ending = Ending::none;
  EnumMap<Kind, int> issued;
};

template <class Item>
std::vector<std::string> names_in(const std::vector<Item>& items) {
  std::vector<std::string> all;
  all.reserve(items.size());
  for (const Item& item : items) {
    all.push_back(item.name);
  }
  return all;
}

/// The item with a number that `Campaign::labels` gave out.
auto& numbered(auto& items, int number) {
  const auto found = std::ranges::find_if(items, [number](const auto& item) { return item.number == number; });
  return items.at(found - items.begin());
}

template <class Item>
void strike_off(std::vector<Item>& items, int number) {
  std::erase_if(items, [number](const Item& item) { return item.number == number; });
}

inline bool has_room(int stands, int more) { return stands + more <= limits::figures; }
/// Refuses to pass the limit on stands in one place.
void add_stands(int& stands, int more);

/// A number of points: "2", "1.5".
std::string points_text(double points);

/// Refuses a dispatch's text or a note that is past the limit.
std::string checked_text(std::string_view text);

}  // namespace volley::peninsula
