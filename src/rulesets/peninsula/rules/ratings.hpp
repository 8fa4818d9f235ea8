#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "volley/dice/dice.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::peninsula {

enum class Nation { british, portuguese, spanish, french };
constexpr auto names(Nation /*unused*/) { return named("british", "portuguese", "spanish", "french"); }

enum class Side { allies, french };
constexpr auto names(Side /*unused*/) { return named("allies", "french"); }

constexpr Side side_of(Nation nation) { return nation == Nation::french ? Side::french : Side::allies; }
constexpr Side enemy_of(Side side) { return side == Side::french ? Side::allies : Side::french; }

enum class Grade { guard, elite, veteran, seasoned, conscript, militia };
constexpr auto names(Grade /*unused*/) {
  return named("guard", "elite", "veteran", "seasoned", "conscript", "militia");
}

/// One row of a nation's ratings list.
struct Troops {
  std::string word;
  Nation nation = Nation::british;
  Grade grade = Grade::guard;
  bool heavy = false;
};

struct Leader {
  std::string word;
  std::string name;
  Nation nation = Nation::british;
  int rating = 0;
};

/// Another way to type a word.
struct Spelling {
  std::string typed;
  std::string word;
};

struct Ratings {
  static constexpr std::string_view topic = "ratings";

  Expression die;
  EnumMap<Grade, int> needs;
  /// Of command, in inches.
  EnumMap<Nation, int> radius;
  std::vector<Troops> troops;
  /// The kinds of cavalry that a nation's `cavalry` row covers.
  std::vector<std::string> horse;
  std::vector<Leader> leaders;
  std::vector<Spelling> spellings;

  static Ratings read(const Reader& file);
  void print(Document& page, Detail detail) const;

  /// Null if the nation has no such troops.
  [[nodiscard]] const Troops* find(Nation nation, std::string_view word) const;
  /// The word that a folded spelling stands for, which is most often itself.
  [[nodiscard]] std::string_view usual(std::string_view typed) const;
  /// A nation's radius, troops and leaders, in a paragraph.
  [[nodiscard]] std::string describe(Nation nation) const;
};

/// "French".
std::string title(Nation nation);

/// `leader` may be null.
bool check_morale(const Ratings& ratings, Grade grade, const Leader* leader, int umpire, Dice& dice);

}  // namespace volley::peninsula
