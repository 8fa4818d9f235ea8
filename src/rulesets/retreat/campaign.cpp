#include "rulesets/retreat/campaign.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace volley::retreat {

void Errand::archive(Archive& a) {
  a("card", card.place)("men", men)("turns", turns)("inches", inches)("morale", morale)("joiners", joiners);
  if (card.place < 0 || card.place > Card::joker) {
    throw std::invalid_argument("a card is not one of the deck");
  }
}

void Fight::archive(Archive& a) {
  a("turn", turn)("from", from)("attacked", attacked)("unready", unready)("may_surrender", may_surrender);
  a("run_at", run_at)("blows", blows);
}

void Campaign::archive(Archive& a) {
  a("turn", turn)("inches", inches)("morale", morale)("deck", deck.left)("own_deck", own_deck);
  a("units", units)("wounded", wounded)("stragglers", stragglers)("carting", carting)("carts", carts);
  a("stores", stores)("men", men)("abandoned", abandoned)("prisoners", prisoners)("executions", executions);
  a("gun_lost", gun_lost)("commander_lost", commander_lost)("pending", pending)("halts", halts);
  a("fork", fork)("shadow", shadow)("half_moves", half_moves)("keep_up", keep_up)("fights", fights)("fight", fight);
  a("since_fork", since_fork);
  const auto astray = [&](const Unit& unit) {
    if (!unit.action) {
      return false;
    }
    const std::optional<int> contact = unit.action->contact;
    return !fight || (contact && (*contact < 0 || *contact >= std::ssize(units) || !units[*contact].action));
  };
  if (deck.left > Deck().left || std::ranges::any_of(units, astray)) {
    throw std::invalid_argument("the deck or the fight makes no sense");
  }
  // In a game of format 1, a unit that saw off one of two attackers does not hold the other.
  for (int place = 0; a.loading() && place < std::ssize(units); ++place) {
    const std::optional<Activity>& action = units[place].action;
    if (action && action->contact && !units[*action->contact].action->contact) {
      units[*action->contact].action->contact = place;
      units[*action->contact].action->fought = action->fought;
    }
  }
}

void Scene::change_morale(int by) const {
  if (by != 0) {
    game.morale = std::clamp(game.morale + by, -limits::table_number, limits::table_number);
    fact("Morale {:+}, to {}.", by, game.morale);
  }
}

void Scene::line() const {
  if (story != nullptr) {
    story->line();
  }
}

void Scene::add_part(Narrative::Kind kind, std::string text) const {
  if (story != nullptr) {
    story->add(kind, Narrative::Audience::all, std::move(text));
  } else if (kind != Narrative::Kind::hint) {
    dice.note("{}", text);
  }
}

}  // namespace volley::retreat
