#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/function_ref.hpp"
#include "volley/dice/die.hpp"

namespace volley {

/// The faces that a player threw, taken one by one as the rule calls for them. A total or a result may stand for some.
class TypedFaces {
 public:
  /// Adds `4,5,2` or `4 5 2`, with `=7` or `total 7` for a total, and between commas a result such as `2 hits`.
  /// A face may be negative, the `+` or `-` of a Fate die, or a word for a symbol. Refuses gaps and anything else.
  void add(std::string_view list);
  /// Adds those that another has left.
  void add(const TypedFaces& more);
  /// How many succeeded, by `2 hits`, `1 save`, `pass`, `miss` and the like.
  static std::optional<int> result_in(std::string_view words);
  /// Adds dice that the player left to the generator.
  void add_rolled(int count);

  [[nodiscard]] std::size_t left() const { return faces_.size() - next_; }
  /// The next face, or nothing for a die left to the generator. Refuses a face that `die` lacks.
  std::optional<int> take(const Die& die);
  /// These two take the next only if it is of their kind.
  std::optional<int> take_total();
  std::optional<int> take_result();
  /// Whether the next is a result in a word for saves.
  [[nodiscard]] bool next_is_saves() const { return left() > 0 && faces_[next_].saves; }
  /// How many dice those left stand for, at so many to a total. A result counts as one.
  [[nodiscard]] int dice_given(int in_a_total) const;
  /// Refuses if any are left over.
  void check_all_used() const;

  /// Runs `attempt` on these faces. If that is refused and a D100 was among them, it is tried again with each D100
  /// typed as percentile dice are thrown: the tens and then the units, 70,3.
  void with_percentile_dice(FunctionRef<void()> attempt);

  [[nodiscard]] std::size_t position() const { return next_; }
  void seek(std::size_t position) { next_ = position; }

 private:
  struct Typed {
    enum class Kind { number, double_zero, sign, symbol, rolled, total, result };
    Kind kind;
    int number;
    bool saves = false;
    /// Of a symbol, or a result such as "hit" that may be one.
    std::string word{};
  };

  std::optional<int> take_if(Typed::Kind kind);
  /// The next two faces as one D100, if they can be.
  std::optional<int> take_percentile();

  std::vector<Typed> faces_;
  std::size_t next_ = 0;
  bool met_symbols_ = false;
  bool met_d100_ = false;
  bool d100_is_two_dice_ = false;
};

/// What a player has answered, by the label of the throws that were asked for. One answer may cover several throws with
/// others between them.
using Answers = std::map<std::string, TypedFaces, std::less<>>;

}  // namespace volley
