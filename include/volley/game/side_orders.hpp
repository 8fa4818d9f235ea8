#pragma once

#include <string>
#include <vector>

#include "volley/game/fields.hpp"
#include "volley/words/directory.hpp"

namespace volley {

/// How the referee chooses: by the troops' habits, or by weighing what may come of each act.
enum class Skill { plain, sharp };
constexpr auto names(Skill /*unused*/) { return named("plain", "sharp"); }

/// What a whole side is to do. With `usual`, each kind of troops follows its habits.
enum class Stance { usual, hold, bombard, advance, charge, withdraw };
constexpr auto names(Stance /*unused*/) { return named("usual", "hold", "bombard", "advance", "charge", "withdraw"); }

/// How the referee is to play one side.
struct SideOrders {
  Skill skill = Skill::plain;
  Stance stance = Stance::usual;
  /// Those of the rule set's own that were typed for it: "soft-cover".
  std::vector<std::string> words{};

  /// "sharp, hold". Empty if all is as usual.
  [[nodiscard]] std::string text() const;
};

/// A side that `solo` has handed to the referee.
struct Handover {
  SideId side{};
  SideOrders orders{};

  /// "Russia (sharp)".
  [[nodiscard]] std::string text(const Directory& names) const;

  void fields(Fields& f) {
    f("side", side).fixed();
    f("skill", orders.skill).fixed();
    f("stance", orders.stance).fixed();
    f("words", orders.words).fixed();
  }
};

}  // namespace volley
