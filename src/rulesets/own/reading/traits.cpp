#include "rulesets/own/reading/traits.hpp"

#include <algorithm>
#include <numeric>

#include "rulesets/own/reading/checks.hpp"
#include "rulesets/own/reading/types.hpp"
#include "volley/core/format.hpp"

namespace volley::own {
namespace {

void check_is_free(const Definition& game, const std::string& word, const Reader& place) {
  for (const Trait& trait : game.traits) {
    if (trait.name == word) {
      place.reject(formatted("\"{}\" is a column, track or word already. Choose another name.", word));
    }
    if (!trait.is_fixed() && std::ranges::count(trait.options, word) > 0) {
      place.reject(formatted("\"{}\" is a {} already. Choose another name.", word, trait.name));
    }
  }
}

bool lasts_a_turn(const Reader& table) {
  const std::optional<Reader> lasts = table.find("lasts");
  return lasts && lasts->one_of(named("game", "turn")) == 1;
}

Trait::Limit read_limit(const Reader& written, const Definition& game) {
  if (!written.is_text()) {
    return {written.number(0, limits::table_number)};
  }
  const std::optional<TraitId> column = game.trait_named(fold(written.text()));
  if (!column || game.traits[*column].sort != Sort::number || game.traits[*column].origin != Trait::Origin::column) {
    written.reject("this must be a number with no quotes, or the name of a column of numbers in [types].");
  }
  return {.column = column};
}

void read_most(const Reader& written, Trait& track) {
  if (!written.is_text()) {
    track.most = written.number(std::ranges::max(track.usual), limits::table_number);
  } else if (fold(trim(written.text())) != "start") {
    written.note(R"(this must be a number with no quotes, or "start".)");
  } else if (!track.counts_down) {
    written.note("this track starts at 0, and so could never rise. Give it a number here, or a column in [types].");
  } else {
    track.stops_at_start = true;
  }
}

void read_track(const std::string& name, const Reader& table, Definition& game) {
  if (!table.is_table()) {
    table.reject("a track is written like this: hits = { out-at = 4 }, or just hits = {}.");
  }
  allow_keys(table, named("out-at", "most", "lasts", "about"));
  const std::optional<TraitId> column = game.trait_named(name);
  if (column && (game.traits[*column].sort != Sort::number || game.traits[*column].least < 0)) {
    table.reject("a track starts at its column in [types], so that must hold numbers from 0 up.");
  }
  Trait& track = game.traits[column ? *column : add_word(game, {name}, 0, table)];
  track.origin = Trait::Origin::track;
  track.counts_down = column.has_value();
  track.about = read_line_or(table, "about");
  track.lasts_a_turn = lasts_a_turn(table);
  if (const std::optional<Reader> most = table.find("most")) {
    read_most(*most, track);
  }
  const std::optional<Reader> out_at = table.find("out-at");
  if (!out_at) {
    return;
  }
  track.out_at = read_limit(*out_at, game);
  for (std::size_t type = 0; type < game.types().size(); ++type) {
    const int limit = track.out_at->column ? game.traits[*track.out_at->column].usual[type] : track.out_at->number;
    if (track.counts_down ? track.usual[type] <= limit : limit <= 0 || limit > track.most) {
      out_at->note(track.counts_down
                       ? formatted("this track counts down from its column, so {} would be out at the start.",
                                   game.types()[type])
                       : formatted("this track counts up from 0, so its limit must be from 1 to {}. To count down, "
                                   "give it a column in [types].",
                                   track.most));
    }
  }
}

void read_choice(Trait& word, const Reader& list) {
  word.sort = Sort::choice;
  for (const Reader& option : one_or_more(list, most::options)) {
    const std::string name = read_word(option.text(), option);
    if (name == word.name || std::ranges::count(word.options, name) > 0) {
      option.reject(formatted("\"{}\" is here twice.", name));
    }
    word.options.push_back(name);
  }
  if (word.options.size() < 2) {
    list.reject("a choice needs two words or more. The first is the usual one.");
  }
}

void read_declared_word(const std::string& name, const Reader& written, Definition& game) {
  Trait word = {name, Sort::flag};
  int usual = 0;
  if (written.is_text()) {
    word.about = read_line(written);
  } else if (written.is_list()) {
    read_choice(word, written);
  } else if (!written.is_table()) {
    written.reject(
        R"(a word is written as "what it means", as a list to choose from, or for a number as { most = 2 }.)");
  } else {
    allow_keys(written, named("about", "choices", "least", "most", "usual", "needed", "lasts"));
    word.about = read_line_or(written, "about");
    word.lasts_a_turn = lasts_a_turn(written);
    const bool is_number =
        written.find("least") || written.find("most") || written.find("usual") || written.find("needed");
    if (const std::optional<Reader> choices = written.find("choices")) {
      read_choice(word, *choices);
      if (is_number) {
        written.note("a word is a choice or a number, and not both. The first choice is the usual one.");
      }
    } else if (is_number) {
      word.sort = Sort::number;
      word.least = written.number_or("least", 0);
      word.most = written.number_or("most", limits::table_number, word.least);
      word.is_needed = written.flag_or("needed", false);
      usual = written.number_or("usual", std::clamp(0, word.least, word.most), word.least, word.most);
    }
  }
  add_word(game, std::move(word), usual, written);
}

void read_symbol_die(const std::string& name, const Reader& list, Definition& game) {
  check_is_free(game, name, list);
  SymbolDie die = {name};
  for (const Reader& face : one_or_more(list, most::faces)) {
    std::vector<std::string>& symbols = die.symbols.emplace_back();
    if (!face.is_text()) {
      face.reject(R"(a face is its symbols, in quotes. A die with numbers needs no name: write throw = "d{0,0,1,2}".)");
    }
    const std::string text = face.text();
    for (const std::string_view symbol : split(text, ' ')) {
      if (!symbol.empty()) {
        symbols.push_back(read_word(symbol, face));
      }
    }
    if (symbols.size() > most::parts) {
      face.reject(formatted("this is past the limit of {} symbols on a face.", most::parts));
    }
    if (symbols.empty()) {
      symbols.emplace_back("blank");
    }
    die.faces.push_back(join(symbols, "-"));
  }
  // D66 would be read as two dice.
  if (die.faces.size() < 2 || die.faces.size() == 66) {
    list.reject(R"(a die is a list of its faces, two or more: ["hit", "hit", "flag", "blank"].)");
  }
  game.dice.push_back(std::move(die));
}

}  // namespace

TraitId add_word(Definition& game, Trait word, int usual, const Reader& place) {
  // Every game has the traits up to `out_trait`, which its author did not write.
  if (game.traits.size() > out_trait + most::traits) {
    place.give_up(formatted("this is past the limit of {} columns, tracks and words.", most::traits));
  }
  check_is_free(game, word.name, place);
  for (const std::string& option : word.options) {
    check_is_free(game, option, place);
  }
  if (word.sort != Sort::number) {
    word.most = word.sort == Sort::flag ? 1 : static_cast<int>(word.options.size()) - 1;
  }
  word.usual.assign(game.types().size(), usual);
  game.traits.push_back(std::move(word));
  return game.traits.size() - 1;
}

bool read_traits(const Reader& file, Definition& game) {
  game.traits = {{.name = "type", .sort = Sort::choice, .origin = Trait::Origin::built_in, .options = {"troops"}},
                 {.name = "out", .sort = Sort::flag, .origin = Trait::Origin::built_in, .most = 1}};
  game.has_types = file.find("types").has_value();
  bool is_whole = !game.has_types;
  if (!is_whole) {
    file.attempt([&] {
      read_types(file["types"], game);
      is_whole = true;
    });
  }
  if (!is_whole) {
    return false;
  }
  game.traits[out_trait].usual.resize(game.types().size());
  std::vector<int>& places = game.traits[type_trait].usual;
  places.resize(game.types().size());
  std::iota(places.begin(), places.end(), 0);

  const auto read_all = [&](std::string_view key, const auto& read) {
    const std::optional<Reader> table = file.find(key);
    for (const auto& entry : table ? entries_of(*table, most::traits, key) : Entries()) {
      bool is_read = false;
      entry.second.attempt([&] {
        read(read_word(entry.first, entry.second), entry.second, game);
        is_read = true;
      });
      is_whole = is_whole && is_read;
    }
  };
  read_all("tracks", read_track);
  read_all("words", read_declared_word);
  read_all("dice", read_symbol_die);
  return is_whole;
}

}  // namespace volley::own
