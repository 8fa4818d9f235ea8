// Reading the tables and commands of a campaign.

#include "volley/game/roster.hpp"

#include <set>

#include "rulesets/peninsula/game/state.hpp"
#include "volley/words/tokens.hpp"

namespace volley::peninsula {
namespace {

/// Whether a name is of the kind that play gives out later: "m3", "ambush-1".
bool kept_for_play(std::string_view word) {
  const std::string stem(word.substr(0, word.find_last_not_of("0123456789") + 1));
  const auto is_of_kind = [&](Kind kind) {
    return stem + "1" == short_name(Label{kind, 1}) || (kind != Kind::table && stem == formatted("{}-", name_of(kind)));
  };
  return stem.size() < word.size() && std::ranges::any_of(all_of<Kind>, is_of_kind);
}

/// The referee checks the tables' names against every word, but the commands' are read by the verbs that take these.
constexpr auto words_beside_names = named("from", "to", "via", "text", "delay", "guerrillas", "gendarmes");

class RosterNames {
 public:
  explicit RosterNames(const Ratings& ratings) : ratings_(&ratings) {}

  std::string read(const Reader& written) {
    std::string name = read_typed_name(written);
    const std::string word = fold_name(name);
    if (split(word, '-').size() > most_name_words) {
      written.reject(formatted("this name is past the limit of {} words. Shorten it.", most_name_words));
    }
    if (kept_for_play(word)) {
      written.reject(formatted("\"{}\" is like the names that the game gives out. Choose another.", name));
    }
    if (is_versus(word) || std::ranges::count(words_beside_names, word.substr(0, word.find('='))) > 0) {
      written.reject(formatted("the name \"{}\" is also a word of these rules. Choose another.", name));
    }
    if (!taken_.emplace(ratings_->usual(word)).second) {
      written.reject(formatted("the name \"{}\" is used twice. Give each table and command its own.", name));
    }
    check_limit(written, taken_.size(), "tables and commands");
    return name;
  }

 private:
  const Ratings* ratings_;
  std::set<std::string> taken_;
};

}  // namespace

void Campaign::muster(const Reader& roster, bool /*own_deck*/) {
  RosterNames known(book().get<Ratings>());
  read_each(at_least_one(roster["tables"], "table"), [&](const Reader& row) {
    const Table& added = enter(tables, {.name = known.read(row["name"])});
    read_unit_fields(row, *this, UnitId{added.number - 1});
    if (added.country == Country::portugal && added.gendarmes > 0) {
      row["gendarmes"].reject("gendarmes never enter Portugal. Put them on a table in Spain.");
    }
  });
  const Reader listed_commands = roster["commands"];
  for (const Nation nation : all_of<Nation>) {
    const std::optional<Reader> generals = listed_commands.find(name_of(nation));
    read_each(generals ? generals->list() : std::vector<Reader>(),
              [&](const Reader& general) { commands.push_back({known.read(general), nation}); });
  }
  guerrilla_leader = known.read(listed_commands["guerrilla-leader"]);
  commands.push_back({guerrilla_leader, Nation::spanish});
  ships = rules().ships;
}

Narrative Campaign::begin(Dice& /*dice*/) {
  Narrative told;
  told.fact("{} and {}.", counted(std::ssize(tables), "table"), counted(std::ssize(commands), "command"));
  told.routine("The clock is paused at 0:00.");
  return told.hint(R"(Enter any dispatches written in advance, then type "clock start".)");
}

}  // namespace volley::peninsula
