// Throwing the player's own dice, and asking for those that are missing.

#include <utility>

#include "volley/cli/resolve.hpp"
#include "volley/dice/roller.hpp"

namespace volley {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// `452` is three dice, where no face has two digits.
std::string spaced(std::string_view answer, Die die) {
  std::string faces;
  for (const char letter : answer) {
    const bool runs_on = die.highest() < 10 && !faces.empty() && is_digit(faces.back()) && is_digit(letter);
    faces.append(runs_on ? " " : "") += letter;
  }
  return faces;
}

void check_answer(const std::string& faces, const MoreDice& wanted) {
  TypedFaces trial;
  trial.add(faces);
  if (trial.left() > static_cast<std::size_t>(wanted.count)) {
    refuse("That is {} dice, and this throw takes {}.", trial.left(), wanted.count);
  }
  while (trial.left() > 0) {
    trial.take(wanted.die);
  }
}

void ask_for(Console& console, const MoreDice& wanted, TypedFaces& typed) {
  const std::string prompt =
      fmt::format("{}{}{} (Enter rolls {}): ", printable(wanted.request), wanted.need.empty() ? "" : ", ", wanted.need,
                  wanted.count > 1 ? "them" : "it");
  for (bool taken = false; !taken;) {
    const std::optional<std::string> answer = console.ask(prompt);
    if (!answer) {
      throw Refusal(Exit::more_dice,
                    fmt::format("Dropped with {} still to throw. Nothing was changed.", wanted.request));
    }
    const std::string faces = spaced(trim(*answer), wanted.die);
    if (faces.empty()) {
      typed.add_rolled(wanted.count);
      return;
    }
    const auto add = [&] {
      check_answer(faces, wanted);
      typed.add(faces);
    };
    taken = reporting_failure(console, [] { return std::string(); }, add) == Exit::resolved;
  }
}

}  // namespace

TypedFaces typed_faces(const Command& command) {
  TypedFaces typed;
  if (const std::string* faces = command.value(Option::dice)) {
    typed.add(*faces);
  }
  return typed;
}

void with_players_dice(Session& session, const Command& command, FunctionRef<void(Throw)> attempt) {
  TypedFaces typed = typed_faces(command);
  Working working;
  const auto throw_dice = [&](Hearing heard, Generator& generator) {
    working = {};
    working.steps.reserve(4);
    typed.seek(0);
    Generator moved_on = generator;
    Roller dice(moved_on, &working);
    if (session.own_dice || command.has(Option::dice)) {
      dice.use(typed, command.has(Option::roll_rest));
    }
    if (command.typed(Option::roll_rest) && !session.own_dice && !command.has(Option::dice)) {
      heard.remarks.emplace_back("--roll-rest changes nothing without --dice.");
    }
    Verdict verdict;
    verdict.record.fields.reserve(heard.question.blank.fields.size());
    heard.question.resolve(dice, verdict);
    typed.check_all_used();
    generator = moved_on;
    return Resolved{{command.verb, std::move(heard.question.heading), std::move(heard.remarks), std::move(working),
                     std::move(verdict.narrative), heard.question.brief},
                    std::move(verdict.record)};
  };

  for (std::size_t shown = 0;;) {
    try {
      attempt(throw_dice);
      return;
    } catch (const MoreDice& wanted) {
      if (!session.console.interactive()) {
        throw;
      }
      // The last step is the throw that is being asked for.
      const std::size_t done = working.steps.size() - 1;
      std::string so_far;
      append_text_steps(so_far, std::span(working.steps).first(done).subspan(std::min(shown, done)),
                        {.columns = session.console.columns});
      session.console.tell(so_far);
      shown = done;
      ask_for(session.console, wanted, typed);
    }
  }
}

}  // namespace volley
