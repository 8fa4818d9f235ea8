// The books of a skirmish: its squads, their men, and how far the turn has gone. Positions stay on the table.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/skirmish/rules/fire.hpp"
#include "rulesets/skirmish/rules/men.hpp"
#include "rulesets/skirmish/solo/tactics.hpp"
#include "volley/game/game.hpp"

namespace volley::skirmish {

enum class Rank { soldier, nco, officer };
constexpr auto names(Rank /*unused*/) { return named("private", "nco", "officer"); }

/// A `Weapon`, or none.
enum class Arm { musket, rifle, none };
constexpr auto names(Arm /*unused*/) { return named("musket", "rifle", "none"); }

enum class Phase { shooting, movement, actions, melee };
constexpr auto names(Phase /*unused*/) { return named("shooting", "movement", "actions", "melee"); }

/// In a sentence.
constexpr std::string_view title_of(Phase phase) {
  return named("shooting", "movement", "other actions", "hand to hand")[static_cast<std::size_t>(phase)];
}

/// The one thing that a man does with his turn.
enum class Deed { nothing, shot, moved, reloaded, acted };
constexpr auto names(Deed /*unused*/) { return named("nothing", "shot", "moved", "reloaded", "acted"); }

enum class Response { untested, passed, failed };
constexpr auto names(Response /*unused*/) { return named("untested", "passed", "failed"); }

/// Why a man loses a turn.
enum class Lost { no, cowering, wound };
constexpr auto names(Lost /*unused*/) { return named("no", "cowering", "wound"); }

enum class Cover { none, soft, hard };
constexpr auto names(Cover /*unused*/) { return named("none", "soft", "hard"); }

struct Man {
  std::string name;
  std::string short_name;
  int squad = 0;
  Rank rank = Rank::soldier;
  Arm arm = Arm::musket;
  bool bugle = false;
  /// Empty until it is thrown for.
  std::optional<Trait> trait{};
  Body body{};
  /// Turns of reloading still needed.
  int to_load = 0;
  bool bayonet = false;
  bool sword = false;
  Deed deed = Deed::nothing;
  Response response = Response::untested;
  /// He has fought or fallen back this turn.
  bool disturbed = false;
  Lost lost = Lost::no;
  Lost lost_next = Lost::no;
  /// Empty while he has his squad's.
  std::optional<Cover> cover{};
  /// How he stood before his first fight of this turn, which holds for the others too.
  std::optional<Wear> opening{};
  /// He has started a fight this turn, or fought one that he was already in.
  bool engaged = false;
  /// He gave ground during this turn's hand to hand, so each of his contacts ends once it is fought.
  bool driven_back = false;

  void archive(Archive& a);
  void give(Trait given) {
    trait = given;
    body.set_ox(given == Trait::ox);
  }
};

struct Squad {
  std::string name;
  /// 0 or 1.
  int side = 0;
  bool withdrawn = false;
  /// For `auto` alone.
  Tactic tactics = Tactic::advance;
  /// Each of its men has this until he leaves his place.
  Cover cover = Cover::none;

  void archive(Archive& a) {
    a("name", name)("side", side)("withdrawn", withdrawn)("tactics", tactics)("cover", cover);
  }
};

/// Two men, by their places in `Skirmish::men`.
struct Pair {
  int attacker = 0;
  int defender = 0;

  void archive(Archive& a) { a("attacker", attacker)("defender", defender); }
  [[nodiscard]] bool has(int man) const { return attacker == man || defender == man; }
  [[nodiscard]] int other_than(int man) const { return attacker == man ? defender : attacker; }
};

bool has_pair(const std::vector<Pair>& pairs, int one, int other);

/// A man's id is his place in `men`; the squads' ids follow.
class Skirmish final : public GameOf<Skirmish> {
 public:
  explicit Skirmish(const Rulebook& book) : GameOf(book) {}

  std::array<std::string, 2> sides;
  std::vector<Squad> squads;
  std::vector<Man> men;
  int turn = 1;
  Phase phase = Phase::shooting;
  /// The side that won this turn's throw.
  std::optional<int> initiative;
  std::vector<Pair> contacts;
  /// This turn.
  std::vector<Pair> fought;
  /// Dead officers whose witnesses the players have still to name.
  std::vector<int> fallen;
  /// Where `auto` starts the sides, if the roster says.
  std::optional<Inches> apart;

  [[nodiscard]] int size() const { return static_cast<int>(men.size()); }
  [[nodiscard]] int side_of(int man) const { return squads[men[man].squad].side; }
  [[nodiscard]] bool on_table(int man) const { return !men[man].body.dead && !squads[men[man].squad].withdrawn; }
  [[nodiscard]] bool in_contact(int man) const;
  [[nodiscard]] Cover cover_of(int man) const { return men[man].cover.value_or(squads[men[man].squad].cover); }
  [[nodiscard]] bool is_squad(int id) const { return id >= size(); }
  /// The man of this id, or the men of this squad.
  [[nodiscard]] std::vector<int> men_of(int id) const;
  [[nodiscard]] const std::string& name_of_id(int id) const;
  /// By his name or short name. Refuses if there is none.
  [[nodiscard]] int man_named(std::string_view typed) const;
  [[nodiscard]] int left(int side) const;
  [[nodiscard]] int dead(int side) const;
  [[nodiscard]] bool over() const { return left(0) == 0 || left(1) == 0; }
  /// The one side with men on the table.
  [[nodiscard]] std::optional<int> winner() const;

  void archive(Archive& a) override;
  void muster(const Reader& roster, bool own_deck) override;
  Narrative begin(Dice& dice) override;
  [[nodiscard]] std::vector<UnitName> names() const override;
  [[nodiscard]] Overview overview() const override;
  [[nodiscard]] Document status(const View& view) const override;
  [[nodiscard]] Tree state(const View& view) const override;
  void settings(std::optional<int> unit, std::int64_t now, Settings& settings) override;
  void after_set() override;
};

/// The turns that a whole reload takes this man.
int reload_turns(const Skirmish& game, const Man& man);

}  // namespace volley::skirmish
