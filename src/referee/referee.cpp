#include "volley/referee/referee.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "volley/core/refusal.hpp"
#include "volley/referee/common_verbs.hpp"
#include "volley/referee/set_verb.hpp"
#include "volley/tables/built_in.hpp"
#include "volley/words/tokens.hpp"

namespace volley {
namespace {

/// Refuses a name, at the last line of the roster that has it. A name made by `count` is found by its stem.
[[noreturn]] void refuse_name(const Source& roster, std::string_view name, std::string_view cause) {
  const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789-") + 1);
  for (const std::string_view part : {name, stem}) {
    for (const char quote : {'"', '\''}) {
      const std::size_t place = roster.text.rfind(formatted("{0}{1}{0}", quote, part));
      if (place != std::string::npos) {
        const auto line = std::ranges::count(std::string_view(roster.text).substr(0, place), '\n') + 1;
        refuse("{}:{}: the name \"{}\" {}. Choose another.", roster.name, line, name, cause);
      }
    }
  }
  refuse("{}: the name \"{}\" {}. Choose another.", roster.name, name, cause);
}

bool reads_as_a_name(std::string_view folded) {
  const bool distance = folded.substr(0, folded.find_first_not_of("0123456789.,\"")) == folded ||
                        (folded.ends_with("in") && whole_number(folded.substr(0, folded.size() - 2)));
  return !distance && !folded.starts_with('-') && !whole_number(folded);
}

/// A word that a verb takes only without a game is not unknown: say why it is refused.
void check_not_supplied(std::span<const std::string> words, const Vocabulary& tracked, const Vocabulary& alone,
                        std::span<const UnitName> units) {
  const auto is_part = [](const std::string& part, const std::string& whole) {
    return fold(whole).find(part) != std::string::npos;
  };
  for (const std::string& word : tracked.find(Role::own, Word::Kind::rest) == nullptr ? words : words.first(0)) {
    const std::string name = fold(word.substr(0, word.find('=')));
    if ((alone.find(Role::own, name) != nullptr || alone.find(Role::other, name) != nullptr) &&
        std::ranges::none_of(tracked.words(), [&](const Word& known) { return is_part(name, known.name); }) &&
        std::ranges::none_of(units, [&](const UnitName& unit) { return is_part(name, unit.name); })) {
      refuse(
          R"("{}" is for a roll with no game: here the game supplies it. Leave it out, or change the game with "set".)",
          word);
    }
  }
}

/// The words before a message. Past two plain words, a line cannot tell a long name from the message, and so leaves the
/// quotes on a value.
std::vector<std::string> with_values_unquoted(std::span<const std::string> typed) {
  std::vector<std::string> words(typed.begin(), typed.end());
  int plain_words = 0;
  for (std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) {
      ++plain_words;
      continue;
    }
    const std::size_t opening = equals + 1;
    const bool quoted =
        word.find_first_of("\"'", opening) == opening && word.find(word[opening], opening + 1) == word.size() - 1;
    if (quoted && plain_words > 2) {
      word.pop_back();
      word.erase(opening, 1);
    }
  }
  return words;
}

}  // namespace

Referee::Referee(const RuleSet& rules, std::vector<Source> house)
    : rules_(&rules),
      book_(rules.name, rules.topics, std::move(house)),
      verbs_(rules.verbs.begin(), rules.verbs.end()) {
  verbs_.insert(verbs_.end(), common_verbs().begin(), common_verbs().end());
  verbs_.push_back(&set_verb);
}

const Verb* Referee::verb(std::string_view name, std::span<const std::string> words, const Game* game) const {
  const Verb* alone = nullptr;
  const Verb* tracked = nullptr;
  for (const Verb* each : verbs_) {
    if (each->name == name) {
      (each->ask != nullptr ? alone : tracked) = each;
    }
  }
  if (alone == nullptr || tracked == nullptr) {
    return alone != nullptr ? alone : tracked;
  }
  return game != nullptr && (tracked->without_units || names_a_unit(words, game->names())) ? tracked : alone;
}

const Vocabulary& Referee::vocabulary(const Verb& verb) {
  if (const auto known = vocabularies_.find(&verb); known != vocabularies_.end()) {
    return known->second;
  }
  Vocabulary words;
  if (verb.words != nullptr) {
    verb.words(book_, words);
  }
  return vocabularies_.emplace(&verb, std::move(words)).first->second;
}

Hearing Referee::hear(const Verb& verb, std::span<const std::string> words, Circumstances circumstances, Game* game) {
  if (verb.ask == nullptr && game == nullptr) {
    refuse("\"{}\" needs a saved game. Start one with \"volley new FILE\", then name it with -g FILE.", verb.name);
  }
  if (circumstances.finish && !verb.finishes) {
    refuse("--finish is for a melee that can be fought round after round, and {} in the {} rules is not one.",
           verb.name, rules_->name);
  }
  std::string message;
  std::vector<std::string> before_message;
  if (verb.message_start != nullptr) {
    const std::size_t start = verb.message_start(*game, words);
    message = join(words.subspan(start), " ");
    before_message = with_values_unquoted(words.first(start));
    words = before_message;
    if (message.size() > 1 && message[0] == '-' && (message[1] == '-' || message[1] >= 'a')) {
      refuse("Is {} an option, or the start of the message? Put options last.", split(message, ' ')[0]);
    }
  }
  if (const Verb* alone = verb.ask == nullptr ? this->verb(verb.name, {}, nullptr) : &verb;
      alone != &verb && alone != nullptr) {
    check_not_supplied(words, vocabulary(verb), vocabulary(*alone), game->names());
  }
  circumstances.verb = verb.name;
  Arguments args(vocabulary(verb), words, circumstances, game != nullptr ? game->names() : std::vector<UnitName>());
  args.message = std::move(message);
  Hearing heard = {verb.ask != nullptr ? verb.ask(book_, args) : verb.play(*game, args), {}};
  heard.remarks = args.remarks();
  const auto takes_units = [&](const Verb* each) { return each->name == verb.name && each->play != nullptr; };
  if (game != nullptr && verb.ask != nullptr && !circumstances.odds && std::ranges::any_of(verbs_, takes_units)) {
    heard.remarks.emplace_back("No unit is named, so none is changed.");
  }
  return heard;
}

std::unique_ptr<Game> Referee::muster(const std::optional<Source>& roster, bool own_deck) {
  if (own_deck && !rules_->has_deck) {
    refuse("The {} rules have no cards. Leave out --deck.", rules_->name);
  }
  const Source source = roster ? *roster
                               : Source{formatted("rulesets/{}/roster.toml", rules_->name),
                                        std::string(built_in_file(rules_->name, "roster").text)};
  Files files;
  files.keep_account();
  const Reader top = files.top({files.add(source.name, source.text)});
  check_meant_for(top, rules_->name);
  std::unique_ptr<Game> game = rules_->make_game(book_);
  game->muster(top, own_deck);
  files.check_all_read();
  check_names(*game, source);
  return game;
}

std::set<std::string> Referee::all_words() {
  std::set<std::string> words = {"range"};
  for (const Verb* each : verbs_) {
    for (const Word& word : vocabulary(*each).words()) {
      words.insert(word.name);
    }
  }
  return words;
}

void Referee::check_names(const Game& game, const Source& roster) {
  // A word that a house file adds takes the name over where both could stand, and the short name still serves.
  const auto is_a_word = [&, words = all_words()](const std::string& name) {
    return words.contains(name) && (book_.house().empty() || Referee(*rules_).all_words().contains(name));
  };
  std::set<std::string> taken;
  for (const UnitName& unit : game.names()) {
    const bool has_short_name = !unit.short_name.empty() && fold_name(unit.short_name) != fold_name(unit.name);
    for (const std::string& name : has_short_name ? std::vector{unit.name, unit.short_name} : std::vector{unit.name}) {
      const std::string folded = fold_name(name);
      if (is_a_word(folded.substr(0, folded.find('='))) || is_versus(folded)) {
        refuse_name(roster, name, "is also a word of these rules");
      }
      if (!reads_as_a_name(folded)) {
        refuse_name(roster, name, "could not be told from a number or an option");
      }
      if (!taken.insert(folded).second) {
        refuse_name(roster, name, "is used twice");
      }
    }
  }
}

}  // namespace volley
