// `morale` and `rating`, which share the words for nations, troops and leaders.

#include <algorithm>

#include "rulesets/peninsula/verbs/verbs.hpp"
#include "rulesets/peninsula/verbs/words.hpp"
#include "volley/words/tokens.hpp"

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

/// The rated leader whose name is a general's, or whole words of it: Joseph for "King Joseph". Null if there is none.
const Leader* leader_of(const Command& general, const Ratings& ratings) {
  const std::string name = without_accents(std::string(ratings.usual(fold_name(general.name))));
  const Leader* found = nullptr;
  for (const Leader& leader : ratings.leaders) {
    const std::string word = without_accents(leader.word);
    if (word == name) {
      return &leader;
    }
    if (found == nullptr && leader.nation == general.nation &&
        ('-' + name + '-').find('-' + word + '-') != std::string::npos) {
      found = &leader;
    }
  }
  return found;
}

/// The leader typed, or that of a game's `general`.
const Leader* read_leader(const Ratings& ratings, Words& words, const Command* general) {
  const auto typed = std::ranges::find(ratings.leaders, typed_from(leader_group, ratings, words), &Leader::word);
  const Leader* own = general != nullptr ? leader_of(*general, ratings) : nullptr;
  if (typed == ratings.leaders.end()) {
    return own;
  }
  if (general != nullptr && own != &*typed) {
    refuse("{} and {} cannot both lead. Name one of them.", typed->name, general->name);
  }
  return &*typed;
}

void check_side(const std::string& leader, Nation his, std::optional<Nation> troops) {
  if (troops && side_of(his) != side_of(*troops)) {
    refuse("{} is {}, and so the enemy of {} troops. Name a leader of their own side, or none.", leader, title(his),
           title(*troops));
  }
}

/// In a game, troops that several nations have are taken to be their `general`'s.
Rated read_rated(const Ratings& ratings, Words& words, const Command* general = nullptr) {
  Rated rated = {.nation = words.choice<Nation>(), .kind = std::string(typed_from(troops_group, ratings, words))};
  rated.leader = read_leader(ratings, words, general);
  if (general != nullptr && !rated.nation && !rated.kind.empty() &&
      std::ranges::count(ratings.troops, rated.kind, &Troops::word) != 1) {
    rated.nation = general->nation;
  }
  if (!rated.kind.empty()) {
    rated.row = rated.nation ? &row_in(*rated.nation, rated.kind, ratings) : &only_row(rated.kind, ratings);
    rated.nation = rated.row->nation;
    rated.grade = rated.row->grade;
  }
  if (rated.leader != nullptr) {
    check_side(rated.leader->name, rated.leader->nation, rated.nation);
  } else if (general != nullptr) {
    check_side(general->name, general->nation, rated.nation);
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
  const std::string_view grade = name_of(*rated.grade);
  if (rated.row == nullptr) {
    return formatted("{} troops", grade);
  }
  const std::string troops = formatted("{} {}", title(*rated.nation), rated.kind);
  return rated.kind == grade ? troops : formatted("{} ({})", troops, grade);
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
    told.routine("{}", ratings.describe(*only));
    return;
  }
  told.routine("The ratings of all four nations:");
  for (const Nation nation : all_of<Nation>) {
    told.line().routine("{}", ratings.describe(nation));
  }
}

/// The general of the roster who is named, as such or as a rated leader. Null if there is none.
const Command* read_general(const Campaign& campaign, Words& words) {
  const auto& ratings = campaign.book().get<Ratings>();
  const std::string typed = words.rest();
  if (typed.empty()) {
    const std::string_view word = typed_from(leader_group, ratings, words);
    const auto found = std::ranges::find_if(campaign.commands, [&](const Command& each) {
      const Leader* leader = word.empty() ? nullptr : leader_of(each, ratings);
      return leader != nullptr && leader->word == word;
    });
    return found == campaign.commands.end() ? nullptr : &*found;
  }
  const Command* general = campaign.command_meant(typed);
  if (general == nullptr) {
    Vocabulary vocabulary;
    rating_words(campaign.book(), vocabulary);
    std::vector<std::string> known;
    std::ranges::transform(vocabulary.words(), std::back_inserter(known), &Word::name);
    refuse_unknown(campaign, typed, known);
  }
  return general;
}

struct MoraleVerb {
  static constexpr VerbInfo info = {
      .name = "morale",
      .alone = {"check the morale of a grade, or of a nation's troops",
                "morale veteran\nmorale french line soult\nmorale guerrillas +1"},
      .in_game = {"check morale; a general of the roster gives the nation", "morale line soult\nmorale veteran"},
      .without_units = true};
  struct Request {
    Rated rated;
    int umpire = 0;
  };
  using Result = bool;

  static void words(const Rulebook& book, Vocabulary& words) {
    rating_words(book, words);
    words.umpire("the throw");
    if (words.in_game()) {
      words.rest("COMMAND", "a general of the roster, as their leader");
    }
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

  static Request read(const Rulebook& book, Arguments& args, const Command* general = nullptr) {
    const Rated rated = read_rated(book.get<Ratings>(), args.own, general);
    if (general != nullptr && rated.leader == nullptr) {
      args.remark(formatted("{} has no rating, and adds nothing.", general->name));
    }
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
    told.routine("The check is {}.", passed ? "passed" : "failed");
  }

  static Request supply(const Campaign& campaign, Arguments& args) {
    return read(campaign.book(), args, read_general(campaign, args.own));
  }

  static void apply(Campaign& /*campaign*/, const Request& request, bool passed, Dice& /*dice*/, Narrative& told) {
    tell(request, passed, told);
    if (!passed) {
      const Leader* leader = request.rated.leader;
      told.paragraph().story("{}{} fail a check of morale.", capitalised(troops_text(request.rated)),
                             leader != nullptr ? " under " + leader->name : "");
    }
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
      told.routine("{}: morale {}+{}.", capitalised(troops_text(rated)), *rating.number,
                   rating.heavy ? ", heavy cavalry" : "");
    }
    if (rating.bonus) {
      told.routine("{} ({}): {:+}.", rated.leader->name, title(rated.leader->nation), *rating.bonus);
    }
    if (rating.radius) {
      told.routine("Command radius {}\".", *rating.radius);
    }
  }
};

}  // namespace

constexpr Verb morale_verb = verb_of<MoraleVerb, Campaign>;
constexpr Verb rating_verb = verb_of<RatingVerb>;

}  // namespace volley::peninsula
