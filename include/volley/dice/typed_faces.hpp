#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "volley/core/function_ref.hpp"
#include "volley/dice/die.hpp"

namespace volley {

/// The faces that a player threw, taken one by one as the rule calls for them.
class TypedFaces {
 public:
  /// Adds `4,5,2` or `4 5 2`. Refuses gaps and anything that is not a number.
  void add(std::string_view list);
  /// Adds dice that the player left to the generator.
  void add_rolled(int count);

  [[nodiscard]] std::size_t left() const { return faces_.size() - next_; }
  /// The next face, or nothing for a die left to the generator. Refuses a face that `die` lacks.
  std::optional<int> take(Die die);
  /// Refuses if any are left over.
  void check_all_used() const;

  /// Runs `attempt` on these faces. If that is refused and a D100 was among them, it is tried again with each D100
  /// typed as percentile dice are thrown: the tens and then the units, 70,3.
  void with_percentile_dice(FunctionRef<void()> attempt);

  [[nodiscard]] std::size_t position() const { return next_; }
  void seek(std::size_t position) { next_ = position; }

 private:
  struct Typed {
    enum class Kind { number, double_zero, rolled };
    Kind kind;
    int number;
  };

  /// The next two faces as one D100, if they can be.
  std::optional<int> take_percentile();

  std::vector<Typed> faces_;
  std::size_t next_ = 0;
  bool met_d100_ = false;
  bool d100_is_two_dice_ = false;
};

}  // namespace volley
