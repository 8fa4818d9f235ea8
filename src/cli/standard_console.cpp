#include "cli/standard_console.hpp"

#include <gmp.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "cli/tab.hpp"
#include "platform/terminal/streams.hpp"
#include "volley/core/limits.hpp"
#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"
#include "volley/platform/system.hpp"

namespace volley {
namespace {

/// How wide to write. Nothing if it is no terminal.
std::optional<std::size_t> room_in(Outlet outlet) {
  constexpr std::size_t narrowest = 40;
  constexpr std::size_t usual = 80;
  constexpr std::size_t widest = 120;
  const std::optional<std::size_t> columns = terminal_columns(outlet);
  if (!columns) {
    return std::nullopt;
  }
  return *columns == 0 ? usual : std::clamp(*columns, narrowest, widest);
}

/// The results that are not yet sent.
const std::string* unsent = nullptr;

/// GMP can neither fail nor be left by an exception, and by itself it would abort.
void* or_leave(void* memory) {
  if (memory == nullptr) {
    write_all(Outlet::results, std::string_view(*unsent).substr(0, unsent->rfind('\n') + 1));
    for (const std::string_view part : named("volley: ", out_of_memory, "\n")) {
      write_all(Outlet::messages, part);
    }
    std::_Exit(static_cast<int>(Exit::system_failed));
  }
  return memory;
}

}  // namespace

StandardConsole::StandardConsole() {
  unsent = &out;
  mp_set_memory_functions(
      [](std::size_t size) { return or_leave(std::malloc(size)); },
      [](void* memory, std::size_t /*old_size*/, std::size_t size) { return or_leave(std::realloc(memory, size)); },
      nullptr);
  measure();
}

void StandardConsole::measure() {
  if (const std::optional<std::size_t> room = room_in(Outlet::results)) {
    colour = environment("NO_COLOR").empty() && environment("TERM") != "dumb";
    columns = *room;
  }
}

void StandardConsole::flush() {
  const Written written = write_all(Outlet::results, out);
  if (echoing_) {
    tell(out);
  }
  out.clear();
  if (written.is_closed) {
    throw PipeClosed();
  }
  if (!written.failure.empty()) {
    broken = true;
    fail("Cannot write the result: {}. If it was a command in a saved game, \"log\" has it.", written.failure);
  }
}

void StandardConsole::tell(std::string_view text) { write_all(Outlet::messages, text); }

void StandardConsole::say(std::string_view message) {
  const std::optional<std::size_t> room = room_in(Outlet::messages);
  Console::say(room ? join(wrap(message, *room), "\n") : message);
}

bool StandardConsole::interactive() const { return is_at_terminal(); }

LineEditor& StandardConsole::editor() { return editor_ ? *editor_ : editor_.emplace(); }

std::optional<std::string> StandardConsole::ask(const std::string& prompt) {
  flush();
  LineEditor::Line line = editor().read(prompt, {});
  return line.end == LineEditor::Line::End::entered ? std::optional(std::move(line.text)) : std::nullopt;
}

std::optional<std::string> StandardConsole::ask_command(FunctionRef<Prompting()> now, Completer complete) {
  if (!std::exchange(prompting_, true)) {
    editor().keep_history();
    echoing_ = results_go_to_a_file();
  }
  flush();
  const auto tab = [&](std::string_view before_cursor, std::size_t room) {
    return on_tab(complete(before_cursor), room);
  };
  const auto tick = [&] {
    Prompting prompting = now();
    return LineEditor::Tick{std::move(prompting.prompt), std::move(prompting.news)};
  };
  LineEditor::Line line = {LineEditor::Line::End::dropped};
  while (line.end == LineEditor::Line::End::dropped) {
    const Prompting prompting = now();
    tell(prompting.news);
    line = editor().read(prompting.prompt, tab, prompting.ticks ? tick : LineEditor::Ticker());
  }
  if (!line.text.empty()) {
    editor().remember(line.text);
  }
  measure();
  return line.end != LineEditor::Line::End::closed ? std::optional(std::move(line.text)) : std::nullopt;
}

bool StandardConsole::has_input() const { return taken_ < input_.size() || input_is_ready(); }

bool StandardConsole::read_more() {
  constexpr std::size_t chunk = std::size_t{32} * 1024;
  flush();
  input_.erase(0, taken_);
  taken_ = 0;
  const std::size_t held = input_.size();
  input_.resize(held + chunk);
  std::size_t size = 0;
  try {
    size = read_some({&input_[held], chunk});
  } catch (const std::exception&) {
    input_.resize(held);
    broken = true;
    throw;
  }
  input_.resize(held + size);
  return size > 0;
}

std::optional<std::string_view> StandardConsole::read_line() {
  bool too_long = false;
  std::size_t end = input_.find('\n', taken_);
  for (; end == std::string::npos; end = input_.find('\n', taken_)) {
    // What is past the limit is read and dropped, so that the next line can be.
    if (input_.size() - taken_ > limits::line_bytes + 1) {
      too_long = true;
      taken_ = input_.size();
    }
    if (!read_more()) {
      break;
    }
  }
  if (taken_ == input_.size() && !too_long) {
    return std::nullopt;
  }
  std::string_view line = std::string_view(input_).substr(taken_, end - taken_);
  taken_ = end == std::string::npos ? input_.size() : end + 1;
  line.remove_suffix(line.ends_with('\r') ? 1 : 0);
  if (too_long || line.size() > limits::line_bytes) {
    refuse("This is past the limit of 64 KB in a line.");
  }
  return line;
}

std::string StandardConsole::variable(const char* name) const { return environment(name); }

}  // namespace volley
