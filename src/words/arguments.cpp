// Checking typed words against a vocabulary, and giving each to its side.

#include "volley/words/arguments.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "volley/core/refusal.hpp"
#include "volley/words/tokens.hpp"

namespace volley {
namespace {

using Kind = Word::Kind;

/// A name or word may be typed with spaces for its dashes.
constexpr std::size_t most_parts = 12;

class NameIndex {
 public:
  explicit NameIndex(const Directory& names) {
    for (const Name* name : names.all()) {
      units_.emplace(fold_name(name->full), name);
      units_.emplace(fold_name(name->short_name), name);
    }
    units_.erase("");
  }

  [[nodiscard]] const Name* find(const std::string& folded) const {
    const auto found = units_.find(folded);
    return found == units_.end() ? nullptr : found->second;
  }

  [[nodiscard]] const std::map<std::string, const Name*>& all() const { return units_; }

 private:
  std::map<std::string, const Name*> units_;
};

/// Joins to the token at `place` the longest run of those after it that makes something `known`.
/// Returns how many tokens that took.
std::size_t join_parts(std::vector<Token>& tokens, std::size_t place, std::size_t most,
                       FunctionRef<bool(const std::string&)> known) {
  std::size_t taken = 1;
  std::string joined = tokens[place].folded;
  std::string typed = tokens[place].typed;
  for (std::size_t parts = 2; parts <= most && place + parts <= tokens.size(); ++parts) {
    joined.append("-").append(tokens[place + parts - 1].folded);
    typed.append(" ").append(tokens[place + parts - 1].typed);
    if (known(joined)) {
      taken = parts;
      tokens[place] = {typed, joined};
    }
  }
  return taken;
}

/// Completes "Give one ...".
std::string_view one_of(const Word& word) {
  if (word.kind == Kind::umpire) {
    return "modifier, their sum";
  }
  return word.kind == Kind::range ? "range" : "of them";
}

class WordParser {
 public:
  WordParser(const Vocabulary& vocabulary, Arguments& args)
      : vocabulary_(&vocabulary), names_(args.directory()), args_(&args) {}

  void read(std::vector<Token> tokens) {
    read_.reserve(tokens.size());
    has_versus_ = std::ranges::any_of(tokens, is_versus, &Token::folded);
    const auto known = [&](const std::string& word) { return names_.find(word) != nullptr || declared(word); };
    const auto is_number = [](const Token& token) {
      return token.folded.starts_with("range=") || inches_in(token.folded);
    };
    const bool lone_range = declared(Kind::range) && std::ranges::count_if(tokens, is_number) == 1;
    for (std::size_t place = 0; place < tokens.size();) {
      // In `fire red blue 8` the only number is the range, although blue has a unit blue-8.
      const bool whole = lone_range && place + 1 < tokens.size() && is_number(tokens[place + 1]) &&
                         names_.find(tokens[place].folded) != nullptr;
      const std::size_t taken = whole ? 1 : join_parts(tokens, place, names_.all().empty() ? 3 : most_parts, known);
      read(tokens[place]);
      read_.push_back(std::move(tokens[place]));
      place += taken;
    }
    part_names();
  }

 private:
  /// In `fire b1 r1 15 vs +1` the second name is still the other side's.
  void part_names() {
    const Word* second = vocabulary_->find(Role::other, Kind::unit);
    const auto is_name = [](const Words::Typed& typed) { return typed.word->kind == Kind::unit; };
    std::vector<Words::Typed>& own = args_->own.all;
    if (second != nullptr && named_.size() == 2 && std::ranges::count_if(own, is_name) == 2) {
      const auto last = std::find_if(std::ranges::find_if(own, is_name) + 1, own.end(), is_name);
      args_->other.all.insert(args_->other.all.begin(), *last)->word = second;
      own.erase(last);
    }
  }

  void read(const Token& token) {
    const std::string& word = token.folded;
    const std::size_t equals = word.find('=');
    const std::string_view name = std::string_view(word).substr(0, equals);
    const bool signed_number = word.size() > 1 && (word[0] == '+' || word[0] == '-') && whole_number(word);
    const Word* range = vocabulary_->find(Role::own, Kind::range);
    const Word* rest = vocabulary_->find(Role::own, Kind::rest);
    if (is_versus(word)) {
      cross_over();
    } else if (declared(name) && (equals != std::string::npos || !carries_on_rest(name))) {
      read_word(token, *entry_for(name, token), equals);
    } else if (const Name* unit = names_.find(word); unit != nullptr && (declared(Kind::unit) || rest == nullptr)) {
      read_unit(token, *unit);
    } else if (signed_number && (declared(Kind::umpire) || rest == nullptr)) {
      read_umpire(token);
    } else if (range != nullptr && (name == "range" || inches_in(word))) {
      // The range lies between the sides, so it may be typed on either.
      const Inches inches = distance(token, name == "range" ? equals : std::string::npos);
      add({.word = range, .spelling = token.typed, .inches = inches});
    } else if (rest != nullptr) {
      read_rest(token, *rest);
    } else {
      refuse_unknown(token, name);
    }
  }

  [[nodiscard]] bool declared(const auto& key) const {
    return vocabulary_->find(Role::own, key) != nullptr || vocabulary_->find(Role::other, key) != nullptr;
  }

  /// In running text, a word that would need a value is just a word: "delay the enemy".
  [[nodiscard]] bool carries_on_rest(std::string_view name) const {
    const Word* word = vocabulary_->find(Role::own, name);
    const Word* rest = vocabulary_->find(Role::own, Kind::rest);
    return word != nullptr && word->kind != Kind::tag && rest != nullptr && args_->own.typed(rest->name);
  }

  void cross_over() {
    if (role_ == Role::other) {
      refuse("\"vs\" is typed twice. It stands once, between the two sides.");
    }
    if (std::ranges::count(vocabulary_->words(), Role::other, &Word::role) == 0) {
      refuse("This verb has no other side. Leave out \"vs\".");
    }
    role_ = Role::other;
  }

  /// The entry for a declared word, on the side where it was typed if that can be.
  const Word* entry_for(const auto& key, const Token& token) {
    const Word* across = vocabulary_->find(role_ == Role::own ? Role::other : Role::own, key);
    if (const Word* word = vocabulary_->find(role_, key)) {
      if (across != nullptr && !has_versus_ && args_->other.typed("NAME") && word->kind != Kind::unit) {
        // A modifier goes to the shot, where the other side's roll is only a consequence of it.
        if (word->kind != Kind::umpire || across->about == word->about) {
          refuse_either_side(token);
        }
        args_->remark(formatted("\"{}\" is taken to be the first name's.", token.typed));
      }
      return word;
    }
    if (across->between) {
      return across;
    }
    if (has_versus_) {
      refuse(R"("{}" is on the wrong side. Type it {} "vs".)", token.typed, role_ == Role::own ? "after" : "before");
    }
    args_->remark(formatted("\"{}\" is taken to describe the other side.", token.typed));
    return across;
  }

  /// After the second name, some players would mean the word for that unit and some for the first.
  [[noreturn]] void refuse_either_side(const Token& token) const {
    std::string first(args_->verb);
    std::string second;
    for (const Token& each : read_) {
      std::string& role = &each < &read_[second_name_] ? first : second;
      role.append(" ").append(each.typed);
    }
    refuse(R"("{0}" could describe either side. Type "{1} {0} vs{2}" or "{1} vs{2} {0}".)", token.typed, first, second);
  }

  static Inches distance(const Token& token, std::size_t equals) {
    const std::optional<Inches> inches = inches_in(std::string_view(token.folded).substr(equals + 1));
    if (!inches) {
      refuse("\"{}\" needs a distance in inches, such as 8 or 7.5.", token.typed);
    }
    return *inches;
  }

  static std::int64_t number(const Token& token, const Word& word, std::size_t equals) {
    const std::optional<std::int64_t> read = whole_number(std::string_view(token.folded).substr(equals + 1));
    if (!read || *read < word.least || *read > word.most) {
      std::string_view more = read > word.most ? ", which is its limit" : "";
      if (token.folded.find("..") != std::string::npos) {
        more = ". A sweep needs --odds";
      }
      refuse("\"{}\": {} must be a whole number from {} to {}{}.", token.typed, word.name, word.least, word.most, more);
    }
    return *read;
  }

  void read_word(const Token& token, const Word& word, std::size_t equals) {
    const bool has_value = equals != std::string::npos;
    if (word.kind == Kind::tag && has_value) {
      refuse("\"{}\" takes no number. Type just {}.", token.typed, word.name);
    }
    if (word.kind != Kind::tag && (!has_value || equals + 1 == token.folded.size())) {
      refuse("\"{}\" needs a value. Type it as {}.", token.typed, word.usage());
    }
    Words::Typed typed = {.word = &word, .spelling = token.folded};
    if (word.kind == Kind::number) {
      typed.number = number(token, word, equals);
    } else if (word.kind == Kind::distance) {
      typed.inches = distance(token, equals);
    } else if (word.kind == Kind::text) {
      typed.text = token.typed.substr(token.typed.find('=') + 1);
      typed.spelling = token.typed;
    }
    add(std::move(typed));
  }

  void read_umpire(const Token& token) {
    if (!declared(Kind::umpire) || (has_versus_ && vocabulary_->find(role_, Kind::umpire) == nullptr)) {
      refuse("The modifier {} has no roll to change: that side makes none that can be modified. Leave it out.",
             token.typed);
    }
    const std::int64_t value = *whole_number(token.folded);
    if (value < -limits::figures || value > limits::figures) {
      refuse("The modifier {} is past the limit of {} either way.", token.typed, limits::figures);
    }
    add({.word = entry_for(Kind::umpire, token), .spelling = token.folded, .number = value});
  }

  void read_unit(const Token& token, const Name& unit) {
    if (!declared(Kind::unit)) {
      refuse("This verb takes no name, such as \"{}\". Leave it out.", token.typed);
    }
    if (std::ranges::count(named_, &unit) > 0) {
      refuse("\"{}\" is named twice. Name it once.", unit.full);
    }
    const Word* second = has_versus_ || named_.empty() ? nullptr : vocabulary_->find(Role::other, Kind::unit);
    if (second != nullptr && named_.size() > 1) {
      refuse("With more than two names, type \"vs\" between the sides.");
    }
    named_.push_back(&unit);
    second_name_ = read_.size();
    const Word* word = second != nullptr ? second : entry_for(Kind::unit, token);
    words(word->role).all.push_back({.word = word, .spelling = unit.full, .name = &unit});
  }

  void read_rest(const Token& token, const Word& rest) {
    if (vocabulary_->takes_assignments()) {
      args_->own.rest_parts.push_back(token.typed);
    }
    const auto known = std::ranges::find(args_->own.all, &rest, &Words::Typed::word);
    if (known == args_->own.all.end()) {
      add({.word = &rest, .spelling = token.typed});
    } else {
      known->spelling.append(" ").append(token.typed);
    }
  }

  void add(Words::Typed typed) {
    std::vector<Words::Typed>& all = words(typed.word->role).all;
    for (const Words::Typed& earlier : all) {
      if (earlier.word == typed.word && typed.word->kind == Kind::tag) {
        refuse("\"{}\" is typed twice. Type it once.", typed.spelling);
      }
      if (earlier.word == typed.word || (!typed.word->group.empty() && earlier.word->group == typed.word->group)) {
        refuse(R"("{}" and "{}" cannot both hold. Give one {}.)", earlier.spelling, typed.spelling,
               one_of(*typed.word));
      }
    }
    all.push_back(std::move(typed));
  }

  [[noreturn]] void refuse_unknown(const Token& token, std::string_view name) const {
    std::vector<std::string_view> known;
    for (const Word& word : vocabulary_->words()) {
      if (word.kind <= Kind::text) {
        known.emplace_back(word.name);
      }
    }
    for (const auto& unit : names_.all()) {
      known.emplace_back(unit.first);
    }
    const std::string near = whole_number(name) ? " This verb takes no range." : did_you_mean(name, known);
    refuse("Unknown word \"{}\".{}", token.typed, near.empty() ? " Add --help to see this verb's words." : near);
  }

  Words& words(Role role) { return role == Role::own ? args_->own : args_->other; }

  const Vocabulary* vocabulary_;
  NameIndex names_;
  Arguments* args_;
  Role role_ = Role::own;
  bool has_versus_ = false;
  std::vector<const Name*> named_;
  std::vector<Token> read_;
  /// Its place in `read_`.
  std::size_t second_name_ = 0;
};

}  // namespace

Arguments::Arguments(const Vocabulary& vocabulary, std::span<const std::string> typed,
                     const Circumstances& circumstances, Directory names)
    : Circumstances(circumstances), directory_(std::move(names)) {
  own.all.reserve(typed.size());
  WordParser(vocabulary, *this).read(tokens_of(typed, vocabulary));
}

void Arguments::forbid_unless_forced(const Objection& objection) {
  if (!objection || (objection.untimely && odds)) {
    return;
  }
  if (!force) {
    forbid("{}{}{} The umpire can allow it with --force.", objection.reason(), objection.cure.empty() ? "" : " ",
           objection.cure);
  }
  remarks_.push_back("Forced by the umpire: " + objection.reason());
  overruled_ = true;
}

std::vector<std::string> Arguments::remarks() const {
  std::vector<std::string> all = remarks_;
  for (const Words* role : {&own, &other}) {
    for (const Words::Typed& typed : role->all) {
      if (!typed.used && typed.word->kind == Kind::umpire) {
        refuse("The modifier {} has no roll to change: with these words that side rolls nothing. Leave it out.",
               typed.spelling);
      }
      if (!typed.used) {
        all.push_back(formatted("\"{}\" changes nothing here.", typed.spelling));
      }
    }
  }
  if (force && !overruled_) {
    all.emplace_back("--force changes nothing here.");
  }
  return all;
}

Objection first_of(std::initializer_list<Objection> objections) {
  for (const Objection& objection : objections) {
    if (objection) {
      return objection;
    }
  }
  return {};
}

std::string with_words(std::string_view heading, const Arguments& args) {
  const std::string own = args.own.spelled();
  const std::string other = args.other.spelled();
  std::string text(heading);
  text.append(own.empty() ? "" : ", ").append(own);
  return other.empty() ? text : text.append(" vs ").append(other);
}

bool names_a_unit(std::span<const std::string> typed, const Directory& directory) {
  const NameIndex names(directory);
  const auto known = [&](const std::string& word) { return names.find(word) != nullptr; };
  std::vector<Token> tokens = tokens_of(typed, Vocabulary());
  for (std::size_t place = 0; place < tokens.size(); ++place) {
    if (known(tokens[place].folded) || join_parts(tokens, place, most_parts, known) > 1) {
      return true;
    }
  }
  return false;
}

}  // namespace volley
