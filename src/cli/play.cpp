// `play` with piped input: a command a line.

#include "volley/cli/commands.hpp"

namespace volley {

void run_play(Session& session, const Command& command) {
  if (command.standing != nullptr) {
    refuse("You are in \"play\" already.");
  }
  check_word_count(command, command.typed(Option::game) || command.typed(Option::no_game) ? 0 : 1);
  Command standing = command;
  if (!command.words.empty()) {
    standing.options.push_back({Option::game, command.words[0]});
  }
  session.desk(standing);

  std::int64_t number = 0;
  const auto place = [&] { return fmt::format("volley: line {}: ", number); };
  for (bool more = true; more;) {
    ++number;
    const Exit exit = reporting_failure(session.console, place, [&] {
      const std::optional<std::string_view> line = session.console.read_line();
      more = line.has_value();
      std::vector<std::string> words = split_line(line.value_or(""));
      if (!words.empty()) {
        Command typed = parse_command(std::move(words));
        typed.standing = &standing;
        session.run(typed);
        session.console.flush_if_full();
      }
    });
    session.exit = session.exit == Exit::resolved ? exit : session.exit;
    more = more && (exit == Exit::resolved || command.has(Option::keep_going));
  }
}

}  // namespace volley
