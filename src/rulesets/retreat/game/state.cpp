#include "rulesets/retreat/game/state.hpp"

#include <algorithm>
#include <utility>

namespace volley::retreat {

Directory Campaign::directory() const {
  Directory all;
  all.sides.all = {side_names.begin(), side_names.end()};
  for (const Unit& unit : units) {
    all.add_unit(unit.name, unit.short_name, unit.french() ? first_side : second_side, fight && !unit.present());
  }
  for (const Cart& cart : carts) {
    all.add_unit(cart.name, "");
  }
  return all;
}

std::optional<int> Campaign::cart_of(UnitId named) const {
  const int place = index_of(named) - units.size();
  return place >= 0 ? std::optional(place) : std::nullopt;
}

Ending Campaign::ending() const {
  const auto has_fit_man = [](const Unit& unit) { return unit.with_column() && unit.body.men.any_fit(); };
  if (morale < 0) {
    return Ending::no_morale;
  }
  if (std::ranges::none_of(units, has_fit_man)) {
    return Ending::no_men;
  }
  if (inches >= tables<MarchTables>().goal) {
    return Ending::distance;
  }
  return deck.left == 0 && !fight && pending.empty() ? Ending::deck : Ending::playing;
}

void Scene::change_morale(int by) const {
  if (by != 0) {
    game.morale = std::clamp(game.morale + by, -limits::table_number, limits::table_number);
    fact("Morale {:+}, to {}.", by, game.morale);
  }
}

void Scene::line() const {
  if (told != nullptr) {
    told->line();
  }
}

void Scene::add_part(Narrative::Kind kind, std::string text) const {
  using Kind = Narrative::Kind;
  if (told != nullptr) {
    told->add(kind, Narrative::Audience::all, std::move(text));
    return;
  }
  if (kind != Kind::hint) {
    dice.note("{}", text);
  }
}

}  // namespace volley::retreat
