// `play`: a command a line, from a player or a script.

#include "cli/commands.hpp"
#include "cli/prompt.hpp"
#include "cli/script.hpp"
#include "platform/terminal/interruption.hpp"

namespace volley {
namespace {

void run_script(Session& session, Prompt& prompt, bool keep_going) {
  Console& console = session.console;
  Script script(console);
  session.script = &script;
  const auto place = [&] { return script.place(); };
  for (bool more = true; more && !prompt.ended();) {
    Exit exit = Exit::resolved;
    try {
      exit = reporting_failure(console, place, [&] {
        const std::optional<std::string_view> line = script.next_line();
        more = line.has_value();
        prompt.run(line.value_or(""));
        console.flush_if_full();
      });
    } catch (const Script::Refused& refused) {
      exit = refused.code;
    }
    if (session.exit == Exit::resolved || console.broken) {
      session.exit = exit;
    }
    more = more && (exit == Exit::resolved || (keep_going && !console.broken));
  }
  session.script = nullptr;
}

void run_at_terminal(Session& session, Prompt& prompt) {
  Console& console = session.console;
  const Interruption interruption;
  const auto complete = [&](std::string_view line) { return prompt.complete(line); };
  const auto awaiting = [&] { return prompt.awaiting(); };
  const auto nowhere = [] { return std::string(); };
  console.tell("Tab completes, \"help\" lists the commands, and Ctrl-D leaves.\n");
  while (!prompt.ended() && !console.broken) {
    const std::optional<std::string> line = console.ask_command(awaiting, complete);
    if (!line) {
      return;
    }
    Interruption::happened = false;
    try {
      reporting_failure(console, nowhere, [&] {
        if (line->empty()) {
          prompt.enter();
        } else {
          prompt.run(*line);
        }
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
