// What is saved, listed, set and read from a roster.

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <utility>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/choices.hpp"
#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/march.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

constexpr int most_horse_wounds = 100;
constexpr int farthest = limits::faces;

enum class DeckOwner { referee, mine };
constexpr auto names(DeckOwner /*unused*/) { return named("referee", "mine"); }

template <class T>
void settable_if(bool applies, Declared<T> field) {
  if (!applies) {
    field.fixed();
  }
}

/// A value that means nothing at present is only saved.
template <class T>
void only_if(bool applies, Declared<T> field) {
  if (!applies) {
    field.internal();
  }
}

/// Adds or removes men until `count` of them are wounded, or fit.
void set_men(Unit& unit, bool wounded, int count) {
  Ranks& men = unit.body.men;
  const auto present = [&] { return wounded ? men.wounded() : men.fit(); };
  const Man recruit = {.wounded = wounded, .mounted = unit.rides()};
  while (present() > count) {
    men.take(std::ranges::find(men.all(), wounded, &Man::wounded) - men.all().begin());
  }
  if (men.size() + count - present() > Ranks::most) {
    refuse("That is past the limit of {} men in a unit.", Ranks::most);
  }
  men.add(recruit, count - present());
}

/// The dead leave the ranks, the fit first, and those who were counted by mistake come back fit.
void set_killed(Campaign& game, Unit& unit, int killed) {
  Body& body = unit.body;
  const int more = killed - std::exchange(body.killed, killed);
  const int of_the_wounded = std::max(0, more - body.men.fit());
  set_men(unit, false, body.men.fit() - (more - of_the_wounded));
  set_men(unit, true, body.men.wounded() - of_the_wounded);
  body.dying.resize(std::min<std::size_t>(body.dying.size(), killed));
  game.men[Fate::dead] += unit.french() ? more : 0;
}

void set_heart(Campaign& game, Unit& unit, Heart heart) {
  const auto captive = [&] {
    return !unit.french() && unit.action->heart == Heart::surrendered ? unit.body.men.size() : 0;
  };
  game.prisoners = std::max(0, game.prisoners - captive());
  unit.action->heart = heart;
  game.prisoners += captive();
}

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

/// A game of format 1 has neither `mustered` nor `fought`, and its men are the best witness of both.
void infer_from_men(Unit& unit) {
  unit.count_muster();
  if (unit.action) {
    unit.action->fought = unit.action->contact && unit.body.men.count([](const Man& man) { return man.bouts > 0; }) > 0;
  }
}

void saved_fields(Campaign& game, Unit& unit, Fields& f) {
  Body& body = unit.body;
  const bool fighting = unit.action.has_value();
  f("name", unit.name).fixed();
  f("short", unit.short_name).fixed();
  f("troops", unit.troops).fixed();
  settable_if(unit.french(), f("role", unit.role));
  unit.kit.fields(f);
  only_if(unit.kit.is_gun(), f("pullers", unit.pullers).range(0, Ranks::most));
  const auto infer = [&] { infer_from_men(unit); };
  settable_if(unit.french(),
              f("mustered", unit.mustered).range(unit.on_foot_at_start(), limits::table_number).if_missing(infer));
  f("men", body.men).internal();
  only_if(fighting, f("killed", body.killed).range(0, body.killed + body.men.size()).on_set([&](int killed) {
    set_killed(game, unit, killed);
  }));
  only_if(fighting, f("dying", body.dying));
  only_if(fighting, f("bolting", body.bolting));
  f("action", unit.action).unlisted();
}

void men_fields(Unit& unit, Fields& f) {
  Ranks& men = unit.body.men;
  f.derived("fit", [&] { return men.fit(); }).range(0, Ranks::most).on_set([&](int count) {
    set_men(unit, false, count);
  });
  f.derived("wounded", [&] { return men.wounded(); }).range(0, Ranks::most).on_set([&](int count) {
    set_men(unit, true, count);
  });
  f.derived("wounds", [&] { return men.wounded(); }).range(0, men.size()).unlisted().on_set([&](int count) {
    men.change_each([&](Man& man) { man.wounded = count-- > 0; });
  });
  f.derived("horses", [&] { return men.mounted(); }).range(0, men.size()).on_set([&](int horses) {
    men.change_each([&](Man& man) {
      man.mounted = horses-- > 0;
      man.horse_wounds = man.mounted ? man.horse_wounds : std::uint8_t{0};
    });
  });
  if (men.mounted() > 0) {
    const auto worst = [&] { return std::ranges::max(men.all(), {}, &Man::horse_wounds).horse_wounds; };
    f.derived("horse_wounds", worst).range(0, most_horse_wounds).unlisted().on_set([&](std::uint8_t wounds) {
      men.change_each([&](Man& man) { man.horse_wounds = man.mounted ? wounds : std::uint8_t{0}; });
    });
  }
}

/// What can be set in a fight, but not by plain assignment to an `Activity`.
void fighting_fields(Campaign& game, Unit& unit, Fields& f) {
  Activity& action = *unit.action;
  Ranks& men = unit.body.men;
  f.derived("stunned", [&] { return men.stunned(); }).range(0, men.size()).unlisted().on_set([&](int count) {
    men.change_each([&](Man& man) { man.footing = count-- > 0 ? Footing::stunned : Footing::up; });
  });
  int number = 0;
  for (int& turns : unit.body.dying) {
    f(formatted("dying-{}", ++number), turns).range(1, limits::table_number).unlisted();
  }
  f("heart", action.heart).unlisted().on_set([&](Heart heart) { set_heart(game, unit, heart); });
  if (unit.kit.pistols > 1) {
    f("spares_fired", action.spares_fired).range(0, unit.kit.pistols - 1).unlisted();
  }
  f("contact", action.contact).unlisted().on_set([&](std::optional<UnitId> foe) {
    if (foe) {
      refuse(R"(contact can only be set to none. "melee" starts one.)");
    }
    break_contact(game, unit);
  });
  f("position", action.position)
      .range(-limits::table_number, limits::table_number)
      .unlisted()
      .on_set([&](int position) {
        action.position = position;
        lose_track(game, unit);
      });
  f("placed", action.placed).unlisted().on_set([&](bool placed) {
    lose_track(game, unit);
    action.placed = placed;
  });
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
struct Question {
  std::string text;
  std::vector<std::string> answers;
  Ask about = Ask::card;

  void archive(Archive& a) { a("question", text)("answers", answers)("about", about); }
};

std::optional<Question> open_question(const Campaign& game) {
  if (game.over() || game.pending.empty()) {
    return std::nullopt;
  }
  return Question{question_of(game), open_answers(game), game.pending.front().ask};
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
  settable_if(game.fork, f("since_fork", game.since_fork).range(0, farthest));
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

/// `fighting_fields` sets most of those that are fixed here.
void Activity::fields(Fields& f) {
  f("heart", heart).fixed();
  f("chips", chips).range(0, Ranks::most);
  f("moves", moves).range(0, Ranks::most);
  f("fired", fired);
  f("loading", loading);
  f("spares_fired", spares_fired).fixed();
  f("led", led);
  f("has_routed", has_routed);
  f("position", position).fixed();
  f("placed", placed).fixed();
  f("leads", leads).fixed();
  f("contact", contact).fixed();
  f("closing", closing).internal();
  f("played", played).internal();
  f("fought", fought).internal();
}

void Campaign::store_fields(Fields& f) {
  for (const Store store : all_of<Store>) {
    f(name_of(store), stores[store]).range(0, most_in_store).from_roster();
  }
}

/// Only its `saved_fields` are saved. The rest are ways to list and set them.
void Campaign::unit_fields(UnitId id, Fields& f) {
  if (const std::optional<int> cart = cart_of(id)) {
    carts[*cart].fields(f);
    return;
  }
  Unit& unit = units[id];
  saved_fields(*this, unit, f);
  f.derived("pistols", [&] { return unit.kit.weapon == Firearm::pistol ? unit.kit.pistols : 0; });
  men_fields(unit, f);
  if (unit.action) {
    fighting_fields(*this, unit, f);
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
}

void Campaign::after_load() {
  if (deck.left > Deck().left || has_no_such_card(pending) || has_no_such_card(halts)) {
    throw std::invalid_argument("a card is not one of the deck");
  }
  if (std::ranges::any_of(units, [this](const Unit& unit) { return is_astray(*this, unit); })) {
    throw std::invalid_argument("the fight makes no sense");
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
