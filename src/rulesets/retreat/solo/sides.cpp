#include "rulesets/retreat/solo/sides.hpp"

#include <algorithm>
#include <cmath>

#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/solo/tactics.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"
#include "volley/solo/nearest_foe.hpp"

namespace volley::retreat {
namespace {

Looks looks_of(const Unit& unit) { return {.leader = unit.officer(), .unarmed = unit.kit.unarmed()}; }

void put(Campaign& game, Unit& unit, int position, bool known) {
  move_to(game, unit, position);
  unit.action->placed = known;
  forget_ranges(game, game.id_of(unit));
}

}  // namespace

Sides::Sides(Campaign& game) : game_(&game), doctrine_(&game.tables<TacticsTables>().doctrine) {
  if (!game.fight) {
    return;
  }
  french_.reserve(game.units.size());
  russians_.reserve(game.units.size());
  for (Unit& unit : game.units) {
    if (unit.action) {
      (unit.french() ? french_ : russians_).push_back(&unit);
    }
  }
  if (game.fight->from == Bearing::rear) {
    std::ranges::reverse(french_);
  } else if (game.fight->from == Bearing::flank) {
    std::ranges::rotate(french_, french_.begin() + (std::ssize(french_) / 2));
  }
}

Unit* Sides::nearest_foe(const Unit& unit) const {
  NearestFoe nearest(*doctrine_, game_->id_of(unit));
  for (const Unit* foe : foes_of(unit)) {
    if (const int gap = gap_between(unit, *foe); nearest.may_be_at(gap) && foe->steady()) {
      nearest.consider(game_->id_of(*foe), gap, looks_of(*foe), foe->action->contact.has_value());
    }
  }
  const std::optional<UnitId> chosen = nearest.chosen();
  return chosen ? &game_->units[*chosen] : nullptr;
}

std::vector<UnitId> Sides::open_foes(const Unit& unit, Inches within, std::size_t most) const {
  const Unit* nearest = nearest_foe(unit);
  std::vector<UnitId> open;
  for (const Unit* foe : foes_of(unit)) {
    if (foe->steady() && !foe->action->contact && gap_between(unit, *foe) <= within &&
        (foe == nearest || !doctrine_->avoids(looks_of(*foe)))) {
      open.push_back(game_->id_of(*foe));
    }
  }
  std::ranges::stable_sort(
      open, {}, [&](UnitId id) { return &game_->units[id] == nearest ? -1 : gap_between(unit, game_->units[id]); });
  open.resize(std::min(open.size(), most));
  return open;
}

void Sides::set_gap(Unit& unit, Inches range) {
  // Like a card's, this distance is from the nearest enemy, and so holds for that one's whole rank.
  if (const Unit* foe = nearest_foe(unit)) {
    const int inches = static_cast<int>(std::ceil(range));
    put(*game_, unit, foe->action->position + (unit.french() ? -inches : inches),
        foe->action->placed && inches == range);
  }
}

void Sides::set_gap(Inches range) {
  const Unit* french = foremost(*game_, true);
  const Unit* russian = foremost(*game_, false);
  if (french == nullptr || russian == nullptr) {
    forbid("One side has no unit clear of a melee, so there is no range to correct. Leave it out.");
  }
  const int inches = static_cast<int>(std::ceil(range));
  const int further = french->action->position + inches - russian->action->position;
  const bool known = french->action->placed && inches == range;
  for (Unit* unit : russians_) {
    if (!unit->action->contact) {
      put(*game_, *unit, unit->action->position + further, known && unit->action->placed);
    }
  }
}

void deploy(Campaign& game) {
  const auto& tables = game.tables<TacticsTables>();
  const Sides sides(game);
  int ranked = 0;
  for (Unit* unit : sides.french()) {
    unit->action->position = -tables.rank_depth * (fights_in_rank(*unit) ? ranked++ / tables.abreast : 1);
    // A card gives only the distance to the nearest French. How deep the rest stand is our own notion.
    unit->action->placed = unit->action->position == 0;
  }
}

}  // namespace volley::retreat
