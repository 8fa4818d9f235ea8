// `completion`: a script for each shell, and the answers that those scripts ask for.
//
// A script passes the line up to the cursor to `volley completion line`. The answer's first line is "files" or "words",
// a tab and the word being typed. Then comes a line for each offer: the word, a tab, and what it means.

#include <algorithm>
#include <array>
#include <utility>

#include "cli/commands.hpp"
#include "cli/complete.hpp"

namespace volley {
namespace {

// Not compgen -W, which would expand a unit's name as shell code.
constexpr std::string_view bash = R"sh(# bash completion for volley
_volley() {
  local kind typed word head
  COMPREPLY=()
  {
    IFS=$'\t' read -r kind typed
    # bash replaces only what follows the last = or : of a word.
    head=${typed%"${typed##*[=:]}"}
    while IFS=$'\t' read -r word _; do
      word=${word:${#head}}
      [[ $word == *[^[:alnum:]=,_-]* ]] && printf -v word %q "$word"
      COMPREPLY+=("$word")
    done
  } < <(command volley completion line "${COMP_LINE:0:COMP_POINT}" 2>/dev/null)
  if [[ $kind == files ]]; then
    compopt -o default 2>/dev/null
  elif [[ ${COMPREPLY[0]-} == *= ]]; then
    compopt -o nospace 2>/dev/null
  fi
  return 0
}
complete -F _volley volley
)sh";

constexpr std::string_view zsh = R"sh(#compdef volley
_volley() {
  local -a answer whole open
  local offer word about
  answer=("${(@f)$(command volley completion line "${words[1,CURRENT-1]} $PREFIX" 2>/dev/null)}")
  if [[ $answer[1] == files* ]]; then
    compset -P '--*='
    _files
    return
  fi
  for offer in "${(@)answer[2,-1]}"; do
    word=${offer%%$'\t'*}
    about=${offer#*$'\t'}
    offer=${${word//\\/\\\\}//:/\\:}${about:+:$about}
    if [[ $word == *= ]]; then open+=("$offer"); else whole+=("$offer"); fi
  done
  _describe word whole -U -- open -U -S ''
}
if [[ $funcstack[1] == _volley ]]; then _volley "$@"; else compdef _volley volley; fi
)sh";

constexpr std::string_view fish = R"sh(# fish completion for volley
function __volley_complete
    set -l line (commandline --current-process --cut-at-cursor | string join ' ')
    set -l answer (command volley completion line "$line" 2>/dev/null)
    if string match --quiet 'files*' -- "$answer[1]"
        set -l typed (commandline --current-token --cut-at-cursor)
        set -l option (string match --regex -- '^--[^=]*=' "$typed")
        for path in (__fish_complete_path (string replace --regex -- '^--[^=]*=' '' "$typed"))
            printf '%s%s\n' "$option" $path
        end
    else if set --query answer[2]
        printf '%s\n' $answer[2..]
    end
end
complete --command volley --no-files --arguments '(__volley_complete)'
)sh";

/// The words of an unfinished command, without their quotes and backslashes. The last may be empty.
std::vector<std::string> shell_words(std::string_view line) {
  std::vector<std::string> words(1);
  char quote = 0;
  for (std::size_t place = 0; place < line.size(); ++place) {
    const char letter = line[place];
    if (letter == '\\' && quote != '\'') {
      words.back() += line.substr(++place, 1);
    } else if (quote != 0 ? letter == quote : letter == '"' || letter == '\'') {
      quote = quote != 0 ? '\0' : letter;
    } else if (quote != 0 || (letter != ' ' && letter != '\t')) {
      words.back() += letter;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  return words;
}

void answer_shell(Session& session, std::string_view line) {
  std::vector<std::string> words = shell_words(line);
  if (words.size() < 2) {
    return;
  }
  const std::string& before = words[words.size() - 2];
  const bool redirects = before.ends_with('>') || before == "<";
  const Completions found = redirects ? Completions{.typed = words.back(), .file = true}
                                      : complete(session, {words.begin() + 1, words.end()}, nullptr);
  std::string& out = session.console.out;
  out += formatted("{}\t{}\n", found.file ? "files" : "words", printable(found.typed));
  for (const auto& [word, about] : found.offers) {
    out += formatted("{}\t{}\n", word, about);
  }
}

}  // namespace

void run_completion(Session& session, const Command& command) {
  constexpr auto scripts =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"bash", bash}, {"zsh", zsh}, {"fish", fish}});
  const std::string shell = command.words.empty() ? "" : fold(command.words[0]);
  if (shell == "line" && command.words.size() == 2) {
    answer_shell(session, command.words[1]);
    return;
  }
  check_word_count(command, 1);
  const auto found = std::ranges::find_if(scripts, [&](const auto& script) { return script.first == shell; });
  if (found == scripts.end()) {
    refuse("Name the shell to complete for: bash, zsh or fish.");
  }
  session.console.out += found->second;
}

}  // namespace volley
