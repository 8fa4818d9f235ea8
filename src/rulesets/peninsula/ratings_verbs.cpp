// `morale` and `rating`, which share the words for nations, troops and leaders.

#include <algorithm>

#include "rulesets/peninsula/ratings.hpp"
#include "rulesets/peninsula/verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::peninsula {
namespace {

constexpr std::string_view grade_group = "grade";
constexpr std::string_view troops_group = "troops";
constexpr std::string_view leader_group = "leader";

/// What the words describe. Any part may be missing.
struct Rated {
  std::optional<Nation> nation;
  std::optional<Grade> grade;
  /// The word for the troops, and the row that it led to.
  std::string kind;
  const Troops* row = nullptr;
  const Leader* leader = nullptr;
};

void rating_words(const Rulebook& book, Vocabulary& words) {
  const auto& ratings = book.get<Ratings>();
  for (const Grade grade : all_of<Grade>) {
    words.add(Tag{name_of(grade), "grade", grade_group}, formatted("{}+", ratings.needs[grade]));
  }
  words.choice<Nation>("nation");
  for (const Troops& row : ratings.troops) {
    if (!from_name<Grade>(row.word)) {
      words.add(Tag{row.word, "troops", troops_group},
                formatted("{} {}+", title(row.nation), ratings.needs[row.grade]));
    }
  }
  for (const std::string& horse : ratings.horse) {
    words.add(Tag{horse, "troops", troops_group});
  }
  for (const Leader& leader : ratings.leaders) {
    words.add(Tag{leader.word, "leader", leader_group}, formatted("{:+}", leader.rating));
  }
  for (const Spelling& spelling : ratings.spellings) {
    const std::string group = words.find(Role::own, spelling.word)->group;
    words.add(Tag{spelling.typed, "the same as " + spelling.word, group});
  }
}

/// The word of a group that was typed, in its usual spelling, or nothing.
std::string_view typed_from(std::string_view group, const Ratings& ratings, Words& words) {
  for (Words::Typed& typed : words.all) {
    if (typed.word->group == group) {
      typed.used = true;
      return ratings.usual(typed.word->name);
    }
  }
  return {};
}

const Troops& row_in(Nation nation, std::string_view kind, const Ratings& ratings) {
  const Troops* row = ratings.find(nation, kind);
  if (row == nullptr) {
    refuse("The {} have no rating for {}. Give a grade, such as veteran, or see \"rating {}\".", title(nation), kind,
           name_of(nation));
  }
  return *row;
}

/// Troops that only one nation lists need no nation.
const Troops& only_row(std::string_view kind, const Ratings& ratings) {
  if (std::ranges::count(ratings.troops, kind, &Troops::word) != 1) {
    refuse("Whose {}? Add the nation: {}.", kind, listed(names_of<Nation>, "or"));
  }
  return *std::ranges::find(ratings.troops, kind, &Troops::word);
}

Rated read_rated(const Ratings& ratings, Words& words) {
  Rated rated = {.nation = words.choice<Nation>(), .kind = std::string(typed_from(troops_group, ratings, words))};
  const auto leader = std::ranges::find(ratings.leaders, typed_from(leader_group, ratings, words), &Leader::word);
  rated.leader = leader == ratings.leaders.end() ? nullptr : &*leader;
  if (!rated.kind.empty()) {
    rated.row = rated.nation ? &row_in(*rated.nation, rated.kind, ratings) : &only_row(rated.kind, ratings);
    rated.nation = rated.row->nation;
    rated.grade = rated.row->grade;
  }
  if (rated.leader != nullptr && rated.nation && party_of(rated.leader->nation) != party_of(*rated.nation)) {
    refuse("{} is {}, and so the enemy of {} troops. Name a leader of their own side, or none.", rated.leader->name,
           title(rated.leader->nation), title(*rated.nation));
  }
  const std::string_view word = typed_from(grade_group, ratings, words);
  if (word.empty()) {
    return rated;
  }
  // A nation's own list comes first: the French Guard is not of the guard grade.
  const Troops* listed_as = rated.nation ? ratings.find(*rated.nation, word) : nullptr;
  const Grade grade = listed_as != nullptr ? listed_as->grade : *from_name<Grade>(word);
  if (rated.row == nullptr) {
    return {rated.nation, grade, listed_as != nullptr ? listed_as->word : "", listed_as, rated.leader};
  }
  if (grade != rated.grade) {
    refuse("{} {} are rated {}, not {}. Give the troops or the grade.", title(*rated.nation), rated.kind,
           name_of(*rated.grade), word);
  }
  words.idle(word);
  return rated;
}

/// "French guard (elite)", or just "veteran troops".
std::string troops_text(const Rated& rated) {
  return rated.row != nullptr ? formatted("{} {} ({})", title(*rated.nation), rated.kind, name_of(*rated.grade))
                              : formatted("{} troops", name_of(*rated.grade));
}

void cite(const Troops* row, Dice& dice) {
  if (row != nullptr && row->nation == Nation::french && row->word == "guard") {
    dice.ruling("french-guard");
  }
  if (row != nullptr && (row->word == "cavalry" || (row->nation == Nation::spanish && row->word == "dragoons"))) {
    dice.ruling("other-cavalry");
  }
}

Action ask_morale(const Rulebook& book, Arguments& args) {
  const auto& ratings = book.get<Ratings>();
  const Rated rated = read_rated(ratings, args.own);
  if (!rated.grade) {
    refuse("Who checks? Give a grade ({}), or a nation and its troops, such as french line.",
           listed(names_of<Grade>, "or"));
  }
  if (rated.nation && rated.row == nullptr) {
    args.own.idle(name_of(*rated.nation));
  }
  std::string heading = "morale of " + troops_text(rated);
  if (rated.leader != nullptr) {
    heading += formatted(", with {} ({:+})", rated.leader->name, rated.leader->rating);
  }
  return question(
             heading,
             [&ratings, rated, umpire = args.own.umpire()](Dice& dice) {
               cite(rated.row, dice);
               return check_morale(ratings, *rated.grade, rated.leader, umpire, dice);
             },
             [](bool passed, Record& record) { record.add("passed", passed); },
             [](bool passed) -> std::string { return passed ? "The check is passed." : "The check is failed."; })
      .at_stake("passed", "of passing");
}

/// The result of `rating`.
struct Rating {
  std::optional<Grade> grade;
  std::optional<int> number;
  bool heavy = false;
  std::optional<int> bonus;
  std::optional<int> radius;
};

Rating rating_of(const Rated& rated, const Ratings& ratings) {
  Rating rating = {.grade = rated.grade, .heavy = rated.row != nullptr && rated.row->heavy};
  if (rated.grade) {
    rating.number = ratings.needs[*rated.grade];
  }
  if (rated.leader != nullptr) {
    rating.bonus = rated.leader->rating;
    rating.radius = ratings.radius[rated.leader->nation];
  } else if (rated.nation) {
    rating.radius = ratings.radius[*rated.nation];
  }
  return rating;
}

Narrative tell_rating(const Rated& rated, const Rating& rating, const Ratings& ratings) {
  std::vector<std::string> parts;
  if (rating.number) {
    parts.push_back(formatted("{}: morale {}+{}.", capitalised(troops_text(rated)), *rating.number,
                              rating.heavy ? ", heavy cavalry" : ""));
  }
  if (rating.bonus) {
    parts.push_back(formatted("{} ({}): {:+}.", rated.leader->name, title(rated.leader->nation), *rating.bonus));
  }
  if (!parts.empty()) {
    return join(parts, " ") + (rating.radius ? formatted(" Command radius {}\".", *rating.radius) : "");
  }
  if (rated.nation) {
    return ratings.describe(*rated.nation);
  }
  Narrative all;
  all.fact("The ratings of all four nations:");
  for (const Nation nation : all_of<Nation>) {
    all.line().fact("{}", ratings.describe(nation));
  }
  return all;
}

Action ask_rating(const Rulebook& book, Arguments& args) {
  const auto& ratings = book.get<Ratings>();
  const Rated rated = read_rated(ratings, args.own);
  return question(
      with_words("rating", args),
      [&ratings, rated](Dice& dice) {
        cite(rated.row, dice);
        return rating_of(rated, ratings);
      },
      [](const Rating& rating, Record& record) {
        record.add("number", rating.number);
        record.add("grade", rating.grade);
        record.add("heavy", rating.heavy);
        record.add("bonus", rating.bonus);
        record.add("radius", rating.radius);
      },
      [&ratings, rated](const Rating& rating) { return tell_rating(rated, rating, ratings); });
}

}  // namespace

constexpr Verb morale_verb = {.name = "morale",
                              .about = "check the morale of a grade, or of a nation's troops",
                              .examples = "morale veteran\nmorale french line soult\nmorale guerrillas +1",
                              .words =
                                  [](const Rulebook& book, Vocabulary& words) {
                                    rating_words(book, words);
                                    words.umpire("the throw");
                                  },
                              .ask = ask_morale};

constexpr Verb rating_verb = {.name = "rating",
                              .about = "look up troops, a leader or a nation, with the command radius",
                              .examples = "rating spanish dragoons\nrating wellesley\nrating french",
                              .words = rating_words,
                              .ask = ask_rating};

}  // namespace volley::peninsula
