#include "rulesets/retreat/game/column.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/game/actions.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

/// How many of a unit's men stand in the line. Those on foot sort first.
int exposed(const Unit& unit, Among among) {
  if (!unit.french() || unit.role == Role::commander || (unit.officer() && among == Among::rank_and_file)) {
    return 0;
  }
  return unit.body.men.size() - (among == Among::fit_on_foot ? unit.body.men.mounted() : 0);
}

int line_length(const Campaign& game, Among among) {
  int length = among == Among::anyone ? game.wounded : 0;
  for (const Unit& unit : game.units) {
    length += exposed(unit, among);
  }
  return length;
}

/// Returns the unit that he was with, or null for the wounded, who bring up the rear.
const Unit* take_man(Campaign& game, Among among, int place, std::optional<Fate> fate) {
  for (Unit& unit : game.units) {
    const int here = exposed(unit, among);
    if (place < here) {
      unit.body.men.take(place);
      count_lost(game, unit, 1, fate);
      return &unit;
    }
    place -= here;
  }
  if (fate) {
    const int stragglers = place < game.stragglers ? 1 : 0;
    game.stragglers -= stragglers;
    --game.wounded;
    ++game.men[*fate];
    game.ledger.lose_wounded(1, stragglers, *fate);
  }
  return nullptr;
}

/// The men taken from one unit, or with none from the wounded.
struct Share {
  const Unit* from = nullptr;
  int men = 0;
};

std::string_view heading_for(std::optional<Fate> fate) {
  if (!fate) {
    return "Wounded";
  }
  if (fate == Fate::dead) {
    return "Dead";
  }
  return fate == Fate::detached ? "Sent off" : "Gone";
}

void tell_shares(const Scene& scene, std::optional<Fate> fate, const std::vector<Share>& shares) {
  std::vector<std::string> counts;
  std::vector<std::string> men;
  for (const Share& share : shares) {
    if (share.men == 0) {
      continue;
    }
    const std::string_view name = share.from == nullptr ? std::string_view("the wounded") : share.from->name;
    counts.push_back(formatted("{} of {}", share.men, name));
    if (share.from != nullptr && share.from->body.men.empty() && share.from->mustered <= 1) {
      men.emplace(men.begin(), name);
    } else {
      men.push_back(formatted("{} from {}", share.men == 1 ? "one man" : counted(share.men, "man", "men"), name));
    }
  }
  if (!counts.empty()) {
    scene.routine("{}: {}.", heading_for(fate), listed(counts));
    scene.story("{} {}.", fate ? "The column loses" : "The wounded are joined by", listed(men));
  }
}

/// 4 for "line-4", whose stem is "line" and a dash; 0 for a name of another series.
int number_in(std::string_view name, std::string_view stem, std::string_view between) {
  if (!name.starts_with(stem) || !name.substr(stem.size()).starts_with(between)) {
    return 0;
  }
  const std::int64_t number = whole_number(name.substr(stem.size() + between.size())).value_or(0);
  return static_cast<int>(std::clamp<std::int64_t>(number, 0, most_in_store));
}

int next_cart_number(const Campaign& game) {
  int last = 0;
  for (const Cart& cart : game.carts) {
    last = std::max(last, number_in(cart.name, cart_stem.name, "-"));
  }
  return last + 1;
}

int next_unit_number(const Campaign& game, const Stem& stem) {
  int last = 0;
  for (const Unit& unit : game.units) {
    // A simulation comes here for every enemy, and the first letter rules out most names.
    if (unit.name.starts_with(stem.name.front())) {
      last = std::max(last, number_in(unit.name, stem.name, "-"));
    }
    // One that the player has renamed keeps the short name that the game gave it.
    if (!stem.of_roster && unit.short_name.starts_with(stem.short_name.front())) {
      last = std::max(last, number_in(unit.short_name, stem.short_name, ""));
    }
  }
  return last + 1;
}

}  // namespace

int fit_men(const Campaign& game) {
  int fit = 0;
  for (const Unit& unit : game.units) {
    fit += unit.with_column() ? unit.body.men.fit() : 0;
  }
  return fit;
}

int men_with_column(const Campaign& game) {
  int men = game.wounded;
  for (const Unit& unit : game.units) {
    men += unit.french() ? unit.body.men.size() : 0;
  }
  return men;
}

int men_in(const Campaign& game, std::span<const UnitId> named) {
  int men = 0;
  for (const UnitId id : named) {
    men += game.units[id].body.men.size();
  }
  return men;
}

int men_lost(const Campaign& game) { return gone_for_good(game.men); }

int muskets(const Campaign& game) {
  int men = 0;
  for (const Unit& unit : game.units) {
    men += unit.french() && unit.kit.uses_rounds() ? unit.body.men.size() : 0;
  }
  return men;
}

int room_in_carts(const Campaign& game) {
  int room = 0;
  for (const Cart& cart : game.carts) {
    room += cart.room;
  }
  return room;
}

int carted(const Campaign& game) { return game.carting ? std::min(game.wounded, room_in_carts(game)) : 0; }

std::optional<UnitId> gun_of(const Campaign& game) {
  const auto gun =
      std::ranges::find_if(game.units, [](const Unit& unit) { return unit.french() && unit.kit.is_gun(); });
  return gun == game.units.end() ? std::nullopt : std::optional(game.id_of(*gun));
}

std::vector<std::string> burdens_of(const Campaign& game) {
  std::vector<std::string> burdens;
  if (game.stores[Store::coin] > 0) {
    burdens.emplace_back(name_of(Store::coin));
  }
  for (const Cart& cart : game.carts) {
    burdens.push_back(cart.name);
  }
  if (const std::optional<UnitId> gun = gun_of(game)) {
    burdens.push_back(game.units[*gun].name);
  }
  return burdens;
}

void add_units(Campaign& game, const Unit& pattern, Man man, int count, int size, const Stem& stem) {
  for (int number = count > 0 ? next_unit_number(game, stem) : 0; count > 0; count -= size) {
    if (game.units.all.size() >= limits::units) {
      refuse("That would pass the limit of {} units in a game.", limits::units);
    }
    Unit& unit = game.units.all.emplace_back(pattern);
    unit.body.men.add(man, std::min(count, size));
    unit.count_muster();
    const std::string digits = std::to_string(number++);
    unit.name.assign(stem.name).append("-").append(digits);
    unit.short_name.assign(stem.short_name).append(stem.short_name.empty() ? "" : digits);
  }
}

void add_joiners(const Scene& scene, Joiners joiners, int count) {
  Campaign& game = scene.game;
  const MarchTables::Newcomers& newcomers = scene.tables<MarchTables>().joiners[joiners];
  const int before = game.units.size();
  Unit pattern = {.kit = newcomers.kit};
  pattern.regiment = game.ledger.regiment(joiner_stems[joiners].name, kind_of(pattern));
  add_units(game, pattern, {}, count, scene.tables<FightTables>().troops[Troops::french].size, joiner_stems[joiners]);
  game.ledger.regiments[pattern.regiment].men[Fate::joined] += count;
  game.men[Fate::joined] += count;
  add_stores(game, Store::rounds, newcomers.rounds * count);
  for (Unit& unit : std::span(game.units.all).subspan(before)) {
    unit.action = game.fight ? std::optional(Activity{}) : std::nullopt;
    const std::string men = counted(unit.body.men.size(), "man", "men");
    scene.routine("{} ({}) joins with {}.", unit.name, unit.short_name, men);
    scene.story("{} joins the column with {}.", unit.name, men);
  }
}

void add_wounded(Campaign& game, int count) {
  game.wounded += count;
  game.ledger.join_wounded(count);
  game.men[Fate::joined] += count;
}

void add_cart(const Scene& scene, int pullers) {
  std::vector<Cart>& carts = scene.game.carts;
  const int room = pullers * scene.tables<MarchTables>().room_a_puller;
  carts.push_back({"cart-" + std::to_string(next_cart_number(scene.game)), pullers, room});
  scene.fact("{} rolls, with room for {} wounded.", carts.back().name, room);
}

void add_stores(Campaign& game, Store store, int count) {
  game.stores[store] = std::min(game.stores[store] + count, most_in_store);
}

int random_man(const Scene& scene, Among among) {
  const int length = line_length(scene.game, among);
  scene.dice.ruling("random-man");
  return length > 1 ? scene.dice.draw("which man", length) : 0;
}

void count_lost(Campaign& game, Unit& unit, int men, std::optional<Fate> fate) {
  (fate ? game.men[*fate] : game.wounded) += men;
  game.ledger.leave(unit, men, fate);
}

void lose_men(const Scene& scene, Among among, int first, int count, std::optional<Fate> fate) {
  const int length = line_length(scene.game, among);
  const int taken = std::min(count, length);
  const int start = first == last_man ? length - taken : first;
  std::vector<Share> shares;
  for (int man = 0; man < taken; ++man) {
    // Going on from the front, when the line runs out, keeps every man's chance the same.
    const Unit* from = take_man(scene.game, among, start < length - man ? start : 0, fate);
    if (!shares.empty() && shares.back().from == from) {
      ++shares.back().men;
    } else if (scene.telling()) {
      shares.push_back({from, 1});
    }
  }
  tell_shares(scene, fate, shares);
  tidy(scene);
}

int take_named(const Scene& scene, std::span<const UnitId> named, int count, std::optional<Fate> fate) {
  const int taken = std::min(count, men_in(scene.game, named));
  std::vector<Share> shares(named.size());
  int left = taken;
  for (std::size_t turn = 0; left > 0; turn = (turn + 1) % named.size()) {
    if (Unit& unit = scene.game.units[named[turn]]; !unit.body.men.empty()) {
      unit.body.men.take(0);
      count_lost(scene.game, unit, 1, fate);
      shares[turn] = {&unit, shares[turn].men + 1};
      --left;
    }
  }
  tell_shares(scene, fate, shares);
  return taken;
}

int lose_wounded(Campaign& game, int count, Fate fate) {
  const int lost = std::min(count, game.wounded);
  game.wounded -= lost;
  const int stragglers = std::min(lost, game.stragglers);
  game.stragglers -= stragglers;
  game.men[fate] += lost;
  game.ledger.lose_wounded(lost, stragglers, fate);
  return lost;
}

void abandon_wounded(const Scene& scene, int count) {
  Campaign& game = scene.game;
  const int group = scene.tables<MarchTables>().abandoned_a_point;
  const int left = lose_wounded(game, count, Fate::left_behind);
  const int owed = game.abandoned + left;
  game.abandoned = owed % group;
  scene.dice.ruling("abandoning");
  scene.headline(Weight::fair, "{} left in the snow", counted(left, "wounded man is", "wounded men are"));
  scene.fact("{} wounded left behind; {} still with you.", left, game.wounded);
  scene.change_morale(-(owed / group));
  if (game.abandoned > 0) {
    scene.routine("Leaving {} more will cost a point.", group - game.abandoned);
  }
}

void leave_gun(Campaign& game, Unit& gun) {
  gun.kit.weapon = Firearm::none;
  gun.pullers = 0;
  gun.name += "-crew";
  if (!gun_of(game)) {
    std::erase_if(game.halts, [](const Halt& halt) { return halt.reason == Halt::Reason::wheel; });
    std::erase_if(game.pending, [](const Pending& pending) { return pending.ask == Ask::wheel; });
  }
}

int cost_of_gun(const Scene& scene) {
  return std::exchange(scene.game.gun_lost, true) ? 0 : scene.tables<FightTables>().gun_lost;
}

void abandon_gun(const Scene& scene, UnitId gun) {
  leave_gun(scene.game, scene.game.units[gun]);
  scene.headline(Weight::fair, "The gun is abandoned");
  scene.decisive("The gun is left behind.");
  scene.change_morale(cost_of_gun(scene));
  tidy(scene);
}

const Unit* tidy(Campaign& game) {
  if (game.fight) {
    for (Unit& unit : game.units) {
      if (unit.action && !unit.steady()) {
        break_contact(game, unit);
        detach_officer(game, unit);
      }
    }
    return nullptr;
  }
  for (Unit& unit : game.units) {
    Ranks& men = unit.body.men;
    while (men.wounded() > 0 && men.all().back().wounded) {
      men.take(men.size() - 1);
      count_lost(game, unit, 1, std::nullopt);
    }
  }
  // A gun with no crew is still there to be manned.
  std::erase_if(game.units.all, [](const Unit& unit) { return unit.body.men.empty() && !unit.kit.is_gun(); });
  if (std::ranges::find(game.units, Role::commander, &Unit::role) != game.units.end()) {
    return nullptr;
  }
  const auto heir = std::ranges::find(game.units, Role::officer, &Unit::role);
  if (heir == game.units.end()) {
    return nullptr;
  }
  heir->role = Role::commander;
  return &*heir;
}

void tidy(const Scene& scene) {
  if (const Unit* heir = tidy(scene.game)) {
    scene.decisive("{} takes command.", heir->name);
  }
}

}  // namespace volley::retreat
