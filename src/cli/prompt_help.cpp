// Help within `play`: the shell's pages, reworded.

#include <utility>

#include "cli/commands.hpp"
#include "cli/prompt.hpp"

namespace volley {
namespace {

constexpr std::string_view example_start = "volley ";

/// An example without what only a shell needs. Empty if it has no use at the prompt.
std::string as_typed_here(std::string_view example, std::string_view rules) {
  example.remove_prefix(example_start.size());
  if (example.starts_with("-g ")) {
    example.remove_prefix(example.find(' ', 3) + 1);
  }
  if (const std::string lead = formatted("-r {} ", rules); example.starts_with(lead)) {
    example.remove_prefix(lead.size());
  }
  const bool redirected = example.find(" >") != std::string_view::npos ||
                          example.find(" <") != std::string_view::npos || example.find(" |") != std::string_view::npos;
  return std::string(redirected ? "" : example);
}

void reword(std::string& text) {
  constexpr auto rewordings = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"volley VERB --help", "help VERB"}, {"volley --help", "help play"}, {"volley [OPTIONS] ", ""}});
  for (const auto& [shell, here] : rewordings) {
    if (const std::size_t place = text.find(shell); place != std::string::npos) {
      text.replace(place, shell.size(), here);
    }
  }
}

/// The first page, cut to what is wanted at the table: the verbs.
void shorten(Document& page) {
  Document kept;
  bool wanted = false;
  for (Document::Block& block : page.blocks) {
    if (block.kind == Document::Block::Kind::heading) {
      wanted = !block.text.starts_with("volley") && block.text != "Rule sets" && block.text != "Options";
    }
    std::erase_if(block.rows, [](const Document::Row& row) { return row[0] == "completion" || row[0] == "manual"; });
    if (wanted) {
      kept.blocks.push_back(std::move(block));
    }
  }
  kept.paragraph("\"help play\" lists the options, such as --dice 4,5,2 and --odds.");
  page = std::move(kept);
}

}  // namespace

void add_prompt_help(Document& page) {
  page.heading("At the prompt");
  page.table({"", ""});
  for (const PromptVerb& verb : prompt_verbs()) {
    page.row({verb.usage(), std::string(verb.about)});
  }
  page.row({"new FILE", "start a saved game and go on in it; play FILE opens one"});
  page.row({"Enter", "do what the prompt shows in brackets; dice alone do it with your throw"});
  page.row({"Tab", "complete a verb, word, name or answer"});
  page.row({"Up, Ctrl-R", "bring back or search earlier lines"});
  page.row({"Ctrl-C", "drop the line, and change nothing; Ctrl-D leaves"});
}

Document prompt_help_page(Session& session, const Command& command) {
  check_word_count(command, 1);
  const std::string name = command.words.empty() ? "" : fold(command.words[0]);
  Document page = prompt_verb(name) != nullptr ? Document() : help_page(session, command);
  const std::string_view rules = session.context(command).referee.rules().chosen_by();
  for (Document::Block& block : page.blocks) {
    reword(block.text);
    for (Document::Row& row : block.rows) {
      if (row.size() == 1 && row[0].starts_with(example_start)) {
        row[0] = as_typed_here(row[0], rules);
        row.resize(row[0].empty() ? 0 : 1);
      }
    }
    std::erase(block.rows, Document::Row());
  }
  if (name.empty()) {
    shorten(page);
  }
  if (name.empty() || name == "play" || page.blocks.empty()) {
    add_prompt_help(page);
  }
  return page;
}

}  // namespace volley
