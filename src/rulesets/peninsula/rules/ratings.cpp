#include "rulesets/peninsula/rules/ratings.hpp"

#include <algorithm>
#include <utility>

#include "volley/tables/modifier_table.hpp"

namespace volley::peninsula {
namespace {

constexpr std::size_t most_rows = 100;

/// The rows of a table whose keys the user chooses.
std::vector<std::pair<std::string, Reader>> rows_of(const Reader& table) {
  auto rows = table.entries();
  if (rows.size() > most_rows) {
    table.reject(formatted("this is past the limit of {} rows.", most_rows));
  }
  return rows;
}

std::string word_of(std::string_view written, const Reader& place) {
  std::string word = fold(written);
  if (!can_be_typed(word) || from_name<Nation>(word)) {
    place.reject(formatted("\"{}\" must be a word that starts with a letter, and not a nation.", printable(written)));
  }
  return word;
}

std::vector<std::string> words_of(const Reader& list) {
  std::vector<std::string> words;
  for (const Reader& item : list.list()) {
    if (words.size() == most_rows) {
      item.reject(formatted("this is past the limit of {} words.", most_rows));
    }
    words.push_back(word_of(item.text(), item));
  }
  return words;
}

bool is_troops(const Ratings& ratings, const std::string& word) {
  return from_name<Grade>(word) || std::ranges::count(ratings.troops, word, &Troops::word) > 0 ||
         std::ranges::count(ratings.horse, word) > 0;
}

void read_troops(const Reader& list, Nation nation, Ratings& ratings) {
  const std::vector<std::string> heavy = words_of(list["heavy"]);
  for (const auto& [key, grade] : rows_of(list["troops"])) {
    const std::string word = word_of(key, grade);
    // A house row in other letters takes the place of the built-in one.
    std::erase_if(ratings.troops, [&](const Troops& row) { return row.nation == nation && row.word == word; });
    ratings.troops.push_back({word, nation, grade.choice<Grade>(), std::ranges::count(heavy, word) > 0});
  }
  for (const std::string& word : heavy) {
    if (const Troops* row = ratings.find(nation, word); row == nullptr || row->word != word) {
      list["heavy"].reject(formatted("\"{}\" is not among this nation's troops. Give it a row there.", word));
    }
  }
}

void read_leaders(const Reader& file, Ratings& ratings) {
  const auto leadership = rows_of(file["morale"]["leadership"]);
  std::vector<std::string_view> kinds;
  std::vector<int> values;
  for (const auto& [kind, value] : leadership) {
    kinds.emplace_back(kind);
    values.push_back(value.number());
  }
  for (const Nation nation : all_of<Nation>) {
    for (const auto& [name, kind] : rows_of(file[name_of(nation)]["leaders"])) {
      const std::string word = word_of(name, kind);
      if (is_troops(ratings, word)) {
        kind.reject(formatted("\"{}\" is a word for troops. Give the leader another name.", name));
      }
      std::erase_if(ratings.leaders, [&](const Leader& leader) { return leader.word == word; });
      // A key with no capital is given one, but von Leval stays as he is written.
      const bool has_capital = std::ranges::any_of(name, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
      ratings.leaders.push_back({word, has_capital ? name : capitalised(name), nation, values[kind.one_of(kinds)]});
    }
  }
}

void read_spellings(const Reader& table, Ratings& ratings) {
  const auto known = [&](const std::string& word) {
    return is_troops(ratings, word) || std::ranges::count(ratings.leaders, word, &Leader::word) > 0;
  };
  for (const auto& [key, list] : rows_of(table)) {
    const std::string word = fold(key);
    if (!known(word)) {
      list.reject(formatted("\"{}\" is no grade, troops or leader.", printable(key)));
    }
    for (std::string& typed : words_of(list)) {
      if (known(typed) || ratings.usual(typed) != typed) {
        list.reject(formatted("\"{}\" already means something else.", typed));
      }
      ratings.spellings.push_back({std::move(typed), word});
    }
  }
}

}  // namespace

Ratings Ratings::read(const Reader& file) {
  Ratings ratings;
  ratings.die = file["morale"]["die"].dice();
  ratings.needs = file["morale"]["grades"].each<Grade>([](const Reader& score) { return score.number(); });
  ratings.horse = words_of(file["horse"]);
  for (const Nation nation : all_of<Nation>) {
    ratings.radius[nation] = file[name_of(nation)]["radius"].number(0);
    read_troops(file[name_of(nation)], nation, ratings);
  }
  read_leaders(file, ratings);
  read_spellings(file["spellings"], ratings);
  return ratings;
}

void Ratings::print(Document& page, Detail /*detail*/) const {
  page.heading("Morale");
  Document::Row grades = {"Grade"};
  Document::Row scores = {"Needs"};
  for (const Grade grade : all_of<Grade>) {
    grades.emplace_back(name_of(grade));
    scores.push_back(formatted("{}+", needs[grade]));
  }
  page.table(grades);
  page.row(scores);
  page.paragraph(formatted("Throw {} and add a named leader's rating. Both are assumptions.", die.text()));
  page.heading("Ratings");
  for (const Nation nation : all_of<Nation>) {
    page.paragraph(describe(nation));
  }
}

const Troops* Ratings::find(Nation nation, std::string_view word) const {
  for (const Troops& row : troops) {
    if (row.nation == nation && row.word == word) {
      return &row;
    }
  }
  return word != "cavalry" && std::ranges::count(horse, word) > 0 ? find(nation, "cavalry") : nullptr;
}

std::string_view Ratings::usual(std::string_view typed) const {
  const auto found = std::ranges::find(spellings, typed, &Spelling::typed);
  return found == spellings.end() ? typed : found->word;
}

std::string Ratings::describe(Nation nation) const {
  std::vector<std::string> rows;
  for (const Troops& row : troops) {
    if (row.nation == nation) {
      rows.push_back(formatted("{} {}+{}", row.word, needs[row.grade], row.heavy ? " (heavy)" : ""));
    }
  }
  std::vector<std::string> men;
  for (const Leader& leader : leaders) {
    if (leader.nation == nation) {
      men.push_back(formatted("{} {:+}", leader.name, leader.rating));
    }
  }
  return formatted("{}, command radius {}\". Troops: {}. Leaders: {}.", title(nation), radius[nation], join(rows),
                   join(men));
}

std::string title(Nation nation) { return capitalised(name_of(nation)); }

bool check_morale(const Ratings& ratings, Grade grade, const Leader* leader, int umpire, Dice& dice) {
  Need need = {.score = ratings.needs[grade]};
  dice.ruling("morale-die");
  if (leader != nullptr) {
    need.modifiers.add(leader->name, leader->rating);
    dice.ruling("leader-bonus");
  }
  need.modifiers.umpire(umpire);
  return dice.test("morale", ratings.die, need);
}

}  // namespace volley::peninsula
