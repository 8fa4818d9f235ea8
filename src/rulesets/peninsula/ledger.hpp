// What the umpire keeps track of. The keys given to `Archive` are part of the saved-game format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rulesets/peninsula/campaign_tables.hpp"
#include "rulesets/peninsula/clock.hpp"
#include "rulesets/peninsula/ratings.hpp"

namespace volley::peninsula {

/// What can be named in a command. All but tables are numbered as they come, each kind by itself, so that a gap in
/// the numbers never points to an ambush.
enum class Kind { table, dispatch, ambush, wait, voyage, token };
constexpr auto names(Kind /*unused*/) { return named("table", "dispatch", "ambush", "wait", "voyage", "token"); }

/// "m3": a dispatch is a message, since "d3" is a die.
inline std::string short_name(Kind kind, int number) {
  return "tmawvk"[static_cast<std::size_t>(kind)] + std::to_string(number);
}

template <class Item>
std::string short_name(const Item& item) {
  return short_name(Item::kind, item.number);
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

  void archive(Archive& a) {
    a("number", number)("name", name)("country", country)("harbour", harbour)("french", french);
    a("guerrillas", guerrillas)("gendarmes", gendarmes)("stalled", stalled);
  }
};

/// A name may be typed with spaces, in up to this many words.
inline constexpr std::size_t most_name_words = 8;

/// A player's army, known by its general.
struct Command {
  std::string name;
  Nation nation = Nation::british;

  void archive(Archive& a) { a("name", name)("nation", nation); }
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

  void archive(Archive& a) {
    a("number", number)("from", from)("to", to)("route", route)("text", text)("sent", sent)("due", due);
    a("captured", captured)("delivered", delivered);
  }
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

  void archive(Archive& a) {
    a("number", number)("table", table)("terrain", terrain)("site", site)("guerrillas", guerrillas)("laid", laid);
  }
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

  void archive(Archive& a) {
    a("number", number)("why", why)("command", command)("guerrillas", guerrillas)("due", due);
  }
};

struct Voyage {
  static constexpr Kind kind = Kind::voyage;
  int number = 0;
  std::string from;
  std::string to;
  int stands = 0;
  Minute due = 0;

  void archive(Archive& a) { a("number", number)("from", from)("to", to)("stands", stands)("due", due); }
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

  void archive(Archive& a) {
    a("number", number)("table", table)("nation", nation)("arm", arm)("units", units)("order", order)("zone", zone);
  }
};

/// The city that fell, or an end on points.
enum class Ending { none, madrid, lisbon, points };
constexpr auto names(Ending /*unused*/) { return named("none", "madrid", "lisbon", "points"); }

}  // namespace volley::peninsula
