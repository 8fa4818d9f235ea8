// `morale` and `rating`, which share the words for nations, troops and leaders.

#include <algorithm>

#include "rulesets/peninsula/verbs/verbs.hpp"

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
  if (rated.leader != nullptr && rated.nation && side_of(rated.leader->nation) != side_of(*rated.nation)) {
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

/// One nation's list, or with none, every nation's.
void tell_lists(const Ratings& ratings, std::optional<Nation> only, Narrative& told) {
  if (only) {
    told.fact("{}", ratings.describe(*only));
    return;
  }
  told.fact("The ratings of all four nations:");
  for (const Nation nation : all_of<Nation>) {
    told.line().fact("{}", ratings.describe(nation));
  }
}

struct MoraleVerb {
  static constexpr VerbInfo info = {.name = "morale",
                                    .alone = {"check the morale of a grade, or of a nation's troops",
                                              "morale veteran\nmorale french line soult\nmorale guerrillas +1"}};
  struct Request {
    Rated rated;
    int umpire = 0;
  };
  using Result = bool;

  static void words(const Rulebook& book, Vocabulary& words) {
    rating_words(book, words);
    words.umpire("the throw");
  }

  static bool rule(const Rulebook& book, const Request& request, Dice& dice) {
    cite(request.rated.row, dice);
    return check_morale(book.get<Ratings>(), *request.rated.grade, request.rated.leader, request.umpire, dice);
  }

  static void fields(const Request& /*request*/, bool passed, Record& record) { record.add("passed", passed); }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    std::string heading = "morale of " + troops_text(request.rated);
    if (const Leader* leader = request.rated.leader) {
      heading += formatted(", with {} ({:+})", leader->name, leader->rating);
    }
    return {heading, {{"passed", "of passing"}}};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const Rated rated = read_rated(book.get<Ratings>(), args.own);
    if (!rated.grade) {
      refuse("Who checks? Give a grade ({}), or a nation and its troops, such as french line.",
             listed(names_of<Grade>, "or"));
    }
    if (rated.nation && rated.row == nullptr) {
      args.own.idle(name_of(*rated.nation));
    }
    return {rated, args.own.umpire()};
  }

  static void tell(const Request& /*request*/, bool passed, Narrative& told) {
    told.fact("The check is {}.", passed ? "passed" : "failed");
  }
};

struct RatingVerb {
  static constexpr VerbInfo info = {.name = "rating",
                                    .alone = {"look up troops, a leader or a nation, with the command radius",
                                              "rating spanish dragoons\nrating wellesley\nrating french"}};
  struct Request {
    Rated rated;
    /// For telling a nation's whole list.
    const Ratings* ratings = nullptr;
  };
  struct Result {
    std::optional<int> number;
    std::optional<Grade> grade;
    bool heavy = false;
    std::optional<int> bonus;
    std::optional<int> radius;
  };

  static void words(const Rulebook& book, Vocabulary& words) { rating_words(book, words); }

  static Result rule(const Rulebook& book, const Request& request, Dice& dice) {
    const auto& ratings = book.get<Ratings>();
    const Rated& rated = request.rated;
    cite(rated.row, dice);
    Result rating = {.grade = rated.grade, .heavy = rated.row != nullptr && rated.row->heavy};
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

  static void fields(const Request& /*request*/, const Result& rating, Record& record) {
    record.add("number", rating.number);
    record.add("grade", rating.grade);
    record.add("heavy", rating.heavy);
    record.add("bonus", rating.bonus);
    record.add("radius", rating.radius);
  }

  static Preview preview(const Request& /*request*/, const Arguments& args) { return {with_words("rating", args)}; }

  static Request read(const Rulebook& book, Arguments& args) {
    const auto& ratings = book.get<Ratings>();
    return {read_rated(ratings, args.own), &ratings};
  }

  static void tell(const Request& request, const Result& rating, Narrative& told) {
    const Rated& rated = request.rated;
    if (!rating.number && !rating.bonus) {
      tell_lists(*request.ratings, rated.nation, told);
      return;
    }
    if (rating.number) {
      told.fact("{}: morale {}+{}.", capitalised(troops_text(rated)), *rating.number,
                rating.heavy ? ", heavy cavalry" : "");
    }
    if (rating.bonus) {
      told.fact("{} ({}): {:+}.", rated.leader->name, title(rated.leader->nation), *rating.bonus);
    }
    if (rating.radius) {
      told.fact("Command radius {}\".", *rating.radius);
    }
  }
};

}  // namespace

constexpr Verb morale_verb = verb_of<MoraleVerb>;
constexpr Verb rating_verb = verb_of<RatingVerb>;

}  // namespace volley::peninsula
