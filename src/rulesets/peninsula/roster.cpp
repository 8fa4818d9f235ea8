// Reading the tables and commands of a campaign.

#include <set>

#include "rulesets/peninsula/campaign.hpp"

namespace volley::peninsula {
namespace {

/// Whether a name is of the kind that play gives out later: "m3", "ambush-1".
bool kept_for_play(std::string_view word) {
  const std::string stem = std::string(word.substr(0, word.find_last_not_of("0123456789") + 1));
  return stem.size() < word.size() && std::ranges::any_of(
                                          all_of<Kind>,
                                          [&](Kind kind) {
                                            return stem + "1" == short_name(kind, 1) ||
                                                   (kind != Kind::table && stem == fmt::format("{}-", name_of(kind)));
                                          });
}

class RosterNames {
 public:
  explicit RosterNames(const Ratings& ratings) : ratings_(&ratings) {}

  std::string read(const Reader& written) {
    constexpr std::size_t most_bytes = 120;
    std::string name(trim(written.text()));
    const std::string word = fold(name);
    if (!can_be_typed(word) || name.size() > most_bytes) {
      written.reject("a name must be short, start with a letter, and hold none of = , # or quotes.");
    }
    if (kept_for_play(word)) {
      written.reject(fmt::format("\"{}\" is like the names that the game gives out. Choose another.", name));
    }
    if (!taken_.emplace(ratings_->usual(word)).second) {
      written.reject(fmt::format("the name \"{}\" is used twice. Give each table and command its own.", name));
    }
    if (taken_.size() > limits::units) {
      written.reject(fmt::format("this is past the limit of {} tables and commands.", limits::units));
    }
    return name;
  }

 private:
  const Ratings* ratings_;
  std::set<std::string> taken_;
};

Table read_table(const Reader& row, RosterNames& known) {
  Table table = {.name = known.read(row["name"]),
                 .country = row.choice_or("country", Country::spain),
                 .harbour = row.flag_or("harbour", false),
                 .french = row.flag_or("french", false),
                 .guerrillas = row.number_or("guerrillas", 0, 0, limits::figures),
                 .gendarmes = row.number_or("gendarmes", 0, 0, limits::figures)};
  if (table.country == Country::portugal && table.gendarmes > 0) {
    row["gendarmes"].reject("gendarmes never enter Portugal. Put them on a table in Spain.");
  }
  return table;
}

}  // namespace

void Campaign::muster(const Reader& roster, bool /*own_deck*/) {
  RosterNames known(book->get<Ratings>());
  for (const Reader& row : roster["tables"].list()) {
    enter(tables, read_table(row, known));
  }
  if (tables.empty()) {
    roster["tables"].reject("a campaign needs at least one table.");
  }
  const Reader listed_commands = roster["commands"];
  for (const Nation nation : all_of<Nation>) {
    const std::optional<Reader> generals = listed_commands.find(name_of(nation));
    for (const Reader& general : generals ? generals->list() : std::vector<Reader>()) {
      commands.push_back({known.read(general), nation});
    }
  }
  guerrilla_leader = known.read(listed_commands["guerrilla-leader"]);
  commands.push_back({guerrilla_leader, Nation::spanish});
  ships = rules().ships;
}

}  // namespace volley::peninsula
