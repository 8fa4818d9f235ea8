// The saved game on one screen, and in JSON.

#include <algorithm>
#include <utility>

#include "rulesets/retreat/column.hpp"
#include "rulesets/retreat/events.hpp"
#include "rulesets/retreat/march.hpp"
#include "rulesets/retreat/orders.hpp"
#include "rulesets/retreat/retreat.hpp"

namespace volley::retreat {
namespace {

/// Parts that are there only when they have something to say.
struct Parts {
  std::vector<std::string> all;

  template <class... Args>
  Parts& add(bool applies, fmt::format_string<const Args&...> text, const Args&... args) {
    if (applies) {
      all.push_back(vformatted(text, fmt::make_format_args(args...)));
    }
    return *this;
  }
};

std::string tell_column(const Rulebook& book, const Campaign& game) {
  const auto& tables = book.get<MarchTables>();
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

std::string tell_halt(const Rulebook& book, const Halt& halt) {
  const std::string turns = counted(halt.errand.turns, "turn");
  switch (halt.reason) {
    case Halt::Reason::waiting:
      return formatted("waiting for the {}, {}\" away", capitalised(name_of(halt.errand.joiners)), halt.errand.inches);
    case Halt::Reason::wheel:
      return "mending the wheel";
    case Halt::Reason::orders:
      return "by order, until the marching dice show " + book.get<OrderTables>().hold_until.text();
    case Halt::Reason::wrong_road:
      return turns + " back to the fork";
    case Halt::Reason::search:
      return turns + " of searching";
    case Halt::Reason::cart:
      return turns + " to mend the cart";
    case Halt::Reason::work:
      break;
  }
  return formatted("{} of work, for {:+} morale", turns, halt.errand.morale);
}

std::string tell_effects(const Rulebook& book, const Campaign& game) {
  Parts effects;
  effects.add(!game.halts.empty(), "{}", tell_halts(book, game))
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
      .add(action.heart == Heart::routing, "{}", brief ? "r" : "routing")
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

void add_units(Document& page, const Campaign& game) {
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
void add_awaited(Document& page, const Retreat& retreat) {
  const Campaign& game = retreat.game;
  const std::string ending = retreat.overview().ending;
  const std::string effects = game.fight ? "" : tell_effects(retreat.book(), game);
  Parts facts;
  facts.add(!effects.empty(), "{}", effects)
      .add(!ending.empty(), "{}", ending)
      .add(ending.empty() && !game.fight && !game.pending.empty(), "{}", retreat.question());
  if (!facts.all.empty()) {
    page.paragraph(join(facts.all, " "));
  }
  if (!ending.empty()) {
    return;
  }
  if (game.fight) {
    page.hint("Next: fire, load, move, melee, next, end or auto.");
  } else if (!game.pending.empty()) {
    page.hint(retreat.how_to_answer());
  } else {
    page.hint(std::string(trim("Next: march. " + halt_hint(game))));
  }
}

struct UnitState {
  Unit unit;

  void archive(Archive& a) {
    int fit = unit.body.men.fit();
    int wounded = unit.body.men.wounded();
    int horses = unit.body.men.mounted();
    int pistols = unit.kit.weapon == Firearm::pistol ? unit.kit.pistols : 0;
    a("name", unit.name)("short", unit.short_name)("troops", unit.troops)("role", unit.role);
    a("weapon", unit.kit.weapon)("blade", unit.kit.blade)("elite", unit.kit.elite);
    a("fit", fit)("wounded", wounded)("horses", horses)("pistols", pistols)("mustered", unit.mustered);
    if (unit.action) {
      a("killed", unit.body.killed)("dying", unit.body.dying)("bolting", unit.body.bolting);
      a("heart", unit.action->heart)("chips", unit.action->chips)("loading", unit.action->loading);
      a("led", unit.action->led)("position", unit.action->position)("spares_fired", unit.action->spares_fired);
    }
  }
};

std::vector<UnitState> side_of(const Campaign& game, bool french) {
  std::vector<UnitState> side;
  for (const Unit& unit : game.units) {
    if (unit.french() == french) {
      side.push_back({unit});
    }
  }
  return side;
}

}  // namespace

std::string tell_halts(const Rulebook& book, const Campaign& game) {
  Parts halts;
  bool working = false;
  for (const Halt& halt : game.halts) {
    std::string_view when = halt.is_work() && std::exchange(working, true) ? "Then" : "Meanwhile";
    if (halts.all.empty()) {
      when = is_halted(game) ? "Halted" : "On the march";
    }
    halts.add(true, "{}: {}.", when, tell_halt(book, halt));
  }
  return join(halts.all, " ");
}

std::string halt_hint(const Campaign& game) {
  const std::optional<int> gun = gun_of(game);
  if (!gun || std::ranges::count(game.halts, Halt::Reason::wheel, &Halt::reason) == 0) {
    return "";
  }
  return formatted("\"abandon {}\" gives up on the wheel.", game.units[*gun].handle());
}

Document Retreat::status(const View& /*view*/) const {
  Document page = {.title = formatted("Retreat, turn {}: {}\" of {}\", morale {}, {} left", game.turn, game.inches,
                                      book().get<MarchTables>().goal, game.morale, counted(game.deck.size(), "card"))};
  page.paragraph((game.fight ? tell_fight(*game.fight) : tell_column(book(), game)) + ' ' + tell_stores(game));
  add_units(page, game);
  if (const std::string arms = game.fight ? "" : tell_arms(game); !arms.empty()) {
    page.paragraph(arms);
  }
  add_awaited(page, *this);
  return page;
}

Tree Retreat::state(const View& /*view*/) const {
  const Ending ending = ending_of(book(), game);
  Tree pending;
  if (ending == Ending::playing && !game.pending.empty()) {
    Archive::put(pending, "question", question_of(book(), game, game.pending.front()));
    Archive::put(pending, "answers", answers());
    Archive::put(pending, "about", game.pending.front().ask);
  }
  Tree fight;
  if (game.fight) {
    Archive::put(fight, "turn", game.fight->turn);
    Archive::put(fight, "unready", game.fight->unready);
    Archive::put(fight, "enemy", side_of(game, false));
  }
  Tree state;
  const auto put = [&](std::string_view key, auto value) { Archive::put(state, key, std::move(value)); };
  put("turn", game.turn);
  put("inches", game.inches);
  put("morale", game.morale);
  put("cards_left", game.deck.size());
  put("outcome", std::string(ending == Ending::playing ? "playing" : is_won(ending) ? "won" : "lost"));
  put("pending", pending);
  put("fight", fight);
  put("fit", fit_men(game));
  put("wounded", game.wounded);
  put("carted", carted(game));
  put("stragglers", game.stragglers);
  put("pace", pace_of(book().get<MarchTables>(), game).total());
  put("stores", game.stores);
  put("prisoners", game.prisoners);
  put("men", game.men);
  put("halts", game.halts);
  put("fork", game.fork);
  put("since_fork", game.since_fork);
  put("shadow", game.shadow);
  put("half_moves", game.half_moves);
  put("keep_up", game.keep_up);
  put("carts", game.carts);
  put("units", side_of(game, true));
  return state;
}

}  // namespace volley::retreat
