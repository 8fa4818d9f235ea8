// The books of a skirmish: its squads, their men, and how far the turn has gone. Positions stay on the table.
// `fields.cpp` lists what is saved.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rulesets/skirmish/rules/fire.hpp"
#include "rulesets/skirmish/rules/melee.hpp"
#include "rulesets/skirmish/rules/move.hpp"
#include "rulesets/skirmish/solo/tactics.hpp"
#include "volley/game/forces.hpp"
#include "volley/game/game.hpp"

namespace volley::skirmish {

enum class Rank { soldier, nco, officer };
constexpr auto names(Rank /*unused*/) { return named("private", "nco", "officer"); }

/// A `Weapon`, or none.
enum class Firearm { musket, rifle, none };
constexpr auto names(Firearm /*unused*/) { return named("musket", "rifle", "none"); }

enum class Phase { shooting, movement, actions, melee };
constexpr auto names(Phase /*unused*/) { return named("shooting", "movement", "actions", "melee"); }

/// A phase's name in a sentence.
inline constexpr EnumMap<Phase, std::string_view> phase_titles = {
    {"shooting", "movement", "other actions", "hand to hand"}};

/// The one thing that a man does with his turn.
enum class Activity { nothing, shot, moved, reloaded, acted };
constexpr auto names(Activity /*unused*/) { return named("nothing", "shot", "moved", "reloaded", "acted"); }

/// The actions that take a turn standing still. Each is typed by its name.
enum class Drill { reload, fix, unfix, draw, sheathe };
constexpr auto names(Drill /*unused*/) { return named("reload", "fix", "unfix", "draw", "sheathe"); }

enum class Response { untested, passed, failed };
constexpr auto names(Response /*unused*/) { return named("untested", "passed", "failed"); }

/// Why a man loses a turn.
enum class Lost { no, cowering, wound };
constexpr auto names(Lost /*unused*/) { return named("no", "cowering", "wound"); }

enum class Cover { none, soft, hard };
constexpr auto names(Cover /*unused*/) { return named("none", "soft", "hard"); }

/// What counts against a shot at a man in this cover. `words` are from his side's orders to the referee. Those that are
/// rows of the table overrule the cover, as they would if typed with the shot.
Tags<TargetTag> tags_of(Cover cover, const FireTables& tables, std::span<const std::string> words);

/// What a man has done and suffered in this turn.
struct Doings {
  Activity activity = Activity::nothing;
  Response response = Response::untested;
  /// He has fought or fallen back.
  bool disturbed = false;
  /// How he stood before his first fight, which holds for the others too.
  std::optional<Wear> opening{};
  /// He has started a fight, or fought one that he was already in.
  bool engaged = false;
  /// He gave ground during the hand to hand, so each of his contacts ends once it is fought.
  bool driven_back = false;
};

struct Man : UnitBase {
  Rank rank = Rank::soldier;
  Firearm firearm = Firearm::musket;
  bool bugle = false;
  Trait trait = Trait::none;
  /// So that `begin` does not throw for a trait that the roster gave. It is not saved.
  bool trait_given = false;
  Body body{};
  /// Turns of reloading still needed.
  int to_load = 0;
  bool bayonet = false;
  bool sword = false;
  Lost lost = Lost::no;
  Lost lost_next = Lost::no;
  /// Empty while he has his squad's.
  std::optional<Cover> cover{};
  /// Since the referee began to play, so that the cover typed for his side no longer counts. It is not saved.
  bool left_place = false;
  Doings doings{};

  [[nodiscard]] bool gone() const { return body.dead; }
  [[nodiscard]] bool armed() const { return firearm != Firearm::none; }
  [[nodiscard]] Weapon weapon() const { return firearm == Firearm::rifle ? Weapon::rifle : Weapon::musket; }
  void give(Trait given);
  void cower();

  // What he himself brings to each rule.
  [[nodiscard]] Shot shot(Inches range) const;
  [[nodiscard]] Nerve nerve(bool to_attack) const;
  [[nodiscard]] Tags<MoveTag> pace() const;
  /// `to_finish` for a fight of many rounds, each of which takes him as he then is.
  [[nodiscard]] Fighter fighter(bool to_finish = false) const;
};

struct Squad : GroupBase {
  bool withdrawn = false;
  /// For the referee, when he plays it and its side has no orders.
  Tactic tactics = Tactic::advance;
  /// Each of its men has this until he leaves his place.
  Cover cover = Cover::none;
};

/// Two men in contact, or who have fought.
struct Pair {
  UnitId attacker{};
  UnitId defender{};

  [[nodiscard]] bool has(UnitId man) const { return attacker == man || defender == man; }
  [[nodiscard]] UnitId other_than(UnitId man) const { return attacker == man ? defender : attacker; }
  [[nodiscard]] Pair reversed() const { return {defender, attacker}; }
  /// Of a fight that was no tie.
  [[nodiscard]] UnitId beaten(Loser loser) const { return loser == Loser::attacker ? attacker : defender; }
};

/// Whichever of the two attacks.
bool has_pair(const std::vector<Pair>& pairs, Pair wanted);
/// By his name or short name. Refuses if there is none.
UnitId man_named(const Directory& names, std::string_view typed);

class Skirmish final : public GameOf<Skirmish>, public Forces<Man, Squad> {
 public:
  explicit Skirmish(const Rulebook& book) : GameOf(book) {}

  void muster(const Reader& roster, bool own_deck) override;
  Narrative begin(Dice& dice) override;
  [[nodiscard]] Directory directory() const override { return directory_of_forces(); }
  void fields(Fields& f) override;
  void unit_fields(UnitId id, Fields& f) override;
  void group_fields(GroupId id, Fields& f) override;
  void after_load() override;
  void after_set() override;
  void add_unit(UnitId like, const std::string& name, const std::string& short_name) override;
  void remove_unit(UnitId id) override;
  [[nodiscard]] Returns returns(const View& view) const override;
  [[nodiscard]] Overview overview() const override;
  [[nodiscard]] std::vector<Due> due(const View& view) const override;
  [[nodiscard]] Document status(const View& view) const override;

  [[nodiscard]] bool on_table(UnitId man) const { return !units[man].body.dead && !group_of(man).withdrawn; }
  /// Those of a squad's men who are on the table.
  [[nodiscard]] std::vector<UnitId> men_left(GroupId squad) const;
  [[nodiscard]] Cover cover_of(UnitId man) const { return units[man].cover.value_or(group_of(man).cover); }
  /// For a typed shot. The cover typed with `solo` counts as his squad's.
  [[nodiscard]] Tags<TargetTag> cover_against_shot(UnitId man) const;
  /// The turns that a whole reload takes this man.
  [[nodiscard]] int reload_turns(const Man& man) const;

  [[nodiscard]] bool in_contact(UnitId man) const;
  /// Those in contact with this man, in roster order.
  [[nodiscard]] std::vector<UnitId> touching(UnitId man) const;
  void make_contact(Pair pair);
  void break_contact(UnitId man);
  /// Ends the contacts of men who are no longer on the table.
  void clear_contacts();

  [[nodiscard]] int left(SideId side) const;
  [[nodiscard]] int dead(SideId side) const;
  [[nodiscard]] bool over() const { return left(first_side) == 0 || left(second_side) == 0; }
  /// The one side with men on the table.
  [[nodiscard]] std::optional<SideId> winner() const;
  /// Empty while the game goes on.
  [[nodiscard]] std::string ending() const;

  int turn = 1;
  Phase phase = Phase::shooting;
  /// The side that won this turn's throw.
  std::optional<SideId> initiative;
  std::vector<Pair> contacts;
  /// This turn.
  std::vector<Pair> fought;
  /// Dead officers whose witnesses the players have still to name.
  std::vector<UnitId> fallen;
  /// Where the referee starts the sides, if the roster says.
  std::optional<Inches> apart;
};

}  // namespace volley::skirmish
