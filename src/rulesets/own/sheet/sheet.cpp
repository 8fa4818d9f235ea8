#include "rulesets/own/sheet/sheet.hpp"

#include <algorithm>

#include "volley/core/format.hpp"

namespace volley::own {
namespace {

void print_types(const Definition& game, Document& page) {
  std::vector<TraitId> columns;
  Document::Row heading = {"Type"};
  for (TraitId id = 0; id < game.traits.size(); ++id) {
    if (const Trait& trait = game.traits[id]; trait.origin == Trait::Origin::column || trait.counts_down) {
      columns.push_back(id);
      heading.push_back(capitalised(spaced(trait.name)));
    }
  }
  page.table(std::move(heading));
  for (std::size_t type = 0; type < game.types().size(); ++type) {
    Document::Row row = {game.types()[type]};
    for (const TraitId id : columns) {
      const int value = game.traits[id].usual[type];
      row.push_back(game.traits[id].has_dash && value == 0 ? "-" : game.shown(id, value));
    }
    page.row(std::move(row));
  }
}

std::string track_told(const Definition& game, const Trait& track) {
  std::string text = track.counts_down ? "starts at the type's own" : "starts at 0";
  if (track.out_at) {
    const std::optional<TraitId> column = track.out_at->column;
    text += ", and the unit is out at " +
            (column ? "its " + spaced(game.traits[*column].name) : std::to_string(track.out_at->number));
  }
  if (track.stops_at_start) {
    return text + "; never over its start";
  }
  return track.most < limits::table_number ? formatted("{}; at most {}", text, track.most) : text;
}

std::string word_told(const Trait& word) {
  if (word.sort == Sort::choice) {
    return formatted("{}; {} unless told", listed(word.options, "or"), word.options[0]);
  }
  const bool is_bounded = word.sort == Sort::number && word.most < limits::table_number;
  return is_bounded ? formatted("from {} to {}", word.least, word.most) : "";
}

void print_tracks_and_words(const Definition& game, Document& page) {
  for (const Trait& trait : game.traits) {
    if (trait.origin != Trait::Origin::track && trait.origin != Trait::Origin::word) {
      continue;
    }
    std::vector<std::string> parts = {trait.about, trait.is_word() ? word_told(trait) : track_told(game, trait),
                                      trait.lasts_a_turn ? "lasts a turn" : ""};
    std::erase(parts, "");
    if (!parts.empty()) {
      page.paragraph(formatted("{}: {}.", capitalised(spaced(trait.name)), join(parts, "; ")));
    }
  }
  for (const SymbolDie& die : game.dice) {
    page.paragraph(formatted("The {} die: {}.", spaced(die.name), join(die.faces)));
  }
}

void print_sequence(const Definition& game, Document& page) {
  const Sequence& sequence = game.sequence;
  std::vector<std::string> sentences;
  if (!sequence.phases.empty()) {
    sentences.push_back(formatted("The phases are {}.", spaced(listed(sequence.phases))));
  }
  if (sequence.sides_take_turns) {
    sentences.emplace_back("The sides take turns.");
  }
  const std::string counted_in = sequence.worth ? spaced(game.traits[*sequence.worth].name) : "units";
  if (sequence.breaks_at) {
    sentences.push_back(formatted("A side breaks when it has {} out.", so_many(*sequence.breaks_at, counted_in)));
  } else if (!sequence.breaking_text.empty()) {
    sentences.push_back(formatted("A side breaks when it has {} of its {} out.", sequence.breaking_text, counted_in));
  } else {
    sentences.emplace_back("A side with no unit left has lost.");
  }
  if (sequence.turns) {
    sentences.push_back(formatted("After turn {}, the side that has lost less wins.", *sequence.turns));
  }
  page.heading("The game");
  page.paragraph(join(sentences, " "));
}

/// "The target runs", for "{target} runs".
std::string result_told(const Definition& game, std::string_view written) {
  const auto is_a_side = [&](const std::string& name) {
    const auto has_it = [&](const Procedure& verb) { return std::ranges::count(verb.sides, name) > 0; };
    return std::ranges::count(named("unit", "enemy", "loser", "winner"), name) > 0 ||
           std::ranges::any_of(game.verbs, has_it);
  };
  std::string text;
  for (const std::string_view part : split(trim(written), '{')) {
    const std::size_t close = part.find('}');
    if (close == std::string_view::npos) {
      text += part;
      continue;
    }
    const std::string_view name = part.substr(0, close);
    text += is_a_side(fold(name)) ? formatted("the {}", name) : formatted("({})", name);
    text += part.substr(close + 1);
  }
  std::ranges::replace(text, '\n', ' ');
  return capitalised(text);
}

void print_verb(const Definition& game, const Procedure& verb, Document& page) {
  page.heading(formatted("{}: {}", capitalised(spaced(verb.name)), verb.about));
  std::vector<std::string> limits;
  if (!verb.phases.empty()) {
    limits.push_back(formatted("in the {} phase", spaced(listed(verb.phases, "or"))));
  }
  if (verb.is_once_a_turn) {
    limits.emplace_back("once a turn for each unit");
  }
  if (verb.is_for_either_side) {
    limits.emplace_back("in either side's turn");
  }
  if (!limits.empty()) {
    page.paragraph(capitalised(join(limits)) + '.');
  }
  if (verb.has_two_sides()) {
    page.paragraph(formatted("Steps and words are those of the {}, unless they say otherwise.", spaced(verb.sides[0])));
  }
  print_steps(game, verb, page);
  if (verb.again) {
    page.paragraph(formatted("Do it all again if {}.", verb.again->written));
  }
  if (verb.undecided) {
    page.paragraph(formatted("It is undecided, and may be fought again, if {}.", verb.undecided->written));
  }
}

}  // namespace

void print_sheet(const Definition& game, Document& page, Detail detail) {
  page.heading("Troops");
  if (game.has_types) {
    print_types(game, page);
  }
  print_tracks_and_words(game, page);
  for (const Procedure& verb : game.verbs) {
    print_verb(game, verb, page);
  }
  if (!game.results.empty()) {
    page.heading("Results");
    page.table({"Result", "What happens"});
  }
  for (const auto& [word, text] : game.results) {
    page.row({word, result_told(game, text)});
  }
  print_sequence(game, page);
  if (detail == Detail::full && !game.examples.empty()) {
    page.heading("Examples");
    page.table({"Command", "Gives"});
    for (const Example& example : game.examples) {
      std::vector<std::string> fields;
      fields.reserve(example.fields.size());
      for (const auto& [name, value] : example.fields) {
        fields.push_back(formatted("{} {}", name, value));
      }
      page.row({example.command, example.is_forbidden ? "forbidden" : join(fields)});
    }
  }
}

}  // namespace volley::own
