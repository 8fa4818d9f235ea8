#include "rulesets/peninsula/campaign.hpp"

#include <cmath>

#include "volley/words/tokens.hpp"

namespace volley::peninsula {
namespace {

template <class Item>
void add_names(const std::vector<Item>& items, std::vector<UnitName>& all) {
  for (const Item& item : items) {
    all.push_back(
        {formatted("{}-{}", name_of(Item::kind), item.number), short_name(item), Name{Item::kind, item.number}.id()});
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

std::string ending_text(const Campaign& campaign) {
  switch (campaign.ending) {
    case Ending::none:
      return {};
    case Ending::madrid:
      return "The campaign is over: Madrid has fallen, a decisive victory for the Allies.";
    case Ending::lisbon:
      return "The campaign is over: Lisbon has fallen, a decisive victory for the French.";
    case Ending::points:
      break;
  }
  const double lead = campaign.points(Party::allies) - campaign.points(Party::french);
  return formatted("The campaign is over: {} on points ({}).",
                   lead > 0   ? "the Allies win"
                   : lead < 0 ? "the French win"
                              : "a draw",
                   campaign.score());
}

}  // namespace

void Campaign::archive(Archive& a) {
  a("clock", clock)("tables", tables)("commands", commands)("guerrilla-leader", guerrilla_leader);
  a("dispatches", dispatches)("ambushes", ambushes)("waits", waits)("voyages", voyages)("tokens", tokens);
  a("off-table", off_table)("ships", ships)("losses", losses)("ending", ending)("issued", issued);
}

Narrative Campaign::begin(Dice& /*dice*/) {
  Narrative told;
  told.fact("{} and {}.", counted(std::ssize(tables), "table"), counted(std::ssize(commands), "command"));
  told.routine("The clock is paused at 0:00.");
  told.hint(R"(Enter any dispatches written in advance, then type "clock start".)");
  return told;
}

std::vector<UnitName> Campaign::names() const {
  std::vector<UnitName> all;
  all.reserve(tables.size());
  for (const Table& each : tables) {
    all.push_back({each.name, short_name(each), Name{Kind::table, each.number}.id()});
  }
  add_names(dispatches, all);
  add_names(ambushes, all);
  add_names(waits, all);
  add_names(voyages, all);
  add_names(tokens, all);
  return all;
}

// The players see this too, so it holds no secret. Each table plays its own turns, so the log goes by the hour.
Overview Campaign::overview() const {
  return {.turn = static_cast<int>(clock.announced() / minutes_in_hour) + 1,
          .brief = formatted("{}, {}",
                             ending != Ending::none ? "over"
                             : clock.running()      ? "running"
                                                    : "paused",
                             score()),
          .ending = ending_text(*this),
          .along = {"minutes", static_cast<double>(clock.announced())},
          .lines = {{"Allied points", points(Party::allies)}, {"French points", points(Party::french)}}};
}

Table* Campaign::find_table(std::string_view name) {
  auto found = std::ranges::find(tables, name, &Table::name);
  if (found == tables.end()) {
    const std::string word = fold_name(std::string(name));
    found = std::ranges::find_if(
        tables, [&](const Table& each) { return fold_name(each.name) == word || short_name(each) == word; });
  }
  return found == tables.end() ? nullptr : &*found;
}

Table& Campaign::table(std::string_view name) {
  Table* found = find_table(name);
  if (found == nullptr) {
    refuse_name("table", name, tables);
  }
  return *found;
}

const Command* Campaign::find_command(std::string_view name) const {
  const auto& ratings = book().get<Ratings>();
  const std::string word = fold_name(std::string(name));
  const auto found = std::ranges::find_if(
      commands, [&](const Command& each) { return ratings.usual(fold_name(each.name)) == ratings.usual(word); });
  return found == commands.end() ? nullptr : &*found;
}

const Command& Campaign::command(std::string_view name) const {
  const Command* found = find_command(name);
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

std::vector<std::string> Campaign::new_ground() const {
  std::vector<std::string> free;
  for (const Table& each : tables) {
    if (each.country == Country::spain && free_of_french(each)) {
      free.push_back(each.name);
    }
  }
  return free;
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

double Campaign::points(Party party) const {
  double total = 0;
  for (const Loss loss : all_of<Loss>) {
    total += rules().points[loss] * losses[enemy_of(party)][loss];
  }
  return rounded(total);
}

std::string Campaign::score() const {
  return formatted("Allies {}, French {}", points_text(points(Party::allies)), points_text(points(Party::french)));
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
