#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/referee/rule_set.hpp"

namespace volley {

/// One rule set with the tables in force: it turns words into actions.
class Referee {
 public:
  explicit Referee(const RuleSet& rules, std::vector<Source> house = {});

  [[nodiscard]] const RuleSet& rules() const { return *rules_; }
  [[nodiscard]] const Rulebook& book() const { return book_; }

  /// Its own verbs, then those of every rule set.
  [[nodiscard]] const std::vector<const Verb*>& verbs() const { return verbs_; }
  /// Null if there is none of this name.
  [[nodiscard]] const Verb* verb(std::string_view name) const;
  const Vocabulary& vocabulary(const Verb& verb, Use use);

  /// The same rules with more house files. One with the name of an earlier file takes its place, and so does a game. It
  /// lasts as long as this referee.
  Referee& with_house(const std::vector<Source>& added);
  /// Itself, or that of its amended referees whose tables the game has.
  Referee& of(const Game* game);

  /// In a game, a verb that has both uses plays there when troops are named.
  Use use_for(const Verb& verb, std::span<const std::string> words, const Game* game);

  /// The action may refer to `game`, and to this referee.
  Action prepare(const Verb& verb, std::span<const std::string> words, Circumstances circumstances, Game* game);

  /// A game not yet begun, from a roster or else the ready force. `understood` gets what was made of a roster.
  std::unique_ptr<Game> muster(const std::optional<Source>& roster, bool own_deck,
                               std::vector<std::string>* understood = nullptr);

 private:
  std::set<std::string> words_of(Use use);
  std::set<std::string> all_words();

  Rulebook book_;
  /// Null for built-in rules.
  std::unique_ptr<const RuleSet> own_game_;
  const RuleSet* rules_;
  std::vector<const Verb*> verbs_;
  std::map<std::pair<const Verb*, Use>, Vocabulary> vocabularies_;
  std::vector<std::unique_ptr<Referee>> amended_;
};

}  // namespace volley
