#pragma once

#include <string>
#include <utility>

#include "volley/core/refusal.hpp"
#include "volley/dice/dice.hpp"
#include "volley/dice/generator.hpp"
#include "volley/dice/typed_faces.hpp"

namespace volley {

/// The typed dice ran out. Running the command again with more of them carries on from the same place.
class MoreDice : public Refusal {
 public:
  MoreDice(std::string_view label, Die wanted, int how_many, const Need* needed);

  Die die;
  int count;
  /// "2 D6 for hit table".
  std::string request;
  /// "need 5+", if the throw is a test.
  std::string need;
};

/// Dice that fall one way: from the player's hand, then from the generator.
class Roller final : public Dice, private FaceSource {
 public:
  /// With no `working` it records nothing, which is what makes simulations fast.
  explicit Roller(Generator& generator, Working* working = nullptr);

  /// Takes these faces first. When they run out it rolls the rest, or else throws `MoreDice`.
  void use(TypedFaces& typed, bool roll_rest);

  std::int64_t total(std::string_view label, const Expression& dice, const Modifiers& modifiers,
                     Sorter sorter) override;
  Totals contest(const Hand& first, const Hand& second, FunctionRef<int(Totals)> judge) override;
  int draw(std::string_view label, int among, Sorter sorter) override;
  using Dice::draw;

 private:
  void handful(std::string_view label, int throws, const Expression& dice, const Need* need, Sorter sorter,
               std::span<int> counts) override;
  int throw_aside(std::string_view label, const Expression& dice, int throws) override;
  void loop(StateRef state, FunctionRef<bool()> step) override;

  std::size_t throw_dice(Die die, std::span<int> faces) override;
  void mark(std::size_t place, Mark mark) override;
  int typed_face(Die die, int wanted);
  /// The new line of working, if one is kept.
  Step* begin(std::string_view label, const Expression& dice, int throws);

  Generator* generator_;
  TypedFaces* typed_ = nullptr;
  bool roll_rest_ = true;
  std::string_view label_;
  const Need* need_ = nullptr;
  /// Dice of the same handful still to come, so that the player is asked for them all at once.
  int to_come_ = 0;
};

}  // namespace volley
