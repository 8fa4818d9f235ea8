#include "rulesets/retreat/campaign.hpp"

#include <algorithm>
#include <stdexcept>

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
  const auto astray = [&](const Unit& unit) {
    const int contact = unit.action ? unit.action->contact.value_or(0) : 0;
    return (unit.action && !fight) || contact < 0 || contact >= std::ssize(units);
  };
  if (deck.left > Deck().left || std::ranges::any_of(units, astray)) {
    throw std::invalid_argument("the deck or the fight makes no sense");
  }
}

void Scene::change_morale(int by) const {
  if (by != 0) {
    game.morale = std::clamp(game.morale + by, -limits::table_number, limits::table_number);
    tell("Morale {:+}, to {}.", by, game.morale);
  }
}

void Scene::add_sentence(const std::string& sentence) const {
  if (story == nullptr) {
    dice.note("{}", sentence);
  } else {
    story->append(story->empty() || story->back() == '\n' ? "" : " ").append(sentence);
  }
}

}  // namespace volley::retreat
