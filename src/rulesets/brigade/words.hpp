// What the verbs share, with a game or without: words, result fields and the refusal of a dash.
#pragma once

#include <string>
#include <string_view>

#include "rulesets/brigade/rules.hpp"
#include "volley/referee/rule_set.hpp"

namespace volley::brigade {

inline constexpr Distance from_word = {"from", "inches from the enemy before the move, for the critical distances"};
inline constexpr Distance to_word = {"to", "inches from the enemy after it, if you have thrown for it; 0 is contact"};

/// Something that has a number in some stages and a dash in others.
struct Act {
  enum class Kind { order, rally, fire, melee, save };

  Kind kind = Kind::rally;
  Formation formation = Formation::line;
  Order order = Order::advance;

  [[nodiscard]] Score score(const Tables& tables, Stage stage) const;
  /// Says why the act is forbidden in a stage that has a dash for it, and when it is not.
  [[nodiscard]] std::string dash(const Tables& tables, Stage stage) const;
  /// This stage or, for an umpire who overrules its dash, the nearest that has a number. Forbids if none has.
  [[nodiscard]] Stage nearest(const Tables& tables, Stage stage) const;
};

/// "fresh line".
std::string described(const Troops& troops);
/// Empty if the range is within reach, or not given.
std::string out_of_range(const Tables& tables, Formation firer, std::optional<Inches> range);

/// Each adds the umpire's modifier and any house words, to a vocabulary that is left on its own side.
void fire_modifier_words(const Tables& tables, Vocabulary& words);
void melee_modifier_words(const Tables& tables, Vocabulary& words);
void move_words(Vocabulary& words);

Modifiers shot_modifiers(const Tables& tables, Arguments& args);
Modifiers blow_modifiers(const Tables& tables, Words& words);
Order required_order(Words& words);
/// Reads `from=` and `to=`.
Move read_move(Words& words);
/// Refuses a move that has `to` and no `from`.
void require_start(const Move& how);
/// The umpire's modifier, if the move has a roll for it.
Modifiers move_modifiers(const Tables& tables, Stage stage, const Move& how, Words& words);

void passed_fields(bool passed, Record& record);
void stage_fields(Stage stage, Record& record);
void fire_fields(const FireResult& result, Record& record);
void melee_fields(const MeleeResult& result, Record& record);
/// `halted` and `distance` are there only for a move with `from=`.
void move_fields(const MoveResult& result, bool measured, Record& record);

/// What odds lead with.
std::vector<Stake> fire_stakes(bool checks);
std::vector<Stake> melee_stakes();
std::vector<Stake> move_stakes(const Move& how);
std::vector<Stake> shift_stakes(Stage stage);

/// Follows "moved": `7" to 18"`, `5" and halted at 20"`.
std::string tell_move(const MoveResult& result);

extern const Verb fire_verb, melee_verb, morale_verb, rally_verb, orders_verb, move_verb, shift_verb;

}  // namespace volley::brigade
