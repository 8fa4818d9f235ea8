// What is saved, listed and set of the whole game.

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "rulesets/retreat/game/choices.hpp"
#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/march.hpp"
#include "rulesets/retreat/game/unit_fields.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

constexpr int farthest = limits::faces;

enum class DeckOwner { referee, mine };
constexpr auto names(DeckOwner /*unused*/) { return named("referee", "mine"); }

void set_halt(Campaign& game, int turns) {
  if (game.halts.empty()) {
    game.halts.emplace_back();
  }
  game.halts.front().errand.turns = turns;
  // With 0 the halt is called off, and brings nothing.
  if (turns == 0) {
    game.halts.erase(game.halts.begin());
  }
}

/// The two sides are saved in one list, and listed apart. A unit's `action` is listed among its own values.
void list_side(Campaign& game, bool french, std::string_view key, Fields& f) {
  const auto side = [&game, french] {
    std::vector<UnitId> ids;
    std::ranges::copy_if(game.units.ids(), std::back_inserter(ids),
                         [&](UnitId id) { return game.units[id].french() == french; });
    return ids;
  };
  f.derived_list(key, side, [&game](UnitId id, Fields& inner) {
    game.unit_fields(id, inner);
    if (std::optional<Activity>& action = game.units[id].action) {
      action->fields(inner);
    }
  });
}

/// The first question, as it is listed.
struct ListedQuestion {
  std::string text;
  std::vector<std::string> answers;
  Ask about = Ask::card;

  void archive(Archive& a) { a("question", text)("answers", answers)("about", about); }
};

std::optional<ListedQuestion> open_question(const Campaign& game) {
  if (game.over() || game.pending.empty()) {
    return std::nullopt;
  }
  return ListedQuestion{question_of(game), open_answers(game), game.pending.front().ask};
}

void column_fields(Campaign& game, Fields& f) {
  f.derived("fit", [&] { return fit_men(game); });
  f("wounded", game.wounded);
  f.derived("carted", [&] { return carted(game); });
  f("stragglers", game.stragglers).range(0, game.wounded);
  f("carting", game.carting);
  f.derived("pace", [&] { return pace_of(game.tables<MarchTables>(), game).total(); });
  f.object("stores", [&](Fields& inner) { game.store_fields(inner); });
  f("abandoned", game.abandoned);
  f("prisoners", game.prisoners);
  f("executions", game.executions);
  f("gun_lost", game.gun_lost);
  f("commander_lost", game.commander_lost);
  f("men", game.men);
  f("carts", game.carts);
}

void deck_fields(Campaign& game, Fields& f) {
  f("deck", game.deck.left).internal();
  f.derived("cards_left", [&] { return game.deck.size(); });
  f("own_deck", game.own_deck).internal();
  f.derived("deck", [&] { return game.own_deck ? DeckOwner::mine : DeckOwner::referee; })
      .unlisted()
      .on_set([&](DeckOwner owner) { game.own_deck = owner == DeckOwner::mine; });
  const auto nothing = [] { return std::string(); };
  f.derived("drawn", nothing).unlisted().on_set([&](const std::string& card) { game.deck.remove(Card::parse(card)); });
  f.derived("undrawn", nothing).unlisted().on_set([&](const std::string& card) {
    game.deck.put_back(Card::parse(card));
  });
}

void question_fields(Campaign& game, Fields& f) {
  f("pending", game.pending).unlisted();
  f.derived("pending", [&] { return open_question(game); });
  if (!game.pending.empty()) {
    const auto asked = [&] { return std::string(name_of(game.pending.front().ask)); };
    f.derived("question", asked).unlisted().on_set([&](const std::string& typed) {
      if (fold(typed) != "none") {
        refuse(R"(Answer a question with "choose", or drop it with question=none.)");
      }
      game.drop_question();
    });
  }
}

/// Cards and orders that still last.
void lasting_fields(Campaign& game, Fields& f) {
  f("halts", game.halts);
  const auto turns_left = [&] { return game.halts.empty() ? 0 : std::max(1, game.halts.front().errand.turns); };
  f.derived("halt", turns_left).unlisted().on_set([&](int turns) { set_halt(game, turns); });
  if (const auto wait = std::ranges::find(game.halts, Halt::Reason::waiting, &Halt::reason); wait != game.halts.end()) {
    int& away = wait->errand.inches;
    f.derived("awaited", [&] { return away; }).unlisted().on_set([&](int inches) { away = inches; });
  }
  f("fork", game.fork);
  f("since_fork", game.since_fork).range(0, farthest).fixed(!game.fork);
  f("shadow", game.shadow);
  f("half_moves", game.half_moves);
  f("keep_up", game.keep_up);
}

void fight_fields(Campaign& game, Fields& f) {
  f("fights", game.fights).internal();
  // A game that is yet to be loaded has no fight, and so may be given one here.
  if (!game.fight) {
    f("fight", game.fight);
    return;
  }
  f.object("fight", [&](Fields& inner) {
    game.fight->fields(inner);
    list_side(game, false, "enemy", inner);
  });
}

/// A game that is older than the ledger knows who is left, and how many are lost, but not whose men those were.
void open_ledger_late(Campaign& game) {
  Ledger& ledger = game.ledger;
  ledger.open(game.units.all, game.wounded);
  ledger.fights_unrecorded = game.fights - (game.fight ? 1 : 0);
  if (game.turn > 0 || game.fights > 0) {
    ledger.counted_in_turn = game.turn;
  }
  if (men_lost(game) == 0) {
    return;
  }
  Regiment& gone = ledger.regiments[ledger.regiment("lost earlier", Ledger::unrecorded)];
  for (const Fate fate : {Fate::dead, Fate::missing, Fate::left_behind, Fate::detached}) {
    gone.men[fate] = game.men[fate];
  }
  gone.men[Fate::mustered] = gone.lost();
}

bool is_in_ledger(const Campaign& game, const Unit& unit) {
  const auto exists = [&](int regiment) { return regiment >= 0 && regiment < std::ssize(game.ledger.regiments); };
  return exists(unit.regiment) && std::ranges::all_of(unit.drafted, exists);
}

bool is_astray(const Campaign& game, const Unit& unit) {
  if (!unit.action) {
    return false;
  }
  const auto is_out_of_it = [&](std::optional<UnitId> id) {
    return id && (game.cart_of(*id) || !game.units[*id].action);
  };
  return !game.fight || is_out_of_it(unit.action->contact) || is_out_of_it(unit.action->leads);
}

bool has_no_such_card(const auto& list) {
  return std::ranges::any_of(
      list, [](const auto& each) { return each.errand.card.place < 0 || each.errand.card.place > Card::joker; });
}

}  // namespace

void Errand::fields(Fields& f) {
  f("card", card.place);
  f("men", men);
  f("turns", turns);
  f("inches", inches);
  f("morale", morale);
  f("joiners", joiners);
}

void Pending::fields(Fields& f) {
  f("ask", ask);
  f("errand", errand);
}

void Halt::fields(Fields& f) {
  f("reason", reason);
  f("errand", errand);
}

void Cart::fields(Fields& f) {
  f("name", name).fixed();
  f("pullers", pullers).range(0, limits::figures).from_roster();
  f("room", room).range(0, limits::figures).from_roster();
}

void Fight::fields(Fields& f) {
  f("turn", turn).range(1, limits::table_number).set_as("fight-turn");
  f("unready", unready).range(0, 100);
  f("may_surrender", may_surrender);
  f("blows", blows);
  f("attacked", attacked);
  f("from", from);
  f("run_at", run_at).range(1, 100);
  f("russians_go", russians_go).internal();
}

void Campaign::store_fields(Fields& f) {
  for (const Store store : all_of<Store>) {
    f(name_of(store), stores[store]).range(0, most_in_store).from_roster();
  }
}

void Campaign::fields(Fields& f) {
  f("turn", turn).range(0, limits::faces);
  f("inches", inches).range(0, farthest);
  f("morale", morale).range(-limits::table_number, limits::table_number);
  deck_fields(*this, f);
  question_fields(*this, f);
  column_fields(*this, f);
  lasting_fields(*this, f);
  fight_fields(*this, f);
  f.list("units", units, [this](UnitId id, Fields& inner) { saved_fields(*this, units[id], inner); }).unlisted();
  list_side(*this, true, "units", f);
  f("ledger", ledger).internal().if_missing([this] { open_ledger_late(*this); });
}

void Campaign::after_load() {
  if (deck.left > Deck().left || has_no_such_card(pending) || has_no_such_card(halts)) {
    throw std::invalid_argument("a card is not one of the deck");
  }
  if (std::ranges::any_of(units, [this](const Unit& unit) { return is_astray(*this, unit); })) {
    throw std::invalid_argument("the fight makes no sense");
  }
  if (ledger.regiments.empty() ||
      !std::ranges::all_of(units, [this](const Unit& unit) { return is_in_ledger(*this, unit); })) {
    throw std::invalid_argument("a unit is of no regiment");
  }
  // In a game of format 1, a unit that saw off one of two attackers does not hold the other.
  for (const Unit& unit : units) {
    if (!unit.action || !unit.action->contact) {
      continue;
    }
    if (Activity& foe = *units[*unit.action->contact].action; !foe.contact) {
      foe.contact = id_of(unit);
      foe.fought = unit.action->fought;
    }
  }
}

void Campaign::after_set() {
  stragglers = std::min(stragglers, wounded);
  since_fork = fork ? since_fork : 0;
  men[Fate::by_umpire] = men_with_column(*this) + men_lost(*this) - men[Fate::mustered] - men[Fate::joined];
  ledger.reconcile(units.all, wounded);
  for (Unit& unit : units) {
    if (fight && !unit.action && !unit.body.men.empty()) {
      unit.action.emplace();
    }
    if (unit.kit.weapon != Firearm::pistol) {
      unit.kit.pistols = 1;
    }
    if (!unit.kit.is_gun()) {
      unit.pullers = 0;
    }
    if (unit.action) {
      unit.action->spares_fired = std::min(unit.action->spares_fired, unit.kit.pistols - 1);
    }
    if (unit.action && unit.action->leads && !units[*unit.action->leads].action->led) {
      unit.action->leads.reset();
    }
    unit.count_muster();
  }
  tidy(*this);
}

}  // namespace volley::retreat
