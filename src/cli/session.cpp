#include "cli/session.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include "cli/commands.hpp"
#include "volley/platform/files.hpp"
#include "volley/platform/system.hpp"
#include "volley/report/page.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/tables/mistakes.hpp"

namespace volley {
namespace {

void check_rules_of_game(const std::string& typed, const Context& context) {
  const RuleSet& rules = context.referee.rules();
  const std::string& path = context.file->path();
  if (rules.game_file != nullptr && is_a_path(typed)) {
    if (read_source(typed).text != rules.game_file->text) {
      refuse(
          R"({0} keeps its own copy of the rules, and {1} differs. Leave out -r, or type "house {1}" to play by it.)",
          path, typed);
    }
  } else if (is_a_path(typed) || (fold(typed) != rules.name && &rule_set_named(typed) != &rules)) {
    refuse("{} is a game of {}. Leave out -r, or add --no-game.", path, rules.name);
  }
}

/// A game has its own rules, house files and dice.
void check_options_of_game(const Command& command, const Context& context) {
  const GameFile& file = *context.file;
  const auto insists = [&](Option option) {
    return command.typed(option) || (command.has(option) && command.typed(Option::game));
  };
  if (insists(Option::rules)) {
    check_rules_of_game(*command.value(Option::rules), context);
  }
  if (insists(Option::house)) {
    refuse(R"({} keeps the --house that it was started with. Leave that out, add --no-game, or type "house FILE".)",
           file.path());
  }
  const bool only_asks = command.verb == "simulate" || command.has(Option::times) || command.has(Option::odds);
  if (insists(Option::seed) && !only_asks) {
    refuse("{} keeps the --seed that it was started with. Leave that out, or add --no-game.", file.path());
  }
}

const RuleSet& rules_of(const GameFile& file) {
  if (std::ranges::any_of(file.setup().house, &Source::is_game)) {
    return own_game_rules;
  }
  for (const RuleSet* rules : rule_sets()) {
    if (rules->name == file.setup().rules) {
      return *rules;
    }
  }
  fail("{} is a game of \"{}\", which this volley lacks. Open it with a newer volley.", file.path(),
       file.setup().rules);
}

}  // namespace

std::unique_ptr<Game> Context::load() const { return file ? match().game() : nullptr; }

Origin Context::origin(std::string_view verb) const {
  return {.rules = referee.rules().name,
          .title = verb == "roll" ? std::string_view() : referee.rules().title,
          .verb = verb,
          .game = file != nullptr ? file->path() : std::string_view()};
}

void Session::run(const Command& command) {
  if (command.typed(Option::version)) {
    console.out += "volley " VOLLEY_VERSION "\n";
  } else if (command.typed(Option::help)) {
    Command help = command;
    help.words.assign(command.verb.empty() ? 0 : 1, command.verb);
    run_help(*this, help);
  } else if (command.verb.empty()) {
    if (!command.options.empty() || !command.words.empty()) {
      refuse("There is no verb. Add one, such as \"fire 8\" or \"status\", or see volley --help.");
    }
    welcome(*this);
  } else {
    const ProgramVerb* own = program_verb(command.verb);
    check_options(command, own != nullptr ? own->options : resolving_options);
    (own != nullptr ? own->run : resolve)(*this, command);
  }
}

std::string Session::game_path(const Command& command) const {
  if (command.has(Option::no_game) && !command.typed(Option::game)) {
    return "";
  }
  const std::string* path = command.value(Option::game);
  return path != nullptr ? *path : usual_game_;
}

std::string_view Session::rules_chosen(const Command& command) const {
  const std::string* typed = command.value(Option::rules);
  const std::string& name = typed != nullptr ? *typed : usual_rules_;
  return name.empty() ? rule_sets()[0]->name : name;
}

Referee& Session::referee(const Command& command) {
  const std::pair key(std::string(rules_chosen(command)), command.values(Option::house));
  if (const auto known = referees_.find(key); known != referees_.end()) {
    return known->second;
  }
  std::vector<Source> house;
  house.reserve(key.second.size());
  for (const std::string& path : key.second) {
    house.push_back(read_source(path));
  }
  return referees_.try_emplace(key, referee_of(key.first, std::move(house))).first->second;
}

Context Session::context(const Command& command) {
  const std::string path = game_path(command);
  if (path.empty()) {
    return {referee(command)};
  }
  auto file = std::make_unique<GameFile>(path);
  if (!game_referee_ || game_setup_ != file->setup()) {
    game_referee_.emplace(rules_of(*file), file->setup().house);
    game_setup_ = file->setup();
  }
  Referee& first = *game_referee_;
  Context context = {first.rules().game_file != nullptr ? Match(first, *file).referee() : first, std::move(file),
                     &first};
  check_options_of_game(command, context);
  return context;
}

Style Session::style(const Command& command, SetOf<Format> formats) const {
  const std::string* name = command.value(Option::format);
  const std::optional<Format> format = name != nullptr ? from_name<Format>(fold(*name)) : Format::text;
  if (!format || (!formats.has(*format) && command.typed(Option::format))) {
    std::vector<std::string_view> known;
    for (const Format each : all_of<Format>) {
      if (formats.has(each)) {
        known.push_back(name_of(each));
      }
    }
    refuse("\"{}\" has no format \"{}\". Choose {}.", command.verb, *name, listed(known, "or"));
  }
  return {formats.has(*format) ? *format : Format::text, console.colour, console.columns};
}

void Session::print(const Document& page, const Style& style) const {
  if (style.format != Format::text || !console.draw(page)) {
    append_document(console.out, page, style);
  }
}

Stream& Session::stream(const Command& command) {
  const bool own = command.typed(Option::seed);
  std::optional<Stream>& chosen = own ? own_stream_ : shared_stream_;
  if (own || !chosen) {
    const std::uint64_t seed = command.has(Option::seed) ? *command.seed() : seed_from_system();
    chosen = {seed, Generator::seeded(seed)};
  }
  return *chosen;
}

Source read_source(const std::string& path) {
  // Reading stops just past the limit, which the parser then refuses.
  std::optional<std::string> text = read_bytes(path, limits::toml_bytes + 1);
  if (!text) {
    refuse("Cannot read {}: {}.", path, std::strerror(errno));
  }
  return {path, *std::move(text)};
}

bool is_a_path(std::string_view rules) { return rules.find_first_of("./\\") != std::string_view::npos; }

Referee referee_of(std::string_view rules, std::vector<Source> house) {
  if (!is_a_path(rules)) {
    return Referee(rule_set_named(rules), std::move(house));
  }
  house.insert(house.begin(), read_source(std::string(rules)))->is_game = true;
  return Referee(own_game_rules, std::move(house));
}

Exit reporting_failure(Console& console, FunctionRef<std::string()> place, FunctionRef<void()> work) {
  try {
    work();
    return Exit::resolved;
  } catch (const std::bad_alloc&) {
    console.flush();
    console.say(place().append(out_of_memory));
    return Exit::system_failed;
  } catch (const Mistakes& mistakes) {
    console.flush();
    for (const std::string& line : mistakes.lines()) {
      console.say(place() + printable(line));
    }
    return mistakes.code();
  } catch (const std::exception& error) {
    // Earlier results first, so that the message comes in its place.
    console.flush();
    console.say(place() + printable(join(split(error.what(), '\n'), " ")));
    const auto* refusal = dynamic_cast<const Refusal*>(&error);
    return refusal != nullptr ? refusal->code() : Exit::system_failed;
  }
}

Exit run_program(std::vector<std::string> arguments, Console& console) {
  const auto program = [] { return std::string("volley: "); };
  try {
    Session session(console);
    const Exit exit =
        reporting_failure(console, program, [&] { session.run(parse_command(std::move(arguments), has_message)); });
    const Exit flushed = reporting_failure(console, program, [&] { console.flush(); });
    if (exit != Exit::resolved) {
      return exit;
    }
    return flushed != Exit::resolved ? flushed : session.exit;
  } catch (const PipeClosed&) {
    return Exit::resolved;
  } catch (const Refusal& unwritten) {
    // Standard output failed while another failure was being reported.
    console.say(program() + unwritten.what());
    return unwritten.code();
  }
}

}  // namespace volley
