#include "rulesets/own/reading/game.hpp"

#include <algorithm>

#include "rulesets/own/reading/checks.hpp"
#include "rulesets/own/reading/forces.hpp"
#include "rulesets/own/reading/phrases.hpp"
#include "rulesets/own/reading/traits.hpp"
#include "rulesets/own/reading/verb.hpp"
#include "volley/game/roster.hpp"
#include "volley/tables/cells.hpp"

namespace volley::own {
namespace {

constexpr auto sections =
    named("game", "types", "tracks", "words", "dice", "results", "side", "examples", "tables", "rules");

constexpr auto verbs_of_volley =
    named("play", "new", "status", "log", "note", "house", "undo", "redo", "simulate", "sheet", "completion", "manual",
          "help", "again", "use", "quit", "exit", "roll", "table", "set", "add", "remove", "concede", "end", "due",
          "next", "choose", "auto", "solo", "volley", "rulings", "switches");

void read_breaking(const Reader& written, Sequence& sequence) {
  if (!written.is_text()) {
    sequence.breaks_at = written.number(1, most::number);
    return;
  }
  sequence.breaking_text = trim(written.text());
  const std::string_view text = sequence.breaking_text;
  const std::optional<std::int64_t> percent =
      text.ends_with('%') ? whole_number(trim(text.substr(0, text.size() - 1))) : std::nullopt;
  const std::optional<Fraction> share = percent ? Fraction{static_cast<double>(*percent), 100} : factor_in(text);
  if (!share || share->above <= 0 || share->above > share->below) {
    written.reject(R"(this is how much a side may lose: a number, or a share such as "half", "2/3" or "40%".)");
  }
  sequence.breaking_share = *share;
}

void read_sequence(const Reader& head, Definition& game) {
  Sequence& sequence = game.sequence;
  const std::optional<Reader> phases = head.find("phases");
  for (const Reader& phase : phases ? one_or_more(*phases, most::lines) : std::vector<Reader>()) {
    sequence.phases.push_back(read_word(phase.text(), phase));
    if (std::ranges::count(sequence.phases, sequence.phases.back()) > 1) {
      phase.note("this phase is here twice. Give each a name of its own.");
    }
  }
  sequence.sides_take_turns = head.flag_or("sides-take-turns", false);
  if (const std::optional<Reader> turns = head.find("turns")) {
    sequence.turns = turns->number(1);
  }
  if (const std::optional<Reader> breaks_at = head.find("breaks-at")) {
    read_breaking(*breaks_at, sequence);
  }
}

void read_worth(const Reader& worth, Definition& game) {
  game.sequence.worth = game.trait_named(fold(worth.text()));
  const std::optional<TraitId> id = game.sequence.worth;
  if (!id || game.traits[*id].sort != Sort::number || game.traits[*id].least < 0) {
    worth.note("this must name a column of [types] that has numbers from 0 up.");
  }
}

void read_head(const Reader& head, Definition& game) {
  const std::optional<Reader> format = head.find("format");
  if (!format) {
    head.give_up(formatted("\"format\" is missing. Add format = {}.", file_format));
  }
  if (const int number = format->number(1); number > file_format) {
    format->give_up(
        formatted("this file has format {}, and this volley knows formats up to {}. Open it with a newer volley.",
                  number, file_format));
  }
  if (const std::optional<Reader> types = head.find("types")) {
    types->give_up(R"(the types have a heading of their own. Write [types], and under it grid = """.)");
  }
  allow_keys(head, named("format", "name", "title", "about", "by", "phases", "sides-take-turns", "turns", "breaks-at",
                         "worth"));
  game.name = read_word(head["name"].text(), head["name"]);
  game.title = read_name_or(head, "title", capitalised(spaced(trim(head["name"].text()))));
  game.about = read_line_or(head, "about", "a game of your own");
  game.credit = read_line_or(head, "by");
  read_sequence(head, game);
}

std::string read_verb_name(const std::string& key, const Reader& table, const Definition& game) {
  const std::string folded = fold(key);
  const auto is_near = [&](std::string_view section) {
    return folded == section || (folded + 's') == section || folded == std::string(section) + 's';
  };
  if (const auto meant = std::ranges::find_if(sections, is_near); meant != sections.end()) {
    table.give_up(formatted("did you mean [{}]? A verb needs another name.", *meant));
  }
  if (!table.is_table()) {
    table.reject(formatted("unknown key. At the top of a game file come its verbs, and {}.",
                           listed(NameList(sections).first(sections.size() - 1))));
  }
  if (std::ranges::count(verbs_of_volley, folded) > 0 || std::ranges::count(game.verbs, folded, &Procedure::name) > 0) {
    table.reject(formatted("\"{}\" is a verb already. Choose another name.", folded));
  }
  if (game.verbs.size() >= most::verbs) {
    table.give_up(formatted("this is past the limit of {} verbs.", most::verbs));
  }
  return read_word(key, table);
}

void read_verbs(const Reader& file, Definition& game) {
  ResultTexts texts;
  const std::optional<Reader> results = file.find("results");
  for (auto& [word, text] : results ? entries_of(*results, most::types, "results") : Entries()) {
    game.results.emplace_back(word, text.is_text() ? text.text() : "");
    texts.all.emplace_back(fold(word), std::move(text));
  }
  for (const auto& entry : file.entries()) {
    if (std::ranges::count(sections, entry.first) == 0) {
      entry.second.attempt(
          [&] { read_verb(read_verb_name(entry.first, entry.second, game), entry.second, game, texts); });
    }
  }
  if (file.has_mistakes()) {
    return;
  }
  if (game.verbs.empty()) {
    file.note("a game needs a verb, such as [fire], with its steps under it.");
  }
  for (const auto& [word, text] : texts.all) {
    if (!texts.used.contains(word)) {
      text.note("no step gives this result. Spell it as the look-up does, or take it out.");
    }
  }
}

Example read_example(const std::string& command, const Reader& expected, const Definition& game) {
  Example example = {command, fold(split(trim(command), ' ')[0])};
  if (command.size() > most::text_bytes || printable(command) != command) {
    expected.reject(formatted("an example is one line, of at most {} letters.", most::text_bytes));
  }
  if (std::ranges::count(game.verbs, example.verb, &Procedure::name) == 0 && !expected.has_mistakes()) {
    expected.reject("an example begins with one of this game's verbs.");
  }
  example.is_forbidden = expected.is_text() && fold(expected.text()) == "forbidden";
  if (!example.is_forbidden && !expected.is_table()) {
    expected.reject(R"(say what should come of it: { hits = 2, morale = "holds" }, or "forbidden".)");
  }
  for (const auto& [field, value] : example.is_forbidden ? Entries() : entries_of(expected, most::cells, "fields")) {
    example.fields.emplace_back(fold(field), value.as_cell());
  }
  example.place = expected.place_in_file();
  return example;
}

void read_ready_forces(const Reader& file, Definition& game) {
  const std::optional<Reader> listed_sides = file.find("side");
  const std::vector<SideRow> sides = listed_sides ? read_forces(*listed_sides, game) : usual_forces(game);
  if (file.has_mistakes()) {
    return;
  }
  game.roster = as_roster(sides, game);
  for (const Side side : {0, 1}) {
    const UnitRow& first = sides[side].groups[0].units[0];
    game.first_units[side] =
        first.short_name.empty() ? letters_of(sides)[side] + '1' : copy_name(first.short_name, 1, first.count, "");
  }
}

}  // namespace

Definition read_game(const Reader& file) {
  Definition game;
  const Reader head = file["game"];
  head.attempt([&] { read_head(head, game); });
  // With names missing, each use of one would seem to be a mistake of its own.
  if (!read_traits(file, game)) {
    return game;
  }
  if (const std::optional<Reader> worth = head.find("worth")) {
    worth->attempt([&] { read_worth(*worth, game); });
  }
  read_verbs(file, game);
  const std::optional<Reader> examples = file.find("examples");
  for (const auto& entry : examples ? entries_of(*examples, most::examples, "examples") : Entries()) {
    entry.second.attempt([&] { game.examples.push_back(read_example(entry.first, entry.second, game)); });
  }
  read_ready_forces(file, game);
  if (!file.has_mistakes()) {
    for (Procedure& verb : game.verbs) {
      settle_verb(verb, game);
    }
  }
  return game;
}

}  // namespace volley::own
