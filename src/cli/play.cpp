// `play`: a command a line, from a player or a script.

#include "cli/commands.hpp"
#include "cli/prompt.hpp"
#include "platform/terminal/interruption.hpp"

namespace volley {
namespace {

/// A line of a script as any editor saves it. Refuses, and ends the input, if the script is not made of such lines.
std::string_view plain_line(std::string_view line, Console& console) {
  constexpr std::string_view byte_order_mark = "\ufeff";
  line = trim(line.substr(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
  if (line.find('\0') != std::string_view::npos || line.starts_with("\xff\xfe") || line.starts_with("\xfe\xff")) {
    console.broken = true;
    refuse("This script is UTF-16 (Notepad's \"Unicode\"), or is not text. Save it as UTF-8.");
  }
  if (line.find('\r') != std::string_view::npos) {
    refuse("This has a carriage return with no line feed. Save the script with Unix or Windows line endings.");
  }
  return line;
}

void run_script(Session& session, Prompt& prompt, bool keep_going) {
  Console& console = session.console;
  std::int64_t number = 0;
  const auto place = [&] { return console.broken ? "volley: " : formatted("volley: line {}: ", number); };
  for (bool more = true; more && !prompt.ended();) {
    ++number;
    const Exit exit = reporting_failure(console, place, [&] {
      const std::optional<std::string_view> line = console.read_line();
      more = line.has_value();
      prompt.run(plain_line(line.value_or(""), console));
      console.flush_if_full();
    });
    if (session.exit == Exit::resolved || console.broken) {
      session.exit = exit;
    }
    more = more && (exit == Exit::resolved || (keep_going && !console.broken));
  }
}

void run_at_terminal(Session& session, Prompt& prompt) {
  Console& console = session.console;
  const Interruption interruption;
  const auto complete = [&](std::string_view line) { return prompt.complete(line); };
  const auto nowhere = [] { return std::string(); };
  console.tell("Tab completes, \"help\" lists the commands, and Ctrl-D leaves.\n");
  while (!prompt.ended() && !console.broken) {
    const std::optional<std::string> line = console.ask_command(prompt.status(), complete);
    if (!line) {
      return;
    }
    Interruption::happened = false;
    try {
      reporting_failure(console, nowhere, [&] {
        prompt.run(*line);
        console.flush();
      });
    } catch (const Interrupted&) {
      console.flush();
      console.tell("\nStopped.\n");
    }
  }
  session.exit = console.broken ? Exit::system_failed : Exit::resolved;
}

}  // namespace

void run_play(Session& session, const Command& command) {
  if (command.inherited != nullptr) {
    refuse(R"(You are in "play" already. "play FILE" opens another game.)");
  }
  Prompt prompt(session, command);
  if (session.console.interactive()) {
    run_at_terminal(session, prompt);
  } else {
    run_script(session, prompt, command.has(Option::keep_going));
  }
}

}  // namespace volley
