// `manual`: the man page, made from the same pages as `help`.

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/prompt.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley {
namespace {

/// Text that roff prints as it is, with dashes and quotes that can be pasted into a shell.
std::string roff(std::string_view text) {
  std::string escaped = text.starts_with('.') ? "\\&" : "";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        escaped += "\\e";
        break;
      case '-':
        escaped += "\\-";
        break;
      case '"':
        escaped += "\\(dq";
        break;
      case '\'':
        escaped += "\\(aq";
        break;
      default:
        escaped += letter;
    }
  }
  return escaped;
}

/// A table of one column is examples. In any other the first column is a term, and the rest explain it.
void append_rows(std::string& out, std::span<const Document::Row> rows) {
  for (const Document::Row& row : rows) {
    if (row.size() == 1) {
      out += formatted("{}.br\n{}\n", &row == rows.data() ? ".IP \"\" 2\n" : "", roff(row[0]));
      continue;
    }
    Document::Row parts(row.begin() + 1, row.end());
    std::erase(parts, "");
    out += formatted(".TP 18\n\\fB{}\\fR\n\\&{}\n", roff(trim(row[0])), roff(join(parts, ": ")));
  }
}

void append_section(std::string& out, std::string_view title, const Document& page) {
  out += formatted(".SH {}\n", roff(title));
  for (const Document::Block& block : page.blocks) {
    if (block.kind == Document::Block::Kind::table) {
      append_rows(out, std::span(block.rows).subspan(1));
    } else if (block.kind == Document::Block::Kind::paragraph) {
      out += formatted(".PP\n{}\n", roff(block.text));
    } else {
      // A verb's own heading has a colon, and those within its page have none.
      out += block.text.find(':') != std::string::npos ? formatted(".SS {}\n", roff(block.text))
                                                       : formatted(".PP\n\\fI{}\\fR\n", roff(block.text));
    }
  }
}

/// Adds a verb's help, without its options, which have a section of their own.
void add_help(Document& page, Session& session, const RuleSet& rules, std::string_view verb) {
  const Document help =
      help_page(session, {.verb = "help",
                          .words = {std::string(verb)},
                          .options = {{Option::no_game, ""}, {Option::rules, std::string(rules.name)}}});
  page.blocks.insert(page.blocks.end(), help.blocks.begin(),
                     std::ranges::find(help.blocks, "Options", &Document::Block::text));
}

Document table_of(std::initializer_list<Document::Row> rows) {
  Document page;
  page.table({"", ""});
  for (const Document::Row& row : rows) {
    page.row(row);
  }
  return page;
}

Document description() {
  Document page;
  page.paragraph(
      "volley resolves fire, melee, morale and the rest for six rule sets, and shows every die and modifier. It rolls "
      "the dice or takes yours, gives exact odds, and keeps a game in a file.");
  page.paragraph(
      "Words may come in any order and letter case. Those before \"vs\" describe who acts, and those after it the "
      "other "
      "side. A bare number is the range in inches, and +1 or -2 is the umpire's modifier to that side's roll. In a "
      "saved game a unit's name supplies its words.");
  add_prompt_help(page);
  return page;
}

Document options() {
  Document page = table_of({});
  for (const OptionSpec& spec : option_specs) {
    page.row({formatted("{}{}{}--{} {}", spec.letter.empty() ? "" : "-", spec.letter, spec.letter.empty() ? "" : ", ",
                        spec.name, spec.value),
              std::string(spec.about)});
  }
  return page;
}

void append_verbs(std::string& out, Session& session) {
  const RuleSet& usual = *rule_sets()[0];
  Document common;
  const Referee referee(usual);
  for (const Verb* verb : std::span(referee.verbs()).subspan(usual.verbs.size())) {
    add_help(common, session, usual, verb->name);
  }
  for (const ProgramVerb& verb : program_verbs()) {
    add_help(common, session, usual, verb.name);
  }
  append_section(out, "VERBS OF EVERY RULE SET", common);

  for (const RuleSet* rules : rule_sets()) {
    Document page;
    page.paragraph(formatted("{}. From {}.", capitalised(rules->about), rules->credit));
    for (const Verb* verb : rules->verbs) {
      add_help(page, session, *rules, verb->name);
    }
    append_section(out, formatted("VERBS OF -r {}", rules->name), page);
  }
}

}  // namespace

void run_manual(Session& session, const Command& command) {
  check_word_count(command, 0);
  std::string out = ".\\\" -*- coding: UTF-8 -*-\n.TH VOLLEY 1 \"\" \"volley " VOLLEY_VERSION R"("
.nh
.ad l
.SH NAME
volley \- a referee for horse-and-musket wargames
.SH SYNOPSIS
\fBvolley\fR [\fIOPTIONS\fR] \fIVERB\fR [\fIWORDS\fR] [\fBvs\fR \fIWORDS\fR] [\fIOPTIONS\fR]
)";
  append_section(out, "DESCRIPTION", description());
  append_section(out, "OPTIONS", options());
  append_verbs(out, session);
  append_section(out, "EXIT STATUS",
                 table_of({{"0", "resolved, hit or miss"},
                           {"1", "the system failed: the disk, or a damaged game file"},
                           {"2", "a bad command, word, face or data file, or a limit passed"},
                           {"3", "the rules forbid it"},
                           {"4", "more dice are needed"}}));
  append_section(out, "ENVIRONMENT",
                 table_of({{"VOLLEY_RULES", "the rule set, when there is no -r and no game"},
                           {"VOLLEY_GAME", "the saved game, when there is no -g"},
                           {"NO_COLOR", "if set, nothing is printed in bold"},
                           {"XDG_STATE_HOME", "holds the prompt's volley/history; else ~/.local/state"}}));
  session.console.out += out;
}

}  // namespace volley
