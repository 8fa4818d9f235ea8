#pragma once

#include <array>
#include <limits>
#include <optional>
#include <vector>

#include "volley/core/function_ref.hpp"
#include "volley/game/game.hpp"
#include "volley/solo/doctrine.hpp"

namespace volley {

/// The two sides of a game's line of distances, each ranked from the front, for a staff to find foes in.
class Fronts {
 public:
  using Test = FunctionRef<bool(UnitId)>;

  /// What gives a unit its place along its line. In a game with secrets its id would tell how many enemies there are.
  enum class Files { by_id, by_side };

  explicit Fronts(DistanceLine& line, Files files = Files::by_id) : line_(&line), files_(files) {}

  /// Ranks those that are `present`. Call it again when a side has moved.
  void survey(Test present);
  /// One of the nearest enemies that `suits`, which must also say whether it is still there. Neighbours are given
  /// different ones, as if they stood abreast.
  [[nodiscard]] std::optional<UnitId> facing(UnitId unit, Test suits) const;
  /// The same first, and then more, up to `most`.
  [[nodiscard]] std::vector<UnitId> nearest(UnitId unit, Test suits, std::size_t most) const;
  /// Chooses whom the unit goes for. It takes one that the doctrine avoids only for want of another: at all, or within
  /// its `reach`.
  [[nodiscard]] std::optional<UnitId> foe_for(UnitId unit, Test suits, const Doctrine& doctrine,
                                              FunctionRef<Looks(UnitId)> looks_of,
                                              Inches reach = std::numeric_limits<Inches>::max()) const;
  [[nodiscard]] bool is_surveyed() const { return is_surveyed_; }

 private:
  struct Front {
    std::vector<UnitId> units;
    /// How many of them are in the first rank.
    std::size_t abreast = 0;
  };

  /// Offers enemies to `take`, in the order in which the unit faces them, until it says that it has enough.
  void offer(UnitId unit, Test take) const;

  DistanceLine* line_;
  Files files_;
  /// With `by_side`, how many of its own side come before each unit.
  std::vector<int> places_;
  std::array<Front, 2> fronts_;
  bool is_surveyed_ = false;
};

/// For `Staff::take_post`. Draws the line at the `range` given; or if it has none yet, at the `usual` one and then by
/// the ranges that the game remembers. Says whether it drew it.
bool draw_line(Game& game, FunctionRef<SideId(UnitId)> side_of, int units, std::optional<Inches> range, Inches usual);

/// A verb has just let a unit move, from the depth `from`. Puts it `inches` on from there, or back if that is negative,
/// and says what to move on the table.
void finish_move(DistanceLine& line, UnitId unit, Inches from, Inches inches, std::string_view name, Narrative& told);

}  // namespace volley
