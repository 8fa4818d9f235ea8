#pragma once

#include <set>

#include "rulesets/brigade/game/deeds.hpp"
#include "volley/referee/verb.hpp"

namespace volley::brigade {

// One act asked of the units named in a command, be they one unit or whole brigades.

/// The first throw of a unit's act, which a player may make for several units at once.
struct Opening {
  /// As in its line of the working: "advance". Empty if there is no such throw.
  std::string_view what{};
  const Expression* dice = nullptr;
  /// What the bare dice must show, if it is a test.
  std::optional<int> need{};
};

/// What the game has to say of an act. A verb's `InGame` derives from this, and adds:
///
///   InGame(Battle&, Arguments&);                   // reads the words that are the same for every unit
///   Request supply(UnitId, Troops) const;
///   Opening opening(const Request&) const;
///   void apply(UnitId, const Request&, const Result&, Dice&);    // adds it to the `deeds`
class UnitAct {
 public:
  /// With several units, each result field holds the least or the greatest of their values.
  enum class Keep { least, greatest };

  virtual ~UnitAct() = default;

  /// How the tables see a unit.
  [[nodiscard]] virtual Troops troops(UnitId unit) const { return battle->troops(unit); }
  /// Its cell in the tables, for an act that some stages forbid.
  [[nodiscard]] virtual std::optional<Act> act(UnitId /*unit*/) const { return std::nullopt; }
  [[nodiscard]] virtual Bar bar(UnitId /*unit*/) const { return {}; }
  /// A unit named only through its brigade is not put to a throw that could gain nothing. Says why.
  [[nodiscard]] virtual std::string_view needless(UnitId /*unit*/) const { return {}; }
  /// Whether the odds for these units are right although no result is entered between their throws. A failed test or
  /// check settles the result fields of most acts, so that what follows from it cannot matter.
  [[nodiscard]] virtual bool has_exact_odds(const std::vector<UnitId>& /*units*/) const { return true; }
  /// Called once it is known who acts.
  virtual void note_chosen(Arguments& /*args*/, const std::vector<UnitId>& /*units*/) const {}

  /// The units named that are to act.
  [[nodiscard]] std::vector<UnitId> choose_units(Arguments& args);
  /// False once the result of an earlier unit has ended the battle, or changed this one's stage for the worse.
  [[nodiscard]] bool still_able(UnitId unit) const;
  /// Whether a failure by each of these units would bring no saving throw.
  [[nodiscard]] bool keeps_stages(const std::vector<UnitId>& units) const;
  /// `troops`, in the nearest stage that has a number for the act.
  [[nodiscard]] Troops thrower(UnitId unit) const;
  /// "advance order, blue (fresh) and white (tired)".
  [[nodiscard]] std::string heading_for_all(Arguments& args) const;
  void keep_values(const Record& record, std::vector<Value>& kept) const;

  Battle* battle;
  Deeds deeds;
  /// "advance order".
  std::string heading;
  Keep keep = Keep::least;
  /// Ends what is told, unless the battle has ended.
  std::string hint{};

 protected:
  UnitAct(Battle& game, std::string what, Keep kept = Keep::least)
      : battle(&game), deeds(game), heading(std::move(what)), keep(kept) {}

 private:
  [[nodiscard]] Objection objection(UnitId unit, bool forced) const;

  /// Those whose odds are asked before their time has come.
  std::set<UnitId> out_of_turn_;
};

/// Has a player asked once for like throws of these units.
void ask_together(const Battle& battle, const std::vector<std::pair<UnitId, Opening>>& throws, Dice& dice);

/// A verb's `InTurn`. Each unit acts on the game that the one before it left, since a saving throw may change the
/// stage.
template <class V>
class EachUnit {
 public:
  /// The result's values so far.
  using Tally = std::vector<Value>;
  /// Empty for a unit that can no longer act.
  using Thrown = std::optional<std::pair<typename V::Request, typename V::Result>>;

  EachUnit(Battle& battle, Arguments& args)
      : act_(battle, args),
        units_(act_.choose_units(args)),
        forced_(args.force),
        first_(supply(units_[0])),
        preview_(V::preview(first_, args)) {
    if (units_.size() > 1) {
      preview_.heading = act_.heading_for_all(args);
      preview_.needs_game = !act_.has_exact_odds(units_);
      for (Stake& stake : preview_.stakes) {
        stake.phrase = stake.field == "passed" ? "that all pass" : stake.phrase;
      }
    }
  }

  [[nodiscard]] Preview preview() const { return preview_; }
  [[nodiscard]] std::size_t size() const { return units_.size(); }

  Thrown roll(std::size_t place, Tally& tally, Dice& dice) const {
    if (dice.recording()) {
      announce_from(place, dice);
    }
    if (place > 0 && !forced_ && !act_.still_able(units_[place])) {
      return std::nullopt;
    }
    const typename V::Request request = place == 0 ? first_ : supply(units_[place]);
    const typename V::Result result = V::rule(act_.battle->book(), request, dice);
    Record record;
    V::fields(request, result, record);
    act_.keep_values(record, tally);
    return std::pair(request, result);
  }

  void fields(const Tally& tally, Record& record) const {
    V::fields(first_, {}, record);
    for (std::size_t place = 0; place < tally.size(); ++place) {
      record.fields[place].value = tally[place];
    }
  }

  void apply(std::size_t place, const Thrown& thrown, Dice& dice) {
    if (thrown) {
      act_.apply(units_[place], thrown->first, thrown->second, dice);
    } else {
      act_.deeds.pass_over(units_[place]);
    }
  }

  void tell(const Tally& /*tally*/, const Dice& dice, Narrative& told) {
    if (dice.recording()) {
      act_.deeds.tell(told);
      told.hint("{}", act_.battle->over() ? "" : act_.hint);
    }
  }

 private:
  [[nodiscard]] typename V::Request supply(UnitId unit) const { return act_.supply(unit, act_.thrower(unit)); }

  /// A brigade's throws are asked for when its turn comes, since an earlier one's results may leave it none to make.
  void announce_from(std::size_t start, Dice& dice) const {
    const auto brigade_at = [&](std::size_t place) { return act_.battle->units[units_[place]].group; };
    if (start > 0 && brigade_at(start - 1) == brigade_at(start)) {
      return;
    }
    std::vector<std::pair<UnitId, Opening>> throws;
    for (std::size_t place = start; place < size() && brigade_at(place) == brigade_at(start); ++place) {
      if (forced_ || act_.still_able(units_[place])) {
        throws.emplace_back(units_[place], act_.opening(supply(units_[place])));
      }
    }
    ask_together(*act_.battle, throws, dice);
  }

  typename V::InGame act_;
  std::vector<UnitId> units_;
  bool forced_;
  typename V::Request first_;
  Preview preview_;
};

/// Each named unit's target, by its id. Those after `vs` are taken in turn, but a melee keeps its pair.
IdList<UnitId, UnitId> pair_off(const Battle& battle, Arguments& args, const std::vector<UnitId>& targets);

}  // namespace volley::brigade
