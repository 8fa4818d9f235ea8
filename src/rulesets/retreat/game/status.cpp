// Showing a game.

#include "volley/game/status.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/game/choices.hpp"
#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/due.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/march.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/solo/tactics.hpp"

namespace volley::retreat {
namespace {

/// Parts that are there only when they have something to say.
struct Parts {
  std::vector<std::string> all;

  template <class... Args>
  Parts& add(bool applies, fmt::format_string<const Args&...> text, const Args&... args) {
    if (applies) {
      all.push_back(formatted(text, args...));
    }
    return *this;
  }
};

std::string tell_column(const Campaign& game) {
  const auto& tables = game.tables<MarchTables>();
  const std::string pace = pace_of(tables, game).text();
  constexpr std::size_t most_carts = 4;
  Parts carts;
  for (const Cart& cart : game.carts) {
    carts.add(true, "{} holds {}", cart.name, cart.room);
  }
  return formatted("{} fit, {} wounded ({} riding{}{}). Pace: 2{}{}{}{}.", fit_men(game), game.wounded, carted(game),
                   carts.all.empty() ? "" : "; ", listed_briefly(carts.all, most_carts), tables.die.text(),
                   pace.empty() ? "" : ", ", pace,
                   stragglers_walk(game) ? ", at most " + tables.straggler_pace.text() + " for stragglers" : "");
}

std::string tell_stores(const Campaign& game) {
  Parts stores;
  for (const Store store : all_of<Store>) {
    stores.add(game.stores[store] > 0 || store == Store::rounds, "{} {}", name_of(store), game.stores[store]);
  }
  stores.add(game.prisoners > 0, "prisoners {}", game.prisoners).add(men_lost(game) > 0, "men lost {}", men_lost(game));
  return capitalised(join(stores.all)) + '.';
}

std::string tell_effects(const Campaign& game) {
  Parts effects;
  effects.add(!game.halts.empty(), "{}", tell_halts(game))
      .add(game.fork, "The next card tests your road from the fork.")
      .add(game.shadow > 0, "A lone Cossack follows.")
      .add(game.half_moves > 0, "Half moves to come: {}.", game.half_moves)
      .add(game.keep_up > 0, "No halts for {}.", counted(game.keep_up, "turn"));
  return join(effects.all, " ");
}

std::string name_cell(const Unit& unit) {
  return unit.short_name.empty() ? unit.name : unit.short_name + ' ' + unit.name;
}

/// "4+1w", or "1m+1" for a rider and a man on foot.
std::string men_cell(const Unit& unit) {
  const auto count = [&](bool wounded, bool mounted) {
    return unit.body.men.count([&](const Man& man) { return man.wounded == wounded && man.mounted == mounted; });
  };
  Parts men;
  men.add(count(false, true) > 0, "{}m", count(false, true))
      .add(count(false, false) > 0 || unit.body.men.fit() == 0, "{}", count(false, false))
      .add(count(true, true) > 0, "{}wm", count(true, true))
      .add(count(true, false) > 0, "{}w", count(true, false));
  return join(men.all, "+");
}

std::string state_cell(const Unit& unit) {
  if (!unit.present()) {
    return std::string(unit.action && !unit.body.men.empty() ? name_of(unit.action->heart) : "gone");
  }
  const Activity& action = *unit.action;
  Parts state;
  state.add(action.chips > 0, "{}", std::string(action.chips, '*'))
      .add(unit.routing(), "routing")
      .add(unit.body.bolting > 0, "bolting")
      .add(action.led, "led")
      .add(action.loading == 0 && action.spares_fired > 0, "part-loaded")
      .add(action.loading == 1, "unloaded")
      .add(action.loading > 1, "load {}", action.loading);
  return join(state.all, " ");
}

/// Its foe hand to hand; or the `nearest`, with the distance, which has a tilde if it is only an estimate.
std::string enemy_cell(const Campaign& game, const Unit& unit, const Unit* nearest) {
  if (unit.present() && unit.action->contact) {
    return "vs " + game.units[*unit.action->contact].handle();
  }
  if (!unit.present() || nearest == nullptr) {
    return "";
  }
  if (const std::optional<Inches> range = range_between(game, unit, *nearest)) {
    return formatted("{} {}\"", nearest->handle(), *range);
  }
  return formatted("{} ~{}\"", nearest->handle(), gap_between(unit, *nearest));
}

Notice notice_in_fight(const Campaign& game, const Unit& unit) {
  if (!unit.present()) {
    return Notice::quiet;
  }
  if (owes_round(game, unit) || owes_rout(unit)) {
    return Notice::due;
  }
  const Activity& action = *unit.action;
  const bool in_front = !unit.french() || action.position >= 0;
  if (in_front || action.contact || action.fired || unit.routing()) {
    return Notice::engaged;
  }
  const bool has_acted = action.moves > 0 || !action.loaded() || action.led;
  return has_acted || unit.down() > 0 || unit.kit.is_gun() ? Notice::marked : Notice::quiet;
}

void add_fighters(Document& page, const Campaign& game) {
  // More must stand two abreast, which leaves no room for full names.
  constexpr int most_named_in_full = 16;
  const Unit* first_french = foremost(game, true);
  const Unit* first_russian = foremost(game, false);
  std::vector<std::string> dying;
  page.table({"Unit", "Men", "Chips", "Enemy"});
  for (const Unit& unit : game.units) {
    page.unit_row(game.id_of(unit), notice_in_fight(game, unit),
                  {game.units.size() <= most_named_in_full ? name_cell(unit) : unit.handle(), men_cell(unit),
                   state_cell(unit), enemy_cell(game, unit, unit.french() ? first_russian : first_french)});
    Parts turns;
    for (const int left : unit.body.dying) {
      turns.add(true, "{}", left);
    }
    if (!turns.all.empty()) {
      dying.push_back(formatted("{} ({})", unit.handle(), join(turns.all)));
    }
  }
  if (!dying.empty()) {
    page.paragraph(formatted("Dying, with turns left: {}.", listed_briefly(dying)));
  }
}

/// Those who have no musket.
std::string tell_arms(const Campaign& game) {
  constexpr std::size_t most_named = 8;
  Parts arms;
  for (const auto& [weapon, heading] :
       {std::pair{Firearm::carbine, "Carbines"}, {Firearm::pistol, "Pistols"}, {Firearm::none, "No firearms"}}) {
    Parts units;
    for (const Unit& unit : game.units) {
      const std::string each = unit.kit.pistols > 1 ? formatted(" ({} each)", unit.kit.pistols) : "";
      units.add(unit.kit.weapon == weapon, "{}{}", unit.handle(), each);
    }
    arms.add(!units.all.empty(), "{}: {}.", heading, listed_briefly(units.all, most_named));
  }
  return join(arms.all, " ");
}

void add_column(Document& page, const Campaign& game) {
  page.table({"Unit", "Men"});
  for (const Unit& unit : game.units) {
    // The ends of the column are where a fight begins.
    const int place = index_of(game.id_of(unit));
    const int from_an_end = std::min(place, game.units.size() - 1 - place);
    const bool stands_out = from_an_end < game.tables<TacticsTables>().abreast || unit.kit.is_gun() ||
                            unit.role == Role::commander || unit.body.men.size() < unit.mustered;
    page.unit_row(game.id_of(unit), stands_out ? Notice::marked : Notice::quiet, {name_cell(unit), men_cell(unit)});
  }
  if (const std::string arms = tell_arms(game); !arms.empty()) {
    page.paragraph(arms);
  }
}

/// "French", "Russians", or nothing once neither has a unit left to act.
std::string whose_go(const Campaign& game) {
  const std::optional<SideId> side = side_to_act(game);
  return side ? std::string(side_names[index_of(*side)]) : "";
}

std::string tell_fight(const Campaign& game) {
  const Fight& fight = *game.fight;
  const std::string go = whose_go(game);
  Parts parts;
  parts
      .add(true, "Fight to the {}, turn {}{}.", name_of(fight.from), fight.turn,
           go.empty() ? "" : ": " + go + " to act")
      .add(fight.unready > 0 && fight.may_surrender, "They need {} to turn out.", counted(fight.unready, "turn"))
      .add(fight.unready > 0 && !fight.may_surrender, "The Russians are surprised.");
  return join(parts.all, " ");
}

/// What the game waits for, and what to type for it.
void add_next_step(Document& page, const Campaign& game) {
  const std::string ending = tell_ending(game);
  const std::string effects = game.fight ? "" : tell_effects(game);
  Parts facts;
  facts.add(!effects.empty(), "{}", effects)
      .add(!ending.empty(), "{}", ending)
      .add(ending.empty() && !game.fight && !game.pending.empty(), "{}", question_of(game));
  if (!facts.all.empty()) {
    page.paragraph(join(facts.all, " "));
  }
  if (!ending.empty()) {
    return;
  }
  if (game.fight) {
    const bool only_end = is_decided(game) && !against_ending_fight(game);
    page.hint(only_end ? "Next: end." : "Next: fire, load, move, charge, pass, next, end or auto.");
  } else if (!game.pending.empty()) {
    page.hint(how_to_answer(game));
  } else {
    Parts advice;
    advice.add(true, "Next: march.").add(lacks_pullers(game), R"(To go faster, "abandon" what has too few pullers.)");
    page.hint(std::string(trim(join(advice.all, " ") + ' ' + halt_hint(game))));
  }
}

/// The prompt's few words.
std::string brief_of(const Campaign& game) {
  const std::string road = formatted("turn {}, morale {}", game.turn, game.morale);
  if (game.over()) {
    return road + (is_won(game.ending()) ? ", won" : ", lost");
  }
  if (game.fight) {
    const std::string go = is_decided(game) ? "" : whose_go(game);
    return formatted("fight {}{}{}", game.fight->turn, go.empty() ? "" : ", ", go);
  }
  if (!game.pending.empty()) {
    return game.asks(Ask::card) ? formatted("turn {}, card", game.turn) : road + ", choose";
  }
  return is_halted(game) ? road + ", halted" : road;
}

}  // namespace

Overview Campaign::overview() const {
  const bool won = is_won(ending());
  const GameOutcome result = won ? GameOutcome::won : GameOutcome::lost;
  return {.turn = turn,
          .brief = brief_of(*this),
          .outcome = over() ? result : GameOutcome::playing,
          .winner = won ? std::optional<std::string>("French") : std::nullopt,
          .ending = tell_ending(*this),
          .along = {"inches", static_cast<double>(inches)},
          .lines = {{"fit", static_cast<double>(fit_men(*this)), "Men"},
                    {"wounded", static_cast<double>(wounded), "Men"},
                    {"morale", static_cast<double>(morale), "Morale"}}};
}

Document Campaign::status(const View& /*view*/) const {
  Document page = {.title = formatted("Retreat, turn {}: {}\" of {}\", morale {}, {} left", turn, inches,
                                      tables<MarchTables>().goal, morale, counted(deck.size(), "card"))};
  page.paragraph((fight ? tell_fight(*this) : tell_column(*this)) + ' ' + tell_stores(*this));
  if (fight) {
    add_fighters(page, *this);
  } else {
    add_column(page, *this);
  }
  add_next_step(page, *this);
  return page;
}

}  // namespace volley::retreat
