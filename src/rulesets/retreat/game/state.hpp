// All that a saved Retreat holds. `fields.cpp` and `unit_fields.cpp` list what is saved.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "rulesets/retreat/game/ledger.hpp"
#include "rulesets/retreat/game/unit.hpp"
#include "rulesets/retreat/rules/cards.hpp"
#include "rulesets/retreat/rules/fight.hpp"
#include "rulesets/retreat/rules/march.hpp"
#include "rulesets/retreat/rules/search.hpp"
#include "volley/dice/deck.hpp"
#include "volley/game/game.hpp"

namespace volley::retreat {

struct FireTables;
struct HitTables;
struct MoveTables;
struct OrderTables;
struct TacticsTables;

inline constexpr EnumMap<Joiners, Stem> joiner_stems = {{{{"strays", "st"}, {"guard", "og"}, {"poles", "po"}}}};
inline constexpr EnumMap<Troops, Stem> enemy_stems = {
    {{{}, {"regulars", "r"}, {"cossacks", "c"}, {"peasants", "p"}, {"hussars", "h"}, {"gunners", "gu"}}}};
inline constexpr Stem cart_stem = {"cart", ""};
inline constexpr auto side_names = named("French", "Russians");

/// What a card leaves for a question or a halt to finish.
struct Errand {
  Card card{};
  int men = 0;
  int turns = 0;
  int inches = 0;
  int morale = 0;
  Joiners joiners = Joiners::strays;

  void fields(Fields& f);
};

enum class Ask { card, search, coin, shelter, cart, wait, village, stragglers, exhausted, wheel, detach, execute };
constexpr auto names(Ask /*unused*/) {
  return named("card", "search", "coin", "shelter", "cart", "wait", "village", "stragglers", "exhausted", "wheel",
               "detach", "execute");
}

struct Pending {
  Ask ask = Ask::card;
  Errand errand{};

  void fields(Fields& f);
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

  void fields(Fields& f);
};

struct Cart {
  std::string name;
  int pullers = 0;
  /// For wounded.
  int room = 0;

  void fields(Fields& f);
};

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
  /// The sides take it in turns, a unit at a time. See `side_to_act`.
  bool russians_go = false;

  void fields(Fields& f);
};

/// Russians about to be met.
struct Enemy {
  EnumMap<Troops, int> men{};
  Encounter encounter{};
  int distance = 0;
  bool surprised = false;
};

enum class Ending { playing, no_morale, no_men, distance, deck };
constexpr bool is_won(Ending ending) { return ending >= Ending::distance; }

/// Units merge and vanish, so an id holds only until the next `tidy` or the end of a fight.
class Campaign final : public GameOf<Campaign> {
 public:
  explicit Campaign(const Rulebook& book) : GameOf(book) {}

  void muster(const Reader& roster, bool players_deck) override;
  Narrative begin(Dice& dice) override;
  /// The carts are named as if they were further units.
  [[nodiscard]] Directory directory() const override;
  void fields(Fields& f) override;
  void unit_fields(UnitId id, Fields& f) override;
  void store_fields(Fields& f);
  void after_load() override;
  void after_set() override;
  void add_unit(UnitId like, const std::string& name, const std::string& short_name) override;
  void remove_unit(UnitId id) override;
  [[nodiscard]] std::optional<Inches> distance(UnitId one, UnitId other) const override;
  [[nodiscard]] bool is_solo() const override { return true; }
  [[nodiscard]] Returns returns(const View& view) const override;
  [[nodiscard]] Overview overview() const override;
  [[nodiscard]] std::vector<Due> due(const View& view) const override;
  [[nodiscard]] Document status(const View& view) const override;

  template <class Tables>
  [[nodiscard]] const Tables& tables() const {
    const Tables*& found = std::get<const Tables*>(tables_);
    if (found == nullptr) {
      found = &book().get<Tables>();
    }
    return *found;
  }
  [[nodiscard]] UnitId id_of(const Unit& unit) const { return UnitId{static_cast<int>(&unit - units.all.data())}; }
  /// The place in `carts` of what a command named, if that is a cart.
  [[nodiscard]] std::optional<int> cart_of(UnitId named) const;
  /// Whether this is the first of the questions that wait.
  [[nodiscard]] bool asks(Ask ask) const { return !pending.empty() && pending.front().ask == ask; }
  void drop_question() { pending.erase(pending.begin()); }
  /// A loss comes first.
  [[nodiscard]] Ending ending() const;
  [[nodiscard]] bool over() const { return ending() != Ending::playing; }

  int turn = 0;
  int inches = 0;
  int morale = 0;
  Deck deck{};
  /// The player draws from a real deck.
  bool own_deck = false;

  /// The French in order of march, and during a fight the Russians too. Only then do units hold wounded men.
  IdList<UnitId, Unit> units;
  int wounded = 0;
  /// Those of the wounded who can barely walk.
  int stragglers = 0;
  /// The wounded ride while there is room.
  bool carting = false;
  std::vector<Cart> carts;
  Stores stores{};
  EnumMap<Fate, int> men{};
  /// The same by regiment, and the Russians too.
  Ledger ledger;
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
  /// The fight that a roster opens with. It is only for `begin`, and is not saved.
  std::optional<Enemy> opening;

 private:
  /// Each is looked up once, since a simulation asks at every act.
  mutable std::tuple<const FightTables*, const FireTables*, const HitTables*, const MarchTables*, const MoraleTables*,
                     const MoveTables*, const OrderTables*, const SearchTables*, const TacticsTables*>
      tables_{};
};

using Weight = Narrative::Weight;

/// What a rule of the saved game works on.
struct Scene {
  Campaign& game;
  Dice& dice;
  /// Gathers what the command tells. Without it, facts go to the working and hints nowhere.
  Narrative* told = nullptr;

  template <class Tables>
  [[nodiscard]] const Tables& tables() const {
    return game.tables<Tables>();
  }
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

  // These are for the battle report alone. See `Narrative`.

  template <class... Args>
  void story(fmt::format_string<const Args&...> text, const Args&... args) const {
    if (reporting()) {
      told->story(text, args...);
    }
  }
  template <class... Args>
  void headline(Narrative::Weight weight, fmt::format_string<const Args&...> text, const Args&... args) const {
    if (reporting()) {
      told->headline(weight, text, args...);
    }
  }
  [[nodiscard]] bool reporting() const { return told != nullptr && telling(); }

  void change_morale(int by) const;

 private:
  template <class... Args>
  void add(Narrative::Kind kind, fmt::format_string<const Args&...> text, const Args&... args) const {
    if (telling()) {
      add_part(kind, formatted(text, args...));
    }
  }
  void add_part(Narrative::Kind kind, std::string text) const;
};

}  // namespace volley::retreat
