#pragma once

#include <string_view>

#include "volley/core/archive.hpp"
#include "volley/dice/dice.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::skirmish {

enum class Trait { killer, ox, crack_shot, fox, none };
constexpr auto names(Trait /*unused*/) { return named("killer", "ox", "crack-shot", "fox", "none"); }

enum class Harm { none, shrugged, wounded, killed };
constexpr auto names(Harm /*unused*/) { return named("none", "shrugged", "wounded", "killed"); }

struct MenTables {
  static constexpr std::string_view topic = "men";

  int fatal_wounds = 0;
  Expression wound_die;
  int kills_on = 0;
  int full_endurance = 0;
  RollTable<Trait> traits;

  static MenTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

/// What counts against a man hand to hand.
struct Wear {
  int wounds = 0;
  bool exhausted = false;

  void archive(Archive& a) { a("wounds", wounds)("exhausted", exhausted); }
};

/// What wounds and effort wear down.
struct Body {
  int wounds = 0;
  int endurance = 0;
  bool dead = false;
  /// An ox's two gifts, until he has used them.
  bool shrug = false;
  bool spare_point = false;

  auto operator<=>(const Body&) const = default;

  [[nodiscard]] bool exhausted() const { return endurance == 0; }
  [[nodiscard]] Wear wear() const { return {wounds, exhausted()}; }
  void set_ox(bool ox) { shrug = spare_point = ox; }
};

/// One hit, by ball or blade.
Harm take_wound(const MenTables& tables, Body& body, Dice& dice);

/// For a run or a round of hand to hand.
void spend_endurance(Body& body);

}  // namespace volley::skirmish
