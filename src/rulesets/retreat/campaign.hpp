// All that a saved Retreat holds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rulesets/retreat/cards.hpp"
#include "rulesets/retreat/search.hpp"
#include "rulesets/retreat/unit.hpp"
#include "volley/core/format.hpp"
#include "volley/dice/deck.hpp"
#include "volley/game/narrative.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::retreat {

enum class Joiners { strays, guard, poles };
constexpr auto names(Joiners /*unused*/) { return named("strays", "guard", "poles"); }

inline constexpr EnumMap<Joiners, Stem> joiner_stems = {{{{"strays", "st"}, {"guard", "og"}, {"poles", "po"}}}};
inline constexpr EnumMap<Troops, Stem> enemy_stems = {
    {{{}, {"regulars", "r"}, {"cossacks", "c"}, {"peasants", "p"}, {"hussars", "h"}, {"gunners", "gu"}}}};
inline constexpr Stem cart_stem = {"cart", ""};

/// What a card leaves for a question or a halt to finish.
struct Errand {
  Card card{};
  int men = 0;
  int turns = 0;
  int inches = 0;
  int morale = 0;
  Joiners joiners = Joiners::strays;

  void archive(Archive& a);
};

enum class Ask { card, search, coin, shelter, cart, wait, village, stragglers, exhausted, wheel, detach, execute };
constexpr auto names(Ask /*unused*/) {
  return named("card", "search", "coin", "shelter", "cart", "wait", "village", "stragglers", "exhausted", "wheel",
               "detach", "execute");
}

struct Pending {
  Ask ask = Ask::card;
  Errand errand{};

  void archive(Archive& a) { a("ask", ask)("errand", errand); }
};

struct Halt {
  enum class Reason { work, cart, search, waiting, wheel, orders, wrong_road };
  friend constexpr auto names(Reason /*unused*/) {
    return named("work", "cart", "search", "waiting", "wheel", "orders", "wrong-road");
  }

  Reason reason = Reason::work;
  Errand errand{};

  /// The column does one piece of work at a time. A hold and a wait for others run beside it.
  [[nodiscard]] bool is_work() const { return reason != Reason::waiting && reason != Reason::orders; }

  void archive(Archive& a) { a("reason", reason)("errand", errand); }
};

struct Cart {
  std::string name;
  int pullers = 0;
  /// For wounded.
  int room = 0;

  void archive(Archive& a) { a("name", name)("pullers", pullers)("room", room); }
};

/// Where the French came from and went. Those with the column are the first three less the rest.
enum class Fate { mustered, joined, by_umpire, dead, missing, left_behind, detached };
constexpr auto names(Fate /*unused*/) {
  return named("mustered", "joined", "by_umpire", "dead", "missing", "left_behind", "detached");
}

struct Fight {
  int turn = 1;
  Bearing from = Bearing::front;
  bool attacked = false;
  /// Turns, this one included, for which the Russians have no chips.
  int unready = 0;
  /// They surrender if they are reached while unready.
  bool may_surrender = false;
  int run_at = 100;
  /// Shots or blows have been exchanged.
  bool blows = false;

  void archive(Archive& a);
};

struct Campaign {
  int turn = 0;
  int inches = 0;
  int morale = 0;
  Deck deck{};
  /// The player draws from a real deck.
  bool own_deck = false;

  /// The French in order of march, and during a fight the Russians too. Only then do units hold wounded men.
  std::vector<Unit> units;
  int wounded = 0;
  /// Those of the wounded who can barely walk.
  int stragglers = 0;
  /// The wounded ride while there is room.
  bool carting = false;
  std::vector<Cart> carts;
  Stores stores{};
  EnumMap<Fate, int> men{};
  /// Wounded abandoned who have not yet cost a point.
  int abandoned = 0;
  int prisoners = 0;
  /// Those that no order has punished yet.
  int executions = 0;
  bool gun_lost = false;
  bool commander_lost = false;

  /// Questions and work are dealt with from the front.
  std::vector<Pending> pending;
  std::vector<Halt> halts;
  bool fork = false;
  /// Inches marched on a road that has not been tested yet.
  int since_fork = 0;
  /// How far off a lone Cossack follows, or 0.
  int shadow = 0;
  int half_moves = 0;
  /// Turns for which orders bar halts.
  int keep_up = 0;

  int fights = 0;
  std::optional<Fight> fight;

  void archive(Archive& a);
};

/// What a rule of the saved game works on.
struct Scene {
  const Rulebook& book;
  Campaign& game;
  Dice& dice;
  /// Gathers what the command tells. Without it, facts go to the working and hints nowhere.
  Narrative* story = nullptr;

  /// A simulation tells nothing, so text that costs something to make should ask first.
  [[nodiscard]] bool telling() const { return dice.recording(); }

  template <class... Args>
  void routine(fmt::format_string<const Args&...> text, const Args&... args) const {
    add(Narrative::Kind::routine, text, args...);
  }
  template <class... Args>
  void fact(fmt::format_string<const Args&...> text, const Args&... args) const {
    add(Narrative::Kind::fact, text, args...);
  }
  template <class... Args>
  void decisive(fmt::format_string<const Args&...> text, const Args&... args) const {
    add(Narrative::Kind::decisive, text, args...);
  }
  template <class... Args>
  void hint(fmt::format_string<const Args&...> text, const Args&... args) const {
    add(Narrative::Kind::hint, text, args...);
  }
  void line() const;

  void change_morale(int by) const;

 private:
  template <class... Args>
  void add(Narrative::Kind kind, fmt::string_view text, const Args&... args) const {
    if (telling()) {
      add_part(kind, vformatted(text, fmt::make_format_args(args...)));
    }
  }
  void add_part(Narrative::Kind kind, std::string text) const;
};

}  // namespace volley::retreat
