#pragma once

#include <memory>

#include "rulesets/brigade/game/state.hpp"
#include "volley/game/story.hpp"
#include "volley/referee/verb.hpp"

namespace volley::brigade {

// One act asked of the units named in a command, be they one unit or whole brigades.

/// What the game has to say of an act. A verb's `InGame` derives from this, and adds:
///
///   InGame(Battle&, Arguments&);                   // reads the words that are the same for every unit
///   Request supply(UnitId, Troops) const;
///   std::string apply(UnitId, const Request&, const Result&, Dice&) const;    // follows the unit's name: "rallied"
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

  /// The units named that are to act.
  [[nodiscard]] std::vector<UnitId> choose_units(Arguments& args) const;
  /// False once the result of an earlier unit has ended the battle, or changed this one's stage for the worse.
  [[nodiscard]] bool still_able(UnitId unit) const;
  /// `troops`, in the nearest stage that has a number for the act.
  [[nodiscard]] Troops thrower(UnitId unit) const;
  /// "advance order, blue (fresh) and white (tired)".
  [[nodiscard]] std::string heading_for_all(Arguments& args) const;
  void keep_values(const Record& record, std::vector<Value>& kept) const;
  void tell(const Battle& before, const Story& story, Narrative& told) const;

  Battle* battle;
  /// "advance order".
  std::string heading;
  Keep keep = Keep::least;
  /// Ends what is told.
  std::string_view hint{};

 protected:
  UnitAct(Battle& game, std::string what, Keep kept = Keep::least)
      : battle(&game), heading(std::move(what)), keep(kept) {}

 private:
  [[nodiscard]] Objection objection(UnitId unit, bool forced) const;
};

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
        before_(std::make_shared<const Battle>(battle)),
        first_(supply(units_[0])),
        preview_(V::preview(first_, args)) {
    if (units_.size() > 1) {
      preview_.heading = act_.heading_for_all(args);
      preview_.needs_game = true;
    }
  }

  [[nodiscard]] Preview preview() const { return preview_; }
  [[nodiscard]] std::size_t size() const { return units_.size(); }

  Thrown roll(std::size_t place, Tally& tally, Dice& dice) const {
    if (place > 0 && !forced_ && !act_.still_able(units_[place])) {
      return std::nullopt;
    }
    const typename V::Request request = place == 0 ? first_ : supply(units_[place]);
    const typename V::Result result = V::rule(before_->book(), request, dice);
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
    const UnitId unit = units_[place];
    story_.add(before_->units[unit].name,
               thrown ? act_.apply(unit, thrown->first, thrown->second, dice) : "could no longer act");
  }

  void tell(const Tally& /*tally*/, const Dice& dice, Narrative& told) const {
    if (dice.recording()) {
      act_.tell(*before_, story_, told);
    }
  }

 private:
  [[nodiscard]] typename V::Request supply(UnitId unit) const { return act_.supply(unit, act_.thrower(unit)); }

  typename V::InGame act_;
  std::vector<UnitId> units_;
  bool forced_;
  std::shared_ptr<const Battle> before_;
  typename V::Request first_;
  Preview preview_;
  Story story_;
};

/// Each named unit's target, by its id. Those after `vs` are taken in turn, but a melee keeps its pair.
IdList<UnitId, UnitId> pair_off(const Battle& battle, Arguments& args, const std::vector<UnitId>& targets);
Bar bars_friend(const Battle& battle, UnitId unit, UnitId target);

}  // namespace volley::brigade
