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

/// A command that has been checked.
struct Hearing {
  Action question;
  std::vector<std::string> remarks;
};

/// One rule set with the tables in force: it turns words into questions.
class Referee {
 public:
  explicit Referee(const RuleSet& rules, std::vector<Source> house = {});

  [[nodiscard]] const RuleSet& rules() const { return *rules_; }
  [[nodiscard]] const Rulebook& book() const { return book_; }

  /// Its own verbs, then those of every rule set. A verb with two forms is there twice.
  [[nodiscard]] const std::vector<const Verb*>& verbs() const { return verbs_; }
  /// The form of a verb that these words call for. Null if there is no verb of this name.
  [[nodiscard]] const Verb* verb(std::string_view name, std::span<const std::string> words, const Game* game) const;
  const Vocabulary& vocabulary(const Verb& verb);

  /// The question may refer to `game`, and to this referee.
  Hearing hear(const Verb& verb, std::span<const std::string> words, Circumstances circumstances, Game* game);

  /// A game not yet begun, from a roster or else the ready force.
  std::unique_ptr<Game> muster(const std::optional<Source>& roster, bool own_deck);

 private:
  std::set<std::string> all_words();
  void check_names(const Game& game, const Source& roster);

  const RuleSet* rules_;
  Rulebook book_;
  std::vector<const Verb*> verbs_;
  std::map<const Verb*, Vocabulary> vocabularies_;
};

}  // namespace volley
