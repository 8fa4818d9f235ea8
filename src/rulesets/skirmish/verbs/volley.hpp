#pragma once

#include <map>

#include "rulesets/skirmish/game/turn.hpp"
#include "volley/referee/verb.hpp"

namespace volley::skirmish {

/// The shots of one command in a game: the `InTurn` of `fire`.
class Volley {
 public:
  struct Tally {
    Harm worst = Harm::none;
    Stray stray = Stray::none;
    bool cowers = false;
    int hits = 0;
    int killed = 0;
    /// The men who have been hit, while more shots are to come their way.
    std::map<UnitId, Body> hurt{};

    [[nodiscard]] bool is_down(UnitId id) const { return hurt.contains(id) && hurt.at(id).dead; }
    auto operator<=>(const Tally&) const = default;
  };

  struct Fired {
    Aim aim;
    FireResult result;
  };

  Volley(Skirmish& game, Arguments& args);

  [[nodiscard]] Preview preview() const { return {heading_, {{"hit", "of a hit"}, {"killed", "of a kill"}}}; }
  [[nodiscard]] std::size_t size() const { return shots_.size(); }

  /// Empty for a man who keeps his shot.
  std::optional<Fired> roll(std::size_t place, Tally& tally, Dice& dice) const;
  static void fields(const Tally& tally, Record& record);
  void apply(std::size_t place, const std::optional<Fired>& fired, Dice& dice);
  void tell(const Tally& tally, const Dice& dice, Narrative& told) const;

 private:
  struct Aimed {
    UnitId firer{};
    UnitId target{};
    /// The first of these who still lives is the bystander.
    std::vector<UnitId> near;
    Shot shot;
    Nerve nerve;
    /// It is the first of some shots whose dice can be thrown together.
    bool opens_handful = false;
  };

  [[nodiscard]] const std::string& name(UnitId man) const { return game_->units[man].name; }

  std::optional<UnitId> read_bystander(Arguments& args, const std::vector<UnitId>& firers,
                                       const std::vector<UnitId>& targets) const;
  void add_shot(Arguments& args, const Aim& aim, Inches range);
  /// Shots go together while they take the same die, and none could be spared by a kill among them.
  void mark_handfuls();
  void ask_together(std::size_t start, const Tally& tally, Dice& dice) const;
  /// The odds enter no shot in the books, so a man who has been hit is taken from the tally.
  std::optional<Fired> shoot(const Aimed& aimed, const Tally& tally, Dice& dice) const;
  static void count(const Aim& aim, const FireResult& result, Tally& tally);
  /// Of one shot among several, only what it changes is told. So this comes before the books have it.
  void tell_effects(const Aim& aim, const FireResult& result);

  Skirmish* game_;
  std::size_t fallen_before_;
  std::string heading_;
  std::vector<Aimed> shots_;
  /// For each man who may be hit, the place of the last shot that could do it.
  std::map<UnitId, std::size_t> last_shot_at_;
  Narrative told_;
};

}  // namespace volley::skirmish
