// The items that the umpire keeps track of. They refer to tables and commands by name.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/peninsula/game/clock.hpp"
#include "rulesets/peninsula/rules/campaign.hpp"
#include "rulesets/peninsula/rules/ratings.hpp"

namespace volley::peninsula {

/// What can be named in a command. All but tables are numbered as they come, each kind by itself, so that a gap in
/// the numbers never points to an ambush.
enum class Kind { table, dispatch, ambush, wait, voyage, token };
constexpr auto names(Kind /*unused*/) { return named("table", "dispatch", "ambush", "wait", "voyage", "token"); }

/// Which item is meant. Unlike its `UnitId`, this stays the same as others come and go.
struct Label {
  Kind kind = Kind::table;
  int number = 0;

  auto operator<=>(const Label&) const = default;
};

/// "m3": a dispatch is a message, since "d3" is a die.
inline std::string short_name(Label label) {
  constexpr EnumMap<Kind, char> letters = {{'t', 'm', 'a', 'w', 'v', 'k'}};
  return letters[label.kind] + std::to_string(label.number);
}

template <class Item>
std::string short_name(const Item& item) {
  return short_name(Label{Item::kind, item.number});
}

enum class Country { spain, portugal };
constexpr auto names(Country /*unused*/) { return named("spain", "portugal"); }

struct Table {
  static constexpr Kind kind = Kind::table;
  int number = 0;
  std::string name;
  Country country = Country::spain;
  bool harbour = false;
  /// French troops other than gendarmes and token forces.
  bool french = false;
  /// Stands in the open. Those in ambush are counted there.
  int guerrillas = 0;
  int gendarmes = 0;
  /// Those of `guerrillas` whose ambush failed, and who miss the coming Allied phase.
  int stalled = 0;

  /// Takes stands away, the stalled ones last. A forced command may take more than there are.
  void take_guerrillas(int stands) {
    guerrillas = std::max(guerrillas - stands, 0);
    stalled = std::min(stalled, guerrillas);
  }
  /// The same, the stalled ones first: they are the ones in reach of the French.
  void take_exposed_guerrillas(int stands) {
    stalled = std::max(stalled - stands, 0);
    take_guerrillas(stands);
  }
};

/// A name may be typed with spaces, in up to this many words.
inline constexpr std::size_t most_name_words = 8;

/// A player's army, known by its general.
struct Command {
  std::string name;
  Nation nation = Nation::british;
};

struct Dispatch {
  static constexpr Kind kind = Kind::dispatch;
  int number = 0;
  std::string from;
  std::string to;
  std::vector<std::string> route;
  std::string text;
  Minute sent = 0;
  Minute due = 0;
  bool captured = false;
  /// When it was handed to its addressee, or to its captor.
  std::optional<Minute> delivered;
  /// The number of an earlier dispatch, of which this one carries a copy.
  std::optional<int> encloses;
};

enum class Terrain { mountains, hills, woods, village };
constexpr auto names(Terrain /*unused*/) { return named("mountains", "hills", "woods", "village"); }

struct Ambush {
  static constexpr Kind kind = Kind::ambush;
  int number = 0;
  std::string table;
  Terrain terrain = Terrain::mountains;
  /// The umpire's own note of the spot.
  std::string site;
  int guerrillas = 0;
  Minute laid = 0;
};

enum class Absence { eliminated, mountains };
constexpr auto names(Absence /*unused*/) { return named("eliminated", "mountains"); }

/// Troops who are off the tables until a timer runs out.
struct Wait {
  static constexpr Kind kind = Kind::wait;
  int number = 0;
  Absence why = Absence::eliminated;
  std::string command;
  /// 0 for regular troops.
  int guerrillas = 0;
  Minute due = 0;
};

struct Voyage {
  static constexpr Kind kind = Kind::voyage;
  int number = 0;
  std::string from;
  std::string to;
  int stands = 0;
  Minute due = 0;
};

enum class Order { hold, withdraw };
constexpr auto names(Order /*unused*/) { return named("hold", "withdraw"); }

struct TokenForce {
  static constexpr Kind kind = Kind::token;
  int number = 0;
  std::string table;
  Nation nation = Nation::british;
  Arm arm = Arm::infantry;
  int units = 0;
  Order order = Order::hold;
  /// The deployment zone that it withdraws towards. With none, it withdraws away from the enemy.
  std::string zone;
};

/// The city that fell, or an end on points.
enum class Ending { none, madrid, lisbon, points };
constexpr auto names(Ending /*unused*/) { return named("none", "madrid", "lisbon", "points"); }

}  // namespace volley::peninsula
