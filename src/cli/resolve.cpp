// A rule set's verb, rolled once: on its own or in a game.

#include "volley/cli/resolve.hpp"

#include <algorithm>
#include <utility>

#include "volley/cli/commands.hpp"

namespace volley {
namespace {

void resolve_alone(Session& session, const Command& command, const Desk& desk, const Verb& verb) {
  const Style style = session.style(command, result_formats);
  Stream& stream = session.stream(command);
  with_players_dice(session, command, [&](Throw throw_dice) {
    Hearing heard = desk.referee.hear(verb, command.words, circumstances_of(session, command), nullptr);
    const std::vector<std::size_t> only = only_fields(command, heard.question.blank);
    Origin origin = desk.origin(verb.name);
    origin.seed = stream.seed;
    print_result(session, origin, throw_dice(std::move(heard), stream.generator), only, style);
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

Circumstances circumstances_of(const Session& session, const Command& command) {
  return {.finish = command.typed(Option::finish) || (command.has(Option::finish) && command.verb == "melee"),
          .force = command.has(Option::force),
          .now = session.console.now(),
          .odds = command.has(Option::odds)};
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

void print_result(Session& session, const Origin& origin, const Resolved& resolved, std::span<const std::size_t> only,
                  const Style& style) {
  if (style.format == Format::csv) {
    std::string header = csv_header(resolved.record, only);
    session.console.out += header == session.csv_header ? "" : header;
    session.csv_header = std::move(header);
  }
  append_result(session.console.out, origin, resolved.account, resolved.record, only, style);
}

Entry entry_for(const Command& command, const Resolved& resolved, const Game& game) {
  Standing standing = game.standing();
  Entry entry = {.command = command.text(),
                 .account = resolved.account,
                 .result = "",
                 .forced = command.has(Option::force),
                 .turn = standing.turn,
                 .along = std::move(standing.along),
                 .lines = std::move(standing.lines)};
  append_json_fields(entry.result, resolved.record);
  return entry;
}

void resolve_in_game(Session& session, const Command& command, const Desk& desk, FunctionRef<Hearing(Game&)> hear) {
  const Style style = session.style(command, result_formats);
  with_players_dice(session, command, [&](Throw throw_dice) {
    Resolved resolved;
    std::vector<std::size_t> only;
    Origin origin = desk.origin(command.verb);
    origin.seed = desk.file->setup().seed;
    origin.entry = desk.file->append([&](Position& position) -> std::optional<Entry> {
      const std::unique_ptr<Game> game = desk.load(position);
      const std::string ending = game->standing().ending;
      Hearing heard = hear(*game);
      only = command.verb == "note" ? only : only_fields(command, heard.question.blank);
      const bool looks = heard.question.looks;
      resolved = throw_dice(std::move(heard), position.generator);
      if (looks) {
        return std::nullopt;
      }
      if (const std::string now = game->standing().ending; now != ending) {
        resolved.account.narrative.line().decisive("{}", now);
      }
      position.game = Archive::save(*game);
      return entry_for(command, resolved, *game);
    });
    // Only now that it is on the disk.
    print_result(session, origin, resolved, only, style);
    session.console.flush();
  });
}

void resolve(Session& session, const Command& command) {
  check_combination(command);
  const Desk desk = session.desk(command);
  if (desk.referee.verb(command.verb, {}, nullptr) == nullptr) {
    refuse_verb(desk.referee, command.verb);
  }
  if (command.typed(Option::force) && desk.file == nullptr) {
    refuse("--force overrules a saved game, and none is open. Leave it out, or add -g FILE.");
  }
  const auto verb_for = [&](const Game* game) -> const Verb& {
    return *desk.referee.verb(command.verb, command.words, game);
  };

  if (command.has(Option::odds) || command.has(Option::times)) {
    const std::unique_ptr<Game> game = desk.load();
    (command.has(Option::odds) ? print_odds : print_repeats)(session, command, desk, verb_for(game.get()), game.get());
  } else if (desk.file == nullptr) {
    resolve_alone(session, command, desk, verb_for(nullptr));
  } else {
    resolve_in_game(session, command, desk, [&](Game& game) {
      return desk.referee.hear(verb_for(&game), command.words, circumstances_of(session, command), &game);
    });
  }
}

}  // namespace volley
