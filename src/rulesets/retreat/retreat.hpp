// The Retreat as a saved game.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/retreat/campaign.hpp"
#include "rulesets/retreat/fight.hpp"
#include "volley/referee/rule_set.hpp"

namespace volley::retreat {

/// A unit's id is its place in `Campaign::units`, and a cart's is this and its place in `Campaign::carts`.
inline constexpr int first_cart = 1'000'000;

class Retreat final : public GameOf<Retreat> {
 public:
  explicit Retreat(const Rulebook& book) : GameOf(book) {}

  void archive(Archive& archive) override { game.archive(archive); }
  void muster(const Reader& roster, bool own_deck) override;
  Narrative begin(Dice& dice) override;
  [[nodiscard]] std::vector<UnitName> names() const override;
  [[nodiscard]] Overview overview() const override;
  [[nodiscard]] Document status(const View& view) const override;
  [[nodiscard]] Tree state(const View& view) const override;
  void settings(std::optional<int> unit, std::int64_t now, Settings& settings) override;
  void after_set() override;

  /// Runs `act` on the game, and returns what it told, with a line on what is now awaited.
  Narrative tell(Dice& dice, FunctionRef<void(const Scene&)> act);
  /// The same as a question with no result fields.
  Action command(std::string heading, std::function<void(const Scene&)> act);

  /// Objects once the game is over.
  void check_playing(Arguments& args) const;
  /// That, and during a fight.
  void check_on_road(Arguments& args) const;
  /// Those, and while a question other than `answered` waits.
  void check_unasked(Arguments& args, std::optional<Ask> answered = {}) const;

  /// The first question, as a fact. Empty if there is none.
  [[nodiscard]] std::string question() const;
  /// A hint of what to type for it.
  [[nodiscard]] std::string how_to_answer() const;
  /// Both together, for a refusal.
  [[nodiscard]] std::string asking() const;
  [[nodiscard]] std::vector<std::string> answers() const;

  Campaign game;
  /// The fight that a roster opens with, until the game begins.
  std::optional<Enemy> opening;
};

/// "Halted: waiting for the Guard, 12" away. Then: 1 turn of searching."
std::string tell_halts(const Rulebook& book, const Campaign& game);
/// How to give up a halt that might go on for ever. Empty if there is none.
std::string halt_hint(const Campaign& game);

void simulation_words(const Rulebook& book, Vocabulary& words);
Simulation simulation(const Game& game, Arguments& args);

}  // namespace volley::retreat
