#include "rulesets/peninsula/game/state.hpp"

#include <cmath>
#include <utility>

#include "volley/words/naming.hpp"
#include "volley/words/tokens.hpp"

namespace volley::peninsula {
namespace {

template <class Item>
void add_labels(const std::vector<Item>& items, IdList<UnitId, Label>& labels) {
  for (const Item& item : items) {
    labels.add({Item::kind, item.number});
  }
}

template <class Item>
[[noreturn]] void refuse_name(std::string_view what, std::string_view typed, const std::vector<Item>& items) {
  std::vector<std::string> folded;
  folded.reserve(items.size());
  for (const Item& item : items) {
    folded.push_back(fold(item.name));
  }
  const std::vector<std::string_view> known(folded.begin(), folded.end());
  const std::string near = did_you_mean(fold(typed), known);
  refuse("There is no {} \"{}\".{}", what, typed, near.empty() ? " \"status\" lists them." : near);
}

/// Sums such as 0.1 + 0.2 must tie with 0.3.
double rounded(double points) {
  constexpr double places = 1e6;
  return std::round(points * places) / places;
}

}  // namespace

IdList<UnitId, Label> Campaign::labels() const {
  IdList<UnitId, Label> all;
  add_labels(tables, all);
  add_labels(dispatches, all);
  add_labels(ambushes, all);
  add_labels(waits, all);
  add_labels(voyages, all);
  add_labels(tokens, all);
  return all;
}

Directory Campaign::directory() const {
  Directory names;
  names.sides.all.assign(names_of<Side>.begin(), names_of<Side>.end());
  names.call_side(SideId{static_cast<int>(Side::allies)}, "allied");
  names.call_side(SideId{static_cast<int>(Side::french)}, "france");
  for (const Label label : labels()) {
    if (label.kind == Kind::table) {
      names.add_unit(numbered(tables, label.number).name, short_name(label));
    } else {
      names.add_unit(formatted("{}-{}", name_of(label.kind), label.number), short_name(label));
    }
  }
  return names;
}

const Table* Campaign::find_table(std::string_view name) const {
  auto found = std::ranges::find(tables, name, &Table::name);
  if (found == tables.end()) {
    const std::string word = fold_name(std::string(name));
    found = std::ranges::find_if(
        tables, [&](const Table& each) { return fold_name(each.name) == word || short_name(each) == word; });
  }
  return found == tables.end() ? nullptr : &*found;
}

const Table& Campaign::table(std::string_view name) const {
  if (const Table* found = find_table(name)) {
    return *found;
  }
  const std::optional<std::size_t> place = name_meant(name, names_in(tables));
  if (!place) {
    refuse_name("table", name, tables);
  }
  return tables[*place];
}

Table& Campaign::table(std::string_view name) { return numbered(tables, std::as_const(*this).table(name).number); }

const Command* Campaign::find_command(std::string_view name) const {
  const auto& ratings = book().get<Ratings>();
  const std::string word = fold_name(std::string(name));
  const auto found = std::ranges::find_if(
      commands, [&](const Command& each) { return ratings.usual(fold_name(each.name)) == ratings.usual(word); });
  return found == commands.end() ? nullptr : &*found;
}

const Command* Campaign::command_meant(std::string_view typed) const {
  if (const Command* found = find_command(typed)) {
    return found;
  }
  const std::optional<std::size_t> place = name_meant(typed, names_in(commands));
  return place ? &commands[*place] : nullptr;
}

const Command& Campaign::command(std::string_view name) const {
  const Command* found = command_meant(name);
  if (found == nullptr) {
    refuse_name("command", name, commands);
  }
  return *found;
}

bool Campaign::has_french_troops(const Table& at) const {
  return at.french || std::ranges::any_of(tokens, [&](const TokenForce& force) {
           return force.nation == Nation::french && force.table == at.name;
         });
}

int Campaign::in_ambush(const Table& at) const {
  int stands = 0;
  for (const Ambush& ambush : ambushes) {
    stands += ambush.table == at.name ? ambush.guerrillas : 0;
  }
  return stands;
}

int Campaign::ships_for(int stands) const { return (stands + rules().stands_each_ship - 1) / rules().stands_each_ship; }

int Campaign::ships_free() const {
  int free = ships;
  for (const Voyage& voyage : voyages) {
    free -= ships_for(voyage.stands);
  }
  return std::max(free, 0);
}

double Campaign::points(Side side) const {
  double total = 0;
  for (const Loss loss : all_of<Loss>) {
    total += rules().points[loss] * losses[enemy_of(side)][loss];
  }
  return rounded(total);
}

std::string Campaign::score() const {
  return formatted("Allies {}, French {}", points_text(points(Side::allies)), points_text(points(Side::french)));
}

void Campaign::end_with(Ending how, std::int64_t now) {
  ending = how;
  if (over()) {
    clock.run(false, now);
  }
}

void add_stands(int& stands, int more) {
  if (!has_room(stands, more)) {
    refuse("That would pass the limit of {} stands in one place.", limits::figures);
  }
  stands += more;
}

std::string points_text(double points) { return formatted("{}", rounded(points)); }

std::string checked_text(std::string_view text) {
  constexpr std::size_t most_columns = 2'000;
  constexpr std::size_t most_bytes = 4 * most_columns;
  if (text.size() > most_bytes || width(text) > most_columns) {
    refuse("The text is past the limit of 2,000 letters. Keep a longer one on paper, or in a note.");
  }
  return std::string(trim(text));
}

}  // namespace volley::peninsula
