#include "volley/words/naming.hpp"

#include <algorithm>
#include <utility>

#include "volley/core/refusal.hpp"
#include "words/loose_names.hpp"

namespace volley {
namespace {

/// A name or word may be typed with spaces for its dashes.
constexpr std::size_t most_parts = 12;

/// A unit called "42" is typed by its short name, and 42 is still a range.
bool could_be_a_name(std::string_view folded) {
  const bool is_figures = folded.find_first_not_of("0123456789.,+-\"in") == std::string_view::npos &&
                          folded.find_first_of("0123456789") != std::string_view::npos;
  return !is_figures && !is_versus(folded);
}

}  // namespace

/// One pass over a command's tokens.
class NameIndex::Reading {
 public:
  Reading(const NameIndex& index, std::vector<Token> tokens, const Vocabulary& vocabulary)
      : index_(&index), vocabulary_(&vocabulary), tokens_(std::move(tokens)) {
    lone_range_ =
        !index.whole_.empty() && vocabulary.has(Word::Kind::range) && std::ranges::count_if(tokens_, is_number) == 1;
  }

  std::vector<Phrase> read() && {
    read_.reserve(tokens_.size());
    while (next_ < tokens_.size()) {
      if (!take_known() && !take_small_word() && !take_loose_name()) {
        past_names_ = vocabulary_->takes_assignments();
        take(1, std::nullopt);
      }
    }
    return std::move(read_);
  }

 private:
  static bool is_number(const Token& token) { return token.folded.starts_with("range=") || inches_in(token.folded); }

  [[nodiscard]] std::size_t most_joined() const {
    return std::min(index_->whole_.empty() ? std::size_t{3} : most_parts, tokens_.size() - next_);
  }

  [[nodiscard]] std::string joined(std::size_t count, char between) const {
    std::string text = tokens_[next_].folded;
    for (const Token& token : std::span(tokens_).subspan(next_ + 1, count - 1)) {
      text += between;
      text += token.folded;
    }
    return text;
  }

  void take(std::size_t count, std::optional<Mention> troops) {
    Token token = std::move(tokens_[next_]);
    for (const Token& more : std::span(tokens_).subspan(next_ + 1, count - 1)) {
      token.typed.append(" ").append(more.typed);
      token.folded.append("-").append(more.folded);
    }
    next_ += count;
    mentions_ += troops ? 1 : 0;
    read_.push_back({std::move(token), std::move(troops), std::exchange(target_is_next_, false)});
  }

  /// The longest whole name or word of the vocabulary. A name may also be the start of a run.
  bool take_known() {
    // In `fire red blue 8` the only number is the range, although blue has a unit blue-8.
    const bool stands_alone = lone_range_ && next_ + 1 < tokens_.size() && is_number(tokens_[next_ + 1]) &&
                              index_->find(tokens_[next_].folded) != nullptr;
    // With no game, a lone word is the same to us whether it is known or not.
    const std::size_t fewest = index_->whole_.empty() ? 2 : 1;
    for (std::size_t count = stands_alone ? 1 : most_joined(); count >= fewest; --count) {
      const std::string word = joined(count, '-');
      const Name* name = index_->find(word);
      const bool leads_on = next_ + count + 1 < tokens_.size() && !vocabulary_->is_journey() &&
                            (tokens_[next_ + count].folded == "to" || tokens_[next_ + count].folded == "-");
      if (name != nullptr && leads_on && take_loose_name(count + 2)) {
        return true;
      }
      std::optional<Mention> troops = name != nullptr ? Mention{{name}} : sharers_of(word);
      if (troops || vocabulary_->has(word)) {
        take(count, std::move(troops));
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::optional<Mention> sharers_of(const std::string& word) const {
    const auto found = index_->shared_.find(word);
    if (found == index_->shared_.end()) {
      return std::nullopt;
    }
    return Mention{.names = found->second, .undecided = found->second.size() > 1 || word == "all"};
  }

  bool take_small_word() {
    if (!vocabulary_->in_game() || vocabulary_->has(Word::Kind::rest)) {
      return false;
    }
    const std::string& word = tokens_[next_].folded;
    const bool is_last = next_ + 1 == tokens_.size();
    const bool points = word == "at" || word == "on" || word == "against";
    const bool before_range = !is_last && is_number(tokens_[next_ + 1]);
    const bool has_target = vocabulary_->find(Role::other, Word::Kind::unit) != nullptr;
    const bool before_target = points && !is_last && !before_range && mentions_ > 0 && has_target;
    // "occupy at lisbon".
    const bool before_place = !has_target && !is_last && (word == "at" || word == "on" || word == "in") &&
                              index_->find(tokens_[next_ + 1].folded) != nullptr;
    const bool of_journey = vocabulary_->is_journey() && (word == "to" || (word == "from" && mentions_ == 0));
    const bool fills =
        !is_last && (word == "the" || word == "and" || of_journey || before_place || (points && before_range));
    if (!fills && !before_target) {
      return false;
    }
    target_is_next_ = target_is_next_ || before_target;
    ++next_;
    return true;
  }

  bool take_loose_name(std::size_t fewest = 1) {
    if (index_->whole_.empty()) {
      return false;
    }
    // Among free text, such as a general's name, a part of a name would be found by chance.
    const bool has_text = vocabulary_->has(Word::Kind::rest) && !vocabulary_->takes_assignments();
    const bool takes_names = vocabulary_->has(Word::Kind::unit) || !vocabulary_->in_game();
    if (!takes_names || past_names_ || tokens_[next_].folded.find('=') != std::string::npos ||
        is_versus(tokens_[next_].folded)) {
      return false;
    }
    const LooseNames& names = loose_ ? *loose_ : loose_.emplace(*index_->names_);
    for (std::size_t count = most_joined(); count >= fewest; --count) {
      const std::string word = without_accents(joined(count, '-'));
      LooseNames::Meanings found = has_text ? names.whole(word) : names.any(word, without_accents(joined(count, ' ')));
      if (!found.empty()) {
        take(count, std::move(found[0].troops));
        check(found, read_.back());
        return true;
      }
    }
    return false;
  }

  static void check(const LooseNames::Meanings& found, const Phrase& phrase) {
    if (found.size() > 1) {
      std::vector<std::string> choices;
      for (const LooseNames::Meaning& each : found) {
        choices.push_back(each.label);
      }
      refuse_several(phrase.token.typed, std::move(choices));
    }
    if (phrase.troops->names.empty()) {
      forbid("No unit of \"{}\" is left. Name another.", phrase.token.typed);
    }
  }

  const NameIndex* index_;
  const Vocabulary* vocabulary_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  std::vector<Phrase> read_;
  std::optional<LooseNames> loose_;
  int mentions_ = 0;
  bool lone_range_ = false;
  bool target_is_next_ = false;
  /// A word that is no name has begun the assignments.
  bool past_names_ = false;
};

NameIndex::NameIndex(const Directory& names) : names_(&names) {
  for (const Name* name : names.all()) {
    whole_.emplace(fold_name(name->full), name);
    whole_.emplace(fold_name(name->short_name), name);
    if (const std::string plain = name->plain(); plain != name->full && could_be_a_name(fold_name(plain))) {
      shared_[fold_name(plain)].push_back(name);
    }
  }
  whole_.erase("");
}

const Name* NameIndex::find(const std::string& folded) const {
  const auto found = whole_.find(folded);
  return found == whole_.end() ? nullptr : found->second;
}

std::vector<Phrase> NameIndex::phrases(std::vector<Token> tokens, const Vocabulary& vocabulary) const {
  return Reading(*this, std::move(tokens), vocabulary).read();
}

bool names_troops(std::span<const std::string> typed, const Vocabulary& vocabulary, const Directory& names) {
  const std::vector<Phrase> phrases = NameIndex(names).phrases(tokens_of(typed, Vocabulary()), vocabulary);
  return std::ranges::any_of(phrases, [](const Phrase& phrase) { return phrase.troops.has_value(); });
}

bool names_only_by_words(std::span<const std::string> typed, const Vocabulary& vocabulary, const Directory& names) {
  const std::vector<Phrase> phrases = NameIndex(names).phrases(tokens_of(typed, Vocabulary()), vocabulary);
  return std::ranges::all_of(
      phrases, [&](const Phrase& phrase) { return !phrase.troops || vocabulary.has(phrase.token.folded); });
}

bool names_a_unit(std::span<const std::string> typed, const Directory& names) {
  return names_troops(typed, Vocabulary(Use::in_game), names);
}

}  // namespace volley
