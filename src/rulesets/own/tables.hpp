// A game file as a rule set's one topic.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/own/rules/definition.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::own {

struct Offer;

struct GameTables {
  static constexpr std::string_view topic = "game";
  static GameTables read(const Reader& file);
  void print(Document& page, Detail detail) const;

  Definition game;
  /// The engine's lists are of views, so these are kept for as long as the game is.
  std::vector<std::vector<std::string_view>> options{};
  std::vector<std::string_view> phases{};
  /// The track that a report counts losses in, and its words. With none, it counts units.
  std::optional<TraitId> strength{};
  std::string strength_one = "unit";
  std::string strength_many = "units";
  std::shared_ptr<const Offer> offer{};
};

inline const Definition& definition_of(const Rulebook& book) { return book.get<GameTables>().game; }

}  // namespace volley::own
