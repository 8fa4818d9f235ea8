#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "volley/core/document.hpp"
#include "volley/dice/dice.hpp"
#include "volley/game/distance_line.hpp"
#include "volley/game/fields.hpp"
#include "volley/game/narrative.hpp"
#include "volley/game/returns.hpp"
#include "volley/game/side_orders.hpp"
#include "volley/game/sightings.hpp"
#include "volley/tables/rulebook.hpp"
#include "volley/words/directory.hpp"
#include "volley/words/ruler.hpp"

namespace volley {

/// `lost` is for a solo game, in which nobody else wins.
enum class GameOutcome { playing, won, lost, drawn };
constexpr auto names(GameOutcome /*unused*/) { return named("playing", "won", "lost", "drawn"); }

constexpr GameOutcome outcome_of(bool over, bool has_winner) {
  if (!over) {
    return GameOutcome::playing;
  }
  return has_winner ? GameOutcome::won : GameOutcome::drawn;
}

/// Where a game stands, in terms that all rule sets share. It holds no secret.
struct Overview {
  /// The log is grouped by it.
  int turn = 0;
  /// For the prompt, in about 30 columns: "turn 12, morale 9, choose".
  std::string brief{};
  GameOutcome outcome = GameOutcome::playing;
  /// The side's name, once the outcome is `won`.
  std::optional<std::string> winner{};
  /// Once the game is over, the sentence that announces it. The referee prints it after the command that ended it.
  std::string ending{};
  /// The chart of the game plots each of `lines` against `along`.
  Measure along{};
  std::vector<Measure> lines{};

  [[nodiscard]] Progress progress() const { return {turn, along, lines}; }
};

/// Something that may be done now.
struct Due {
  /// A whole line, which the game would accept as it stands.
  std::string command;
  /// The turn cannot go on until this is done, or else another answer to the same question.
  bool compulsory = false;
  /// For a compulsory one that `next` waits for: what is awaited, and of whom. "Still to run in this turn", "b1".
  std::string_view awaited{};
  std::string who{};
  /// It answers a question that the game has asked, so its verb may be left out: "no" for "choose no".
  bool answers = false;
  /// Enter does the first command that has this. It must be the plain next step, and no guess at a player's choice.
  bool usual = false;
};

/// The players have stopped a game that its rules had not ended.
struct Closing {
  std::optional<SideId> conceded{};

  void fields(Fields& f) { f("conceded", conceded); }
};

/// What heads a game's battle report.
struct Masthead {
  /// From `new --title`.
  std::string title{};
  /// The day on which it began, as "2026-03-14". Empty for a game that is older than this key.
  std::string date{};

  void archive(Archive& a) { a("title", title)("date", date); }
};

/// The state of one rule set's game. A command works on a copy, which is dropped if the command is refused.
class Game {
 public:
  virtual ~Game() = default;

  /// The tables in force, which outlive the game.
  [[nodiscard]] const Rulebook& book() const { return *book_; }
  [[nodiscard]] virtual std::unique_ptr<Game> copy() const = 0;

  /// Reads the forces, throwing no dice. `own_deck` is `new --deck mine`.
  virtual void muster(const Reader& roster, bool own_deck) = 0;
  /// Makes the throws of setting up. Returns what to tell the players, with a hint of what to type first.
  virtual Narrative begin(Dice& dice) = 0;

  /// All that can be named. It is called on a game whose ids are not yet checked, and so must not follow one.
  [[nodiscard]] virtual Directory directory() const = 0;

  /// Declares all the state. Its lists of units and groups call the next two, which `set` also calls for a name.
  virtual void fields(Fields& f) = 0;
  virtual void unit_fields(UnitId id, Fields& f) = 0;
  virtual void group_fields(GroupId /*id*/, Fields& /*f*/) {}
  /// Throws `std::logic_error` for a saved state that makes no sense.
  virtual void after_load() {}
  /// Brings whatever follows from a `set` into line, such as who has won.
  virtual void after_set() {}
  /// The players have just closed the game, at this time.
  virtual void after_closing(std::int64_t /*now*/) {}

  /// Adds a fresh unit of the same kind and group as another, with the names given. Other ids may change.
  virtual void add_unit(UnitId like, const std::string& name, const std::string& short_name);
  /// Takes a unit out as if it had never been there, so that it counts as no loss. See `renumber_units`.
  virtual void remove_unit(UnitId id);
  /// For a game that keeps positions. Empty where it cannot know.
  [[nodiscard]] virtual std::optional<Inches> distance(UnitId /*one*/, UnitId /*other*/) const { return std::nullopt; }
  [[nodiscard]] virtual Ruler ruler() const { return Ruler::inches; }
  /// `solo` has handed this side to the referee.
  [[nodiscard]] bool is_referees(SideId side) const { return handover && handover->side == side; }
  /// The first side is the player's, and nobody else can win.
  [[nodiscard]] virtual bool is_solo() const { return false; }

  /// What the prompt of a game on a real clock shows as the minutes pass. Both sides may see it.
  struct Time {
    /// "0:12".
    std::string shown;
    /// A short line for each thing that has fallen due. The prompt rings when one is new.
    std::vector<std::string> alarms;
  };
  [[nodiscard]] virtual std::optional<Time> time(const View& /*view*/) const { return std::nullopt; }

  /// Whom the NAME of `status for NAME` stands for. Unless a rule set knows better, that is a side, which may be named
  /// by any of its groups or leaders. Refuses any other name.
  [[nodiscard]] virtual Viewer viewer(std::string_view typed) const;
  /// For `status NAME`, in a game whose sides and commanders are not made of units: the umpire's page on all that
  /// concerns one. Empty if the name is none of theirs.
  [[nodiscard]] virtual std::optional<Document> dossier(std::string_view typed, std::int64_t now) const;
  /// The orders of battle and their losses, as far as the view may know them. Others ask `returns_of`.
  [[nodiscard]] virtual Returns returns(const View& view) const;

  /// These three are the rule set's part. Others ask `game/status.hpp` and `game/due.hpp`.
  [[nodiscard]] virtual Overview overview() const = 0;
  /// Empty once the game is over. An act that needs a measurement, or a target, that the game cannot know is left out.
  [[nodiscard]] virtual std::vector<Due> due(const View& view) const = 0;
  /// With a `unit_row` for every unit. All else must stay within about 12 lines of 80 columns, however large the game.
  [[nodiscard]] virtual Document status(const View& view) const = 0;

  /// The engine's own part of the state, which it saves beside `fields`.
  Sightings sightings;
  std::optional<Closing> closing;
  Masthead masthead;
  DistanceLine distance_line;
  std::optional<Handover> handover;
  std::vector<RemovedUnit> removed;

 protected:
  explicit Game(const Rulebook& book) : book_(&book) {}

 private:
  const Rulebook* book_;
};

/// What a rule set's game derives from: `class Battle final : public GameOf<Battle>`.
template <class Own>
class GameOf : public Game {
 public:
  /// For `RuleSet::make_game`.
  static std::unique_ptr<Game> make(const Rulebook& book) { return std::make_unique<Own>(book); }

  [[nodiscard]] std::unique_ptr<Game> copy() const final {
    return std::make_unique<Own>(static_cast<const Own&>(*this));
  }

 private:
  friend Own;
  explicit GameOf(const Rulebook& book) : Game(book) {}
};

}  // namespace volley
