#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "volley/core/refusal.hpp"
#include "volley/dice/dice.hpp"
#include "volley/dice/generator.hpp"
#include "volley/dice/typed_faces.hpp"

namespace volley {

/// The typed dice ran out. Running the command again with more of them carries on from the same place.
class MoreDice : public Refusal {
 public:
  MoreDice(std::string_view thrown_for, const Die& wanted, int how_many);

  Die die;
  int count;
  /// "2 D6 for hit table".
  std::string request;
  /// "need 5+", if the throw is a test.
  std::string need;
  /// How many of the dice a total stands for. 0 if no total will do.
  int in_a_total = 0;
  /// Where the answer goes among the `Answers`.
  std::string label;
  /// It is for throws that were announced `together`, and its request says whose they are.
  bool covers_several = false;
};

/// Dice that fall one way: from the player's hand, then from the generator.
class Roller final : public Dice, private FaceSource {
 public:
  /// With no `working` it records nothing, which is what makes simulations fast.
  explicit Roller(Generator& generator, Working* working = nullptr);

  /// Takes these faces first, and then the answers. When they run out it rolls the rest, or else throws `MoreDice`.
  void use(TypedFaces& typed, bool roll_rest, Answers* answers = nullptr);
  /// How many dice and draws there have been.
  [[nodiscard]] std::int64_t thrown() const { return thrown_; }

  std::int64_t total(std::string_view label, const Expression& dice, const Modifiers& modifiers,
                     Sorter sorter) override;
  Totals contest(const Hand& first, const Hand& second, FunctionRef<int(Totals)> judge) override;
  int draw(std::string_view label, int among, Sorter sorter) override;
  using Dice::draw;

 private:
  /// Throws that the player is asked for at once. See `Dice::together`.
  struct Batch {
    std::vector<std::string> labels;
    std::string request;
    int throws;
    int throws_left;
  };

  void expect(NameList labels, int throws, const std::string& request) override;
  void handful(std::string_view label, int throws, const Expression& dice, const Need* need, Sorter sorter,
               std::span<int> counts) override;
  int throw_aside(std::string_view label, const Expression& dice, int throws) override;
  void loop(StateRef state, FunctionRef<bool()> step) override;

  /// Nobody types or sees the faces, and they are only added up: nearly all that a simulation throws.
  [[nodiscard]] bool is_plain(const Expression& dice) const;
  /// The same draws as `Expression::evaluate` would make, at a third of the cost.
  std::int64_t throw_plain(const Expression& dice);
  std::int64_t total_in_full(std::string_view label, const Expression& dice, const Modifiers& modifiers);
  void handful_in_full(std::string_view label, int throws, const Expression& dice, const Need* need,
                       const Sorter& sorter, std::span<int> counts);

  std::size_t throw_dice(const Die& die, std::span<int> faces) override;
  void mark(std::size_t place, Mark mark) override;
  std::int64_t throw_pool(const Pool& pool, bool again) override;
  /// Moves the faces of the pool just thrown to a line of their own, before the line of the whole throw.
  Step& set_apart(const Pool& pool, bool again, std::int64_t value);
  void count_shown(std::size_t dice);
  int typed_face(const Die& die, int wanted);
  [[noreturn]] void ask_for(const Die& die, int wanted) const;
  /// Null if the player has given nothing more for this throw.
  TypedFaces* given();
  /// The total of a sum or the result of a count, if the player gave that in place of the faces.
  std::optional<int> given_for(const Pool& pool);
  /// Whether the player said how many throws met the need, in place of the faces.
  bool took_result(int throws, const Expression& dice, const Need& need, Sorter sorter, std::span<int> counts);
  Batch* batch_of(std::string_view label);
  /// The new line of working, if one is kept.
  Step* begin(std::string_view label, const Expression& dice, int throws);

  Generator* generator_;
  TypedFaces* typed_ = nullptr;
  bool roll_rest_ = true;
  std::string_view label_;
  const Expression* dice_ = nullptr;
  const Need* need_ = nullptr;
  Answers* answers_ = nullptr;
  std::vector<Batch> batches_;
  /// These are kept only for a player's dice. The throw's batch, and its handful if that is a plain sum, may be null.
  Batch* batch_ = nullptr;
  const Pool* plain_ = nullptr;
  /// The handful being thrown.
  const Pool* pool_ = nullptr;
  /// Throws of the same handful still to come, so that the player is asked for them all at once.
  int to_come_ = 0;
  std::int64_t thrown_ = 0;
};

}  // namespace volley
