#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/peninsula/ledger.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/game.hpp"

namespace volley::peninsula {

/// A name in a command, as `UnitName::id` holds it.
struct Name {
  Kind kind;
  int number;

  static constexpr int kinds = static_cast<int>(count_of<Kind>);
  static Name of(int id) { return {static_cast<Kind>(id % kinds), id / kinds}; }
  [[nodiscard]] int id() const { return (number * kinds) + static_cast<int>(kind); }
};

/// The umpire's desk.
class Campaign final : public GameOf<Campaign> {
 public:
  explicit Campaign(const Rulebook& book) : GameOf(book) {}

  void archive(Archive& a) override;
  void muster(const Reader& roster, bool own_deck) override;
  Narrative begin(Dice& dice) override;
  [[nodiscard]] std::vector<UnitName> names() const override;
  [[nodiscard]] Overview overview() const override;
  [[nodiscard]] Document status(const View& view) const override;
  [[nodiscard]] Tree state(const View& view) const override;
  void settings(std::optional<int> unit, std::int64_t now, Settings& settings) override;
  void after_set() override;

  [[nodiscard]] const CampaignTables& rules() const { return book().get<CampaignTables>(); }

  /// By a name that the state holds, or that a player typed. Both refuse one that is unknown.
  [[nodiscard]] Table& table(std::string_view name);
  [[nodiscard]] const Command& command(std::string_view name) const;
  /// These two give null if there is none.
  [[nodiscard]] Table* find_table(std::string_view name);
  [[nodiscard]] const Command* find_command(std::string_view name) const;

  /// French other than gendarmes: a command, or a token force.
  [[nodiscard]] bool has_french_troops(const Table& at) const;
  [[nodiscard]] bool free_of_french(const Table& at) const { return !has_french_troops(at) && at.gendarmes == 0; }
  /// The tables to which eliminated guerrillas may return.
  [[nodiscard]] std::vector<std::string> new_ground() const;
  [[nodiscard]] int in_ambush(const Table& at) const;
  [[nodiscard]] int ships_for(int stands) const;
  [[nodiscard]] int ships_free() const;
  [[nodiscard]] double points(Party party) const;
  /// "Allies 2, French 1.5".
  [[nodiscard]] std::string score() const;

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
  EnumMap<Party, EnumMap<Loss, int>> losses;
  Ending ending = Ending::none;
  EnumMap<Kind, int> issued;
};

/// The item with a number that `Campaign::names` gave out.
template <class Item>
Item& numbered(std::vector<Item>& items, int number) {
  return items.at(std::ranges::find(items, number, &Item::number) - items.begin());
}

template <class Item>
void strike_off(std::vector<Item>& items, int number) {
  std::erase_if(items, [number](const Item& item) { return item.number == number; });
}

/// A number of points: "2", "1.5".
std::string points_text(double points);

/// Refuses a dispatch's text or a note that is past the limit, since every later entry of the game holds it.
std::string checked_text(std::string_view text);

}  // namespace volley::peninsula
