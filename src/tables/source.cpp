#include <algorithm>
#include <array>
#include <utility>

#include "tables/notes/outline.hpp"
#include "volley/core/refusal.hpp"
#include "volley/tables/files.hpp"

namespace volley {

bool Source::operator==(const Source& other) const {
  return name == other.name && text == other.text && doubts == other.doubts && is_game == other.is_game &&
         (origin == Origin::early_game) == (other.origin == Origin::early_game);
}

void Source::archive(Archive& a) {
  // Format 1 has no such key.
  bool strict = !a.loading();
  a("name", name)("text", text)("strict", strict);
  if (a.loading() || is_game) {
    a("is_game", is_game);
  }
  if (a.loading()) {
    doubts = strict ? Doubts::refuse : Doubts::pass;
    origin = a.holds("as_toml") ? Origin::game : Origin::early_game;
    a("as_toml", as_toml);
  } else if (origin != Origin::early_game) {
    const bool is_new = origin == Origin::file && !notes::is_toml(*this);
    std::string understood = is_new ? notes::as_toml(notes::outline_of(*this)) : as_toml;
    if (understood.size() > limits::toml_bytes) {
      refuse("The tables of {} are past the limit of 4 MB that a game keeps for a file. Split it in two.", name);
    }
    a("as_toml", understood);
  }
}

Source::Form Source::form() const {
  using Ending = std::pair<std::string_view, Form>;
  constexpr auto endings = std::to_array<Ending>({{".csv", Form::spreadsheet},
                                                  {".tsv", Form::spreadsheet},
                                                  {".tab", Form::spreadsheet},
                                                  {".md", Form::markdown},
                                                  {".markdown", Form::markdown},
                                                  {".txt", Form::text}});
  const std::string folded = fold(name);
  const auto found = std::ranges::find_if(endings, [&](const Ending& each) { return folded.ends_with(each.first); });
  return is_game || found == endings.end() ? Form::toml : found->second;
}

std::string_view Source::checked_text() const {
  if (text.size() > limits::toml_bytes) {
    refuse("{} is past the limit of 4 MB in a file.", name);
  }
  if (!is_utf8(text) || text.find('\0') != std::string::npos) {
    refuse("{} is not UTF-8 text. Save it again {}.", name,
           form() == Form::spreadsheet
               ? R"(as "CSV UTF-8" in Excel, or as "Text CSV" with the character set UTF-8 in LibreOffice)"
               : "with the encoding UTF-8");
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  return std::string_view(text).substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

bool defines_a_game(const Source& source) {
  if (source.is_game || !notes::is_toml(source)) {
    return source.is_game;
  }
  Files files;
  const std::optional<Reader> game = files.top({files.add(source.name, source.text)}).find("game");
  return game && game->is_table() && game->find("format");
}

std::vector<Source>::const_iterator replaced_by(const Source& added, const std::vector<Source>& files) {
  return std::ranges::find_if(files, [&](const Source& earlier) {
    return earlier.is_game == added.is_game && (added.is_game || earlier.name == added.name);
  });
}

void add_or_replace(std::vector<Source>& files, Source added) {
  const auto earlier = replaced_by(added, files);
  (earlier != files.end() ? files[earlier - files.begin()] : files.emplace_back()) = std::move(added);
}

}  // namespace volley
