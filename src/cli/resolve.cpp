// A rule set's verb, rolled once: on its own or in a game.

#include "cli/resolve.hpp"

#include <algorithm>
#include <utility>

#include "cli/commands.hpp"

namespace volley {
namespace {

void resolve_alone(Session& session, const Command& command, const Context& context, const Verb& verb) {
  const Style style = session.style(command, result_formats);
  Stream& stream = session.stream(command);
  with_players_dice(session, command, [&](DiceCup& cup) {
    Action action =
        context.referee.prepare(verb, command.words, circumstances_of(command, session.console.now()), nullptr);
    const std::vector<std::size_t> only = only_fields(command, action.blank);
    Origin origin = context.origin(verb.name);
    origin.seed = stream.seed;
    print_result(session, origin, cup.resolve(std::move(action), stream.generator), only, style);
  });
}

}  // namespace

void check_combination(const Command& command) {
  constexpr std::array<std::pair<Option, Option>, 3> clashes = {
      {{Option::dice, Option::times}, {Option::odds, Option::times}, {Option::odds, Option::roll_rest}}};
  for (const auto& [one, other] : clashes) {
    if (command.has(one) && command.has(other)) {
      refuse("--{} and --{} do not go together. Give one of them.", spec_of(one).name, spec_of(other).name);
    }
  }
  if (command.has(Option::tally) && !command.has(Option::times)) {
    refuse("--tally counts repeats. Add how many, such as -n 1000.");
  }
}

std::vector<std::size_t> only_fields(const Command& command, const Record& blank) {
  const std::string* list = command.value(Option::only);
  std::vector<std::size_t> places;
  for (const std::string_view typed : list != nullptr ? split(*list, ',') : std::vector<std::string_view>()) {
    const std::string name = fold(trim(typed));
    const auto found =
        std::ranges::find(blank.fields, name, [](const Record::Field& field) { return fold(field.name); });
    if (found == blank.fields.end()) {
      const std::string fields = csv_header(blank, {});
      refuse("The result of {} has no field \"{}\". It has {}.", command.verb, typed,
             blank.fields.empty() ? "none" : listed(split(trim(fields), ',')));
    }
    places.push_back(found - blank.fields.begin());
    if (std::ranges::count(places, places.back()) > 1) {
      refuse("--only names \"{}\" twice. Name it once.", typed);
    }
  }
  return places;
}

void print_result(Session& session, const Origin& origin, const Result& result, std::span<const std::size_t> only,
                  const Style& style) {
  if (style.format == Format::text && only.empty() && session.console.draw(origin, result.account)) {
    return;
  }
  if (style.format == Format::csv) {
    std::string header = csv_header(result.record, only);
    session.console.out += header == session.csv_header ? "" : header;
    session.csv_header = std::move(header);
  }
  append_result(session.console.out, origin, result.account, result.record, only, style);
}

void resolve_in_game(Session& session, const Command& command, const Context& context) {
  const Style style = session.style(command, result_formats);
  with_players_dice(session, command, [&](DiceCup& cup) {
    std::vector<std::size_t> only;
    const auto check_only = [&](const Action& action) { only = only_fields(command, action.blank); };
    const Result result = context.match().run(command, cup, session.console.now(), check_only);
    Origin origin = context.origin(command.verb);
    origin.entry = result.entry;
    if (command.verb != "undo" && command.verb != "redo") {
      origin.seed = context.file->setup().seed;
    }
    print_result(session, origin, result, only, style);
    session.console.flush();
  });
}

void resolve(Session& session, const Command& command) {
  check_combination(command);
  const Context context = session.context(command);
  const Verb* verb = context.referee.verb(command.verb);
  if (verb == nullptr) {
    refuse_verb(context.referee, command.verb);
  }
  if (command.typed(Option::force) && context.file == nullptr) {
    refuse("--force overrules a saved game, and none is open. Leave it out, or add -g FILE.");
  }
  if (command.has(Option::odds)) {
    print_odds(session, command, context, *verb, context.load().get());
  } else if (command.has(Option::times)) {
    print_repeats(session, command, context, *verb, context.load().get());
  } else if (context.file == nullptr) {
    resolve_alone(session, command, context, *verb);
  } else {
    resolve_in_game(session, command, context);
  }
}

}  // namespace volley
