// Showing a game.

#include <algorithm>
#include <utility>

#include "rulesets/retreat/game/choices.hpp"
#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/march.hpp"
#include "rulesets/retreat/game/telling.hpp"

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
  Parts carts;
  for (const Cart& cart : game.carts) {
    carts.add(true, "{} holds {}", cart.name, cart.room);
  }
  return formatted("{} fit, {} wounded ({} riding{}{}). Pace: 2{}{}{}{}.", fit_men(game), game.wounded, carted(game),
                   carts.all.empty() ? "" : "; ", join(carts.all), tables.die.text(), pace.empty() ? "" : ", ", pace,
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

/// In brief, the words are cut to their first letters.
std::string state_cell(const Campaign& game, const Unit& unit, bool brief) {
  const Activity& action = *unit.action;
  Parts state;
  state.add(action.chips > 0, "{}", std::string(action.chips, '*'))
      .add(unit.routing(), "{}", brief ? "r" : "routing")
      .add(unit.body.bolting > 0, "{}", brief ? "b" : "bolting")
      .add(action.led, "{}", brief ? "l" : "led")
      .add(action.loading == 0 && action.spares_fired > 0, "{}", brief ? "p" : "part-loaded")
      .add(action.loading == 1, "{}", brief ? "u" : "unloaded")
      .add(action.loading > 1, "{}{}", brief ? "u" : "load ", action.loading);
  const std::string marks = join(state.all, brief ? "" : " ");
  return action.contact ? std::string(trim(marks + " vs " + game.units[*action.contact].handle())) : marks;
}

using Rows = std::vector<Document::Row>;

/// The heads and then the units, running down each column in turn.
Rows lay_out(const Campaign& game, bool brief, std::size_t across) {
  const Document::Row heads = game.fight ? Document::Row{"Unit", "Men", "Chips"} : Document::Row{"Unit", "Men"};
  Rows cells;
  for (const Unit& unit : game.units) {
    if (!game.fight || unit.present()) {
      cells.push_back({brief ? unit.handle() : name_cell(unit), men_cell(unit)});
      if (game.fight) {
        cells.back().push_back(state_cell(game, unit, brief));
      }
    }
  }
  const std::size_t down = (cells.size() + across - 1) / across;
  Rows rows(1 + down);
  for (std::size_t first = 0; first < cells.size(); first += down) {
    rows[0].insert(rows[0].end(), heads.begin(), heads.end());
    for (std::size_t row = 0; row < down; ++row) {
      const Document::Row cell = first + row < cells.size() ? cells[first + row] : Document::Row(heads.size());
      rows[1 + row].insert(rows[1 + row].end(), cell.begin(), cell.end());
    }
  }
  return rows;
}

bool fits_across(const Rows& rows) {
  constexpr std::size_t screen = 80;
  constexpr std::size_t gap = 2;
  std::size_t total = 0;
  for (std::size_t column = 0; column < rows[0].size(); ++column) {
    const auto width_of = [&](const Document::Row& row) { return width(row[column]); };
    total += gap + width_of(std::ranges::max(rows, {}, width_of));
  }
  return total <= screen;
}

/// With full names if they fit the screen. Otherwise in brief, which it returns.
bool add_table(Document& page, const Campaign& game) {
  constexpr std::size_t tallest = 16;
  Rows rows = lay_out(game, false, game.fight ? 2 : 3);
  const bool brief = rows.size() > tallest || !fits_across(rows);
  for (std::size_t across = game.fight ? 4 : 7; brief && across > 0; --across) {
    rows = lay_out(game, true, across);
    if (fits_across(rows)) {
      break;
    }
  }
  if (rows.size() > 1) {
    page.table(rows[0]);
    for (Document::Row& row : std::span(rows).subspan(1)) {
      page.row(std::move(row));
    }
  }
  return brief;
}

void add_unit_list(Document& page, const Campaign& game) {
  const bool brief = add_table(page, game);
  Parts gone;
  Parts dying;
  for (const Unit& unit : game.units) {
    gone.add(game.fight && !unit.present(), "{}", unit.handle());
    Parts turns;
    for (const int left : unit.body.dying) {
      turns.add(true, "{}", left);
    }
    dying.add(!turns.all.empty(), "{} ({})", unit.handle(), join(turns.all));
  }
  Parts notes;
  notes.add(brief && game.fight, "Marks: u unloaded, p part-loaded, r routing, b bolting, l led.")
      .add(!gone.all.empty(), "Gone: {}.", join(gone.all))
      .add(!dying.all.empty(), "Dying, with turns left: {}.", join(dying.all));
  if (!notes.all.empty()) {
    page.paragraph(join(notes.all, " "));
  }
}

/// Those who have no musket.
std::string tell_arms(const Campaign& game) {
  Parts arms;
  for (const auto& [weapon, heading] :
       {std::pair{Firearm::carbine, "Carbines"}, {Firearm::pistol, "Pistols"}, {Firearm::none, "No firearms"}}) {
    Parts units;
    for (const Unit& unit : game.units) {
      const std::string each = unit.kit.pistols > 1 ? formatted(" ({} each)", unit.kit.pistols) : "";
      units.add(unit.kit.weapon == weapon, "{}{}", unit.handle(), each);
    }
    arms.add(!units.all.empty(), "{}: {}.", heading, join(units.all));
  }
  return join(arms.all, " ");
}

std::string tell_fight(const Fight& fight) {
  Parts parts;
  parts.add(true, "Fight, turn {}.", fight.turn)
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
    page.hint("Next: fire, load, move, melee, next, end or auto.");
  } else if (!game.pending.empty()) {
    page.hint(how_to_answer(game));
  } else {
    page.hint(std::string(trim("Next: march. " + halt_hint(game))));
  }
}

/// Ends the prompt's few words.
std::string brief_state(const Campaign& game) {
  if (game.over()) {
    return is_won(game.ending()) ? ", won" : ", lost";
  }
  if (game.fight) {
    return formatted(", fight {}", game.fight->turn);
  }
  if (!game.pending.empty()) {
    return ", choose";
  }
  return is_halted(game) ? ", halted" : "";
}

}  // namespace

Overview Campaign::overview() const {
  const bool won = is_won(ending());
  const GameOutcome result = won ? GameOutcome::won : GameOutcome::lost;
  return {.turn = turn,
          .brief = formatted("turn {}, morale {}{}", turn, morale, brief_state(*this)),
          .outcome = over() ? result : GameOutcome::playing,
          .winner = won ? std::optional<std::string>("French") : std::nullopt,
          .ending = tell_ending(*this),
          .along = {"inches", static_cast<double>(inches)},
          .lines = {{"morale", static_cast<double>(morale)}}};
}

Document Campaign::status(const View& /*view*/) const {
  Document page = {.title = formatted("Retreat, turn {}: {}\" of {}\", morale {}, {} left", turn, inches,
                                      tables<MarchTables>().goal, morale, counted(deck.size(), "card"))};
  page.paragraph((fight ? tell_fight(*fight) : tell_column(*this)) + ' ' + tell_stores(*this));
  add_unit_list(page, *this);
  if (const std::string arms = fight ? "" : tell_arms(*this); !arms.empty()) {
    page.paragraph(arms);
  }
  add_next_step(page, *this);
  return page;
}

}  // namespace volley::retreat
