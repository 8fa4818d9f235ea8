// Throwing the player's own dice, and asking for those that are missing.

#include <algorithm>
#include <utility>

#include "cli/resolve.hpp"
#include "cli/script.hpp"
#include "volley/dice/answer.hpp"
#include "volley/dice/roller.hpp"

namespace volley {
namespace {

/// `line-4 vs cossacks-1: 4 D6 for "to hit", need 5+`.
std::string request_for(const MoreDice& wanted, const DiceCup& cup) {
  std::string who = cup.who;
  if (who.empty() && !wanted.covers_several) {
    const std::vector<Step>& steps = cup.working.steps;
    const auto section = std::ranges::find(steps.rbegin(), steps.rend(), Step::Kind::section, &Step::kind);
    who = section == steps.rend() ? "" : section->label;
  }
  if (wanted.request.find('"' + who + ' ') != std::string::npos) {
    who.clear();
  }
  return printable(formatted("{}{}{}{}{}", who, who.empty() ? "" : ": ", wanted.request,
                             wanted.need.empty() ? "" : ", ", wanted.need));
}

/// Such as a command. A word that a die with symbols lacks has a refusal of its own.
bool is_other_than_dice(std::string_view answer, const Die& die) {
  const std::string folded = fold(trim(answer));
  return !die.symbols && !folded.empty() && folded[0] >= 'a' && folded[0] <= 'z' && !is_about_dice(answer, die);
}

/// The requests and answers of one command.
class Asking {
 public:
  Asking(Session& session, DiceCup& cup) : session_(&session), cup_(&cup) {}

  /// False if the attempt must start over, with an answer more or less. Within its caller's loop, Clang 21 would
  /// make invalid WebAssembly of it.
  [[gnu::noinline]] bool tries(FunctionRef<void(DiceCup&)> attempt) {
    try {
      take_answer();
      cup_->typed.with_percentile_dice([&] { attempt(*cup_); });
      return true;
    } catch (const MoreDice& wanted) {
      if (!ask(wanted)) {
        throw;
      }
    } catch (const Refusal& refusal) {
      if (!take_back(refusal)) {
        throw;
      }
    }
    return false;
  }

 private:
  /// False if there is nobody to ask.
  bool ask(const MoreDice& wanted) {
    before_answer_.reset();
    std::optional<std::string> answer = std::exchange(cup_->offered, std::nullopt);
    if (!answer && session_->console.interactive()) {
      answer = session_->console.ask_for_dice(request_for(wanted, *cup_), wanted, new_throws());
      if (!answer) {
        throw Refusal(Exit::more_dice,
                      formatted("Dropped with {} still to throw. Nothing was changed.", wanted.request));
      }
      before_answer_ = cup_->answers;
    } else if (!answer && session_->script != nullptr) {
      answer = session_->script->answer(wanted, [&](std::string_view line) { return is_about_dice(line, wanted.die); });
    }
    unread_ = answer ? std::optional(std::pair(*answer, wanted)) : std::nullopt;
    return answer.has_value();
  }

  void take_answer() {
    if (const auto unread = std::exchange(unread_, std::nullopt)) {
      cup_->answers[unread->second.label].add(read_answer(unread->first, unread->second));
    }
  }

  /// A player at a terminal is told why an answer will not do, and is asked again.
  bool take_back(const Refusal& refusal) {
    if (!before_answer_ || refusal.code() != Exit::bad_input) {
      return false;
    }
    cup_->answers = *std::exchange(before_answer_, std::nullopt);
    session_->console.say(printable(refusal.what()));
    return true;
  }

  std::span<const Step> new_throws() {
    // The last step is the throw that is being asked for.
    const std::size_t done = cup_->working.steps.size() - 1;
    return std::span(cup_->working.steps).first(done).subspan(std::min(std::exchange(shown_, done), done));
  }

  Session* session_;
  DiceCup* cup_;
  std::optional<std::pair<std::string, MoreDice>> unread_;
  std::optional<Answers> before_answer_;
  std::size_t shown_ = 0;
};

}  // namespace

std::optional<std::string> Console::ask_for_dice(const std::string& request, const MoreDice& wanted,
                                                 std::span<const Step> thrown) {
  std::string working;
  append_text_steps(working, thrown, {.columns = columns});
  tell(working);
  const std::string prompt = formatted("{} (Enter rolls {}): ", request, wanted.count > 1 ? "them" : "it");
  std::optional<std::string> answer = ask(prompt);
  while (answer && is_other_than_dice(*answer, wanted.die)) {
    say(formatted("\"{}\" is not the face of a die. Type the dice like 4,5,2, or Ctrl-C to drop the command.",
                  printable(split(trim(*answer), ' ')[0])));
    answer = ask(prompt);
  }
  return answer;
}

void with_players_dice(Session& session, const Command& command, FunctionRef<void(DiceCup&)> attempt) {
  DiceCup cup(command, session.own_dice || session.offered_dice.has_value());
  cup.offered = std::exchange(session.offered_dice, std::nullopt);
  Asking asking(session, cup);
  while (!asking.tries(attempt)) {
  }
}

}  // namespace volley
