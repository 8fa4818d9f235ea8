// Checking typed words against a vocabulary, and giving each to its side.

#include <algorithm>
#include <set>
#include <utility>

#include "volley/core/refusal.hpp"
#include "volley/words/arguments.hpp"
#include "volley/words/naming.hpp"
#include "volley/words/tokens.hpp"
#include "words/unknown_word.hpp"

namespace volley {
namespace {

using Kind = Word::Kind;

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
    has_versus_ = std::ranges::any_of(tokens, is_versus, &Token::folded);
    phrases_ = names_.phrases(std::move(tokens), *vocabulary_);
    check_words_that_are_names();
    first_target_ = find_first_target();
    for (; place_ < phrases_.size(); ++place_) {
      read(phrases_[place_]);
    }
  }

 private:
  [[nodiscard]] bool is_troops(const Phrase& phrase) const {
    return phrase.troops && !vocabulary_->has(phrase.token.folded);
  }

  /// A word of the verb that is also a name is taken for the word, if the command has its names without it.
  void check_words_that_are_names() {
    const auto named = std::ranges::count_if(phrases_, [&](const Phrase& phrase) { return is_troops(phrase); });
    const bool has_target = vocabulary_->find(Role::other, Kind::unit) != nullptr;
    for (const Phrase& phrase : phrases_) {
      if (!phrase.troops || is_troops(phrase) || !vocabulary_->has(Kind::unit)) {
        continue;
      }
      const Name& name = *phrase.troops->names[0];
      if (named < (has_target ? 2 : 1) && name.handle() != name.full) {
        refuse(R"("{}" is both a word of this verb and a name. Name the troops by their short names, such as {}.)",
               phrase.token.typed, name.handle());
      }
      args_->remark(formatted("\"{}\" is taken for a word of this verb, and not for the name of {}.",
                              phrase.token.typed, name.handle()));
    }
  }

  /// Where the names of the other side begin, if no `vs` says so. In `fire b1 r1 15 vs +1` it does not.
  [[nodiscard]] std::optional<std::size_t> find_first_target() const {
    if (names_.all().empty() || vocabulary_->find(Role::other, Kind::unit) == nullptr) {
      return std::nullopt;
    }
    std::vector<std::size_t> places;
    bool past_versus = false;
    for (std::size_t place = 0; place < phrases_.size(); ++place) {
      past_versus = past_versus || is_versus(phrases_[place].token.folded);
      if (!is_troops(phrases_[place])) {
        continue;
      }
      if (past_versus) {
        return std::nullopt;
      }
      if (phrases_[place].is_target) {
        return place;
      }
      places.push_back(place);
    }
    const auto is_own = [&](std::size_t place) { return side_at(place) == side_at(places[0]); };
    const auto is_one_unit = [&](std::size_t place) {
      const auto& names = phrases_[place].troops->names;
      return names.size() == 1 && names[0]->unit;
    };
    // Friends act together, unless they are just two units, of which one may act on the other.
    const bool is_pair = places.size() == 2 && std::ranges::all_of(places, is_one_unit);
    if (places.size() < 2 || (!is_pair && side_at(places[0]) && std::ranges::all_of(places, is_own))) {
      return std::nullopt;
    }
    if (places.size() == 2) {
      return places[1];
    }
    const auto first_other = std::ranges::find_if_not(places, is_own);
    if (first_other != places.end() && std::none_of(first_other, places.end(), is_own)) {
      return *first_other;
    }
    if (!has_versus_) {
      refuse("With more than two names, type \"vs\" between the sides.");
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<SideId> side_at(std::size_t place) const {
    return args_->directory().side_of(*phrases_[place].troops->names[0]);
  }

  void read(const Phrase& phrase) {
    const Token& token = phrase.token;
    const std::string& word = token.folded;
    const std::size_t equals = word.find('=');
    const std::string_view name = std::string_view(word).substr(0, equals);
    const bool signed_number = word.size() > 1 && (word[0] == '+' || word[0] == '-') && whole_number(word);
    const Word* range = vocabulary_->find(Role::own, Kind::range);
    const Word* rest = vocabulary_->find(Role::own, Kind::rest);
    if (is_versus(word)) {
      cross_over();
    } else if (vocabulary_->has(name) && (equals != std::string::npos || !carries_on_rest(name))) {
      read_word(token, *entry_for(name, token), equals);
    } else if (phrase.troops && (vocabulary_->has(Kind::unit) || rest == nullptr)) {
      read_troops(token, *phrase.troops);
    } else if (signed_number && (vocabulary_->has(Kind::umpire) || rest == nullptr)) {
      read_umpire(token);
    } else if (range != nullptr && (name == "range" || inches_in(word))) {
      // The range lies between the sides, so it may be typed on either.
      const Inches inches = distance(token, name == "range" ? equals : std::string::npos);
      add({.word = range, .spelling = token.typed, .inches = inches});
    } else if (rest != nullptr) {
      read_rest(token, *rest);
    } else {
      refuse_unknown_word(token, *vocabulary_, names_);
    }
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

  [[nodiscard]] bool takes_only_names(Role role) const {
    return std::ranges::all_of(vocabulary_->words(),
                               [&](const Word& word) { return word.role != role || word.kind == Kind::unit; });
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
    if (has_versus_ && role_ == Role::other && takes_only_names(Role::other)) {
      args_->remark(formatted("\"{}\" is taken to describe the first side.", token.typed));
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
    for (std::size_t place = 0; place < place_; ++place) {
      std::string& role = place < first_target_ ? first : second;
      role.append(" ").append(phrases_[place].token.typed);
    }
    refuse(R"("{0}" could describe either side. Type "{1} {0} vs{2}" or "{1} vs{2} {0}".)", token.typed, first, second);
  }

  static Inches distance(const Token& token, std::size_t equals) {
    const std::optional<Inches> inches = inches_in(std::string_view(token.folded).substr(equals + 1));
    if (!inches) {
      refuse("\"{}\" needs a distance, such as 8 or 7.5.", token.typed);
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
    if (!vocabulary_->has(Kind::umpire) || (has_versus_ && vocabulary_->find(role_, Kind::umpire) == nullptr)) {
      refuse("The modifier {} has no roll to change: that side makes none that can be modified. Leave it out.",
             token.typed);
    }
    const std::int64_t value = *whole_number(token.folded);
    if (value < -limits::figures || value > limits::figures) {
      refuse("The modifier {} is past the limit of {} either way.", token.typed, limits::figures);
    }
    add({.word = entry_for(Kind::umpire, token), .spelling = token.folded, .number = value});
  }

  void read_troops(const Token& token, const Mention& troops) {
    if (!vocabulary_->has(Kind::unit)) {
      refuse("This verb takes no name, such as \"{}\". Leave it out.", token.typed);
    }
    if (troops.undecided) {
      refuse_undecided(token.typed, troops.names);
    }
    const bool is_target = first_target_ && place_ >= first_target_;
    const Word* word = is_target ? vocabulary_->find(Role::other, Kind::unit) : entry_for(Kind::unit, token);
    for (const Name* name : troops.names) {
      if (troops.outright && !outright_.insert(name).second) {
        refuse("\"{}\" is named twice. Name it once.", name->full);
      }
      std::vector<Words::Typed>& all = words(word->role).all;
      if (named_.emplace(word->role, name).second) {
        all.push_back(
            {.word = word, .spelling = name->full, .text = token.typed, .name = name, .outright = troops.outright});
      } else if (troops.outright) {
        std::ranges::find(all, name, &Words::Typed::name)->outright = true;
      }
    }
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

  Words& words(Role role) { return role == Role::own ? args_->own : args_->other; }

  const Vocabulary* vocabulary_;
  NameIndex names_;
  Arguments* args_;
  Role role_ = Role::own;
  bool has_versus_ = false;
  std::vector<Phrase> phrases_;
  /// These two are places in `phrases_`.
  std::size_t place_ = 0;
  std::optional<std::size_t> first_target_;
  std::set<const Name*> outright_;
  std::set<std::pair<Role, const Name*>> named_;
};

}  // namespace

Arguments::Arguments(const Vocabulary& vocabulary, std::span<const std::string> typed,
                     const Circumstances& circumstances, Directory names)
    : Circumstances(circumstances), vocabulary_(&vocabulary), directory_(std::move(names)) {
  own.all.reserve(typed.size());
  WordParser(vocabulary, *this).read(tokens_of(typed, vocabulary));
}

}  // namespace volley
