#include "referee/aimed_acts.hpp"

#include <algorithm>
#include <array>

#include "volley/core/refusal.hpp"
#include "volley/game/due.hpp"

namespace volley {
namespace {

/// For one verb, in names read.
constexpr std::size_t effort = 80'000;

/// A weapon may have a least range as well as a greatest.
constexpr auto ranges_tried = named("range=1", "range=4", "range=16");

class Trying {
 public:
  Trying(Referee& referee, const Game& game, std::int64_t now) : referee_(&referee), game_(game.copy()), now_(now) {}

  /// Whether the verb would take these two, at the range that the game knows or else at some other.
  bool allows(const Verb& verb, const Name& unit, const Name& target) {
    std::vector<std::string> words = {unit.handle(), "vs", target.handle()};
    const Answer answer = ask(verb, words);
    if (answer != Answer::asks) {
      return answer == Answer::yes;
    }
    words.emplace_back();
    return std::ranges::any_of(ranges_tried, [&](std::string_view range) {
      words.back() = range;
      return ask(verb, words) == Answer::yes;
    });
  }

 private:
  enum class Answer { yes, no, asks };

  Answer ask(const Verb& verb, std::span<const std::string> words) {
    try {
      referee_->prepare(verb, words, {.now = now_}, game_.get());
      return Answer::yes;
    } catch (const Question&) {
      return Answer::asks;
    } catch (const Refusal&) {
      return Answer::no;
    }
  }

  Referee* referee_;
  std::unique_ptr<Game> game_;
  std::int64_t now_;
};

bool takes_a_target(const Vocabulary& words) {
  return words.find(Role::own, Word::Kind::unit) != nullptr && words.find(Role::other, Word::Kind::unit) != nullptr;
}

bool is_listed(const std::string& start, const std::vector<Due>& due) {
  return std::ranges::any_of(due, [&](const Due& each) { return (each.command + ' ').starts_with(start + ' '); });
}

}  // namespace

std::vector<std::string> aimed_acts(Referee& referee, const Game& game, std::int64_t now) {
  const Directory names = game.directory();
  const std::vector<Due> due = due_in_order(game, {.now = now});
  std::vector<const Name*> present;
  for (const Name& unit : names.units()) {
    if (!unit.gone && names.side_of(unit)) {
      present.push_back(&unit);
    }
  }
  const std::size_t count = names.units().all.size();
  if (due.empty() || present.empty()) {
    return {};
  }

  Trying trying(referee, game, now);
  // The last target that served is tried first, since it mostly serves again.
  std::vector<const Name*> targets = present;
  const auto finds_target = [&](const Verb& verb, const Name& unit) {
    std::size_t tries = effort / (count * count);
    for (auto target = targets.begin(); target != targets.end() && tries > 0; ++target) {
      if (names.side_of(**target) == names.side_of(unit)) {
        continue;
      }
      --tries;
      if (trying.allows(verb, unit, **target)) {
        std::rotate(targets.begin(), target, target + 1);
        return true;
      }
    }
    return false;
  };
  std::vector<std::string> acts;
  for (const Verb* verb : referee.verbs()) {
    if (!takes_a_target(referee.vocabulary(*verb, Use::in_game))) {
      continue;
    }
    for (const Name* unit : present) {
      std::string act = formatted("{} {}", verb->name, typed_name(unit->handle()));
      if (!game.is_referees(*names.side_of(*unit)) && !is_listed(act, due) && finds_target(*verb, *unit)) {
        acts.push_back(std::move(act));
      }
    }
  }
  return acts;
}

}  // namespace volley
