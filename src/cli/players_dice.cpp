// Throwing the player's own dice, and asking for those that are missing.

#include <utility>

#include "cli/resolve.hpp"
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

/// The answer as it would be typed after --dice, with one face for each die. Refuses one that does not fit the throw.
std::string faces_in(const std::string& answer, const MoreDice& wanted) {
  TypedFaces typed;
  typed.add(answer);
  std::vector<std::string> faces;
  typed.with_percentile_dice([&] {
    faces.clear();
    while (typed.left() > 0) {
      faces.push_back(std::to_string(*typed.take(wanted.die)));
    }
    if (std::ssize(faces) > wanted.count) {
      refuse("That is {} dice, and this throw takes {}.", faces.size(), wanted.count);
    }
  });
  return join(faces, ",");
}

void ask_for(Console& console, const MoreDice& wanted, TypedFaces& typed) {
  const std::string prompt = formatted("{}{}{} (Enter rolls {}): ", printable(wanted.request),
                                       wanted.need.empty() ? "" : ", ", wanted.need, wanted.count > 1 ? "them" : "it");
  for (bool taken = false; !taken;) {
    const std::optional<std::string> answer = console.ask(prompt);
    if (!answer) {
      throw Refusal(Exit::more_dice, formatted("Dropped with {} still to throw. Nothing was changed.", wanted.request));
    }
    const std::string faces = spaced(trim(*answer), wanted.die);
    if (faces.empty()) {
      typed.add_rolled(wanted.count);
      return;
    }
    const auto add = [&] { typed.add(faces_in(faces, wanted)); };
    taken = reporting_failure(console, [] { return std::string(); }, add) == Exit::resolved;
  }
}

}  // namespace

void with_players_dice(Session& session, const Command& command, FunctionRef<void(DiceCup&)> attempt) {
  DiceCup cup(command, session.own_dice);
  for (std::size_t shown = 0;;) {
    try {
      cup.typed.with_percentile_dice([&] { attempt(cup); });
      return;
    } catch (const MoreDice& wanted) {
      if (!session.console.interactive()) {
        throw;
      }
      // The last step is the throw that is being asked for.
      const std::size_t done = cup.working.steps.size() - 1;
      std::string so_far;
      append_text_steps(so_far, std::span(cup.working.steps).first(done).subspan(std::min(shown, done)),
                        {.columns = session.console.columns});
      session.console.tell(so_far);
      shown = done;
      ask_for(session.console, wanted, cup.typed);
    }
  }
}

}  // namespace volley
