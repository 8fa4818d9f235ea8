#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "volley/dice/dice.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::retreat {

/// What the column carries. `muskets` are spare ones, and `shot` is the gun's ball.
enum class Store { rounds, canister, shot, muskets, food, fodder, maps, kindling, coin };
constexpr auto names(Store /*unused*/) {
  return named("rounds", "canister", "shot", "muskets", "food", "fodder", "maps", "kindling", "coin");
}
using Stores = EnumMap<Store, int>;

enum class Goods { kept, lost, given };
constexpr auto names(Goods /*unused*/) { return named("kept", "lost", "given"); }

enum class SearchTag { no_officer };
constexpr auto names(SearchTag /*unused*/) { return named("no-officer"); }

struct SearchTables {
  static constexpr std::string_view topic = "search";

  enum class Then { stop, again, brawl, frenzy };
  friend constexpr auto names(Then /*unused*/) { return named("stop", "again", "brawl", "frenzy"); }

  struct Find {
    std::string text;
    Expression turns;
    int morale = 0;
    Stores stores{};
    Then then = Then::stop;
  };

  struct Brawl {
    std::string text;
    int morale = 0;
    int killed = 0;
    int wounded = 0;
    Goods goods = Goods::kept;
    /// Added to a further throw.
    std::optional<int> again{};
  };

  RollTable<Find> finds;
  ModifierTable<SearchTag> modifiers;
  int frenzy = 0;
  RollTable<Brawl> brawls;

  static SearchTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

/// The row that ends a brawl.
const SearchTables::Brawl& throw_brawl(const SearchTables& tables, Dice& dice);

struct SearchResult {
  /// The first that is not thrown again.
  int row = 0;
  int morale = 0;
  int turns = 0;
  int killed = 0;
  int wounded = 0;
  /// What the searchers still have at the end.
  Stores stores{};
  /// Made only while the dice record.
  std::string story{};
};

SearchResult throw_search(const SearchTables& tables, const Modifiers& modifiers, Dice& dice);

}  // namespace volley::retreat
