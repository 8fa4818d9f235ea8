#include "platform/terminal/line_editor.hpp"

#include <glob.h>
#include <histedit.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <span>
#include <utility>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

constexpr int lines_kept = 1000;
constexpr std::size_t most_listed = 200;

History* new_history() {
  History* made = history_init();
  HistEvent event;
  history(made, &event, H_SETSIZE, lines_kept);
  history(made, &event, H_SETUNIQUE, 1);
  return made;
}

void offer_files(Completions& found) {
  const std::size_t start = found.typed.starts_with("--") ? found.typed.find('=') + 1 : 0;
  const std::size_t name = std::max(start, found.typed.rfind('/') + 1);
  std::string pattern = found.typed.substr(start) + '*';
  const char* home = std::getenv("HOME");
  if (pattern.starts_with("~/") && home != nullptr) {
    pattern.replace(0, 1, home);
  }
  glob_t paths = {};
  glob(pattern.c_str(), GLOB_MARK, nullptr, &paths);
  for (const std::string_view path : std::span(paths.gl_pathv, paths.gl_pathc)) {
    found.offer(found.typed.substr(0, name).append(path.substr(path.rfind('/', path.size() - 2) + 1)));
  }
  globfree(&paths);
}

bool continues_a_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80; }

/// As much as all the offers share, and a space after a word that is finished.
std::string agreed(const std::vector<Completions::Offer>& offers) {
  const std::string& first = offers[0].word;
  std::size_t size = first.size();
  for (const Completions::Offer& offer : offers) {
    size = std::min<std::size_t>(size, std::ranges::mismatch(first, offer.word).in1 - first.begin());
  }
  while (size > 0 && continues_a_letter(first[size])) {
    --size;
  }
  const std::string word = first.substr(0, size);
  if (offers.size() > 1 || word.ends_with('=') || word.ends_with('/')) {
    return word.substr(0, word.find(' '));
  }
  return word.find(' ') == std::string::npos ? word + ' ' : formatted("\"{}\" ", word);
}

/// A few offers are explained, a line each. Many are set in columns.
std::string listing(std::span<const Completions::Offer> all, std::size_t columns) {
  constexpr std::size_t most_explained = 8;
  const auto offers = all.first(std::min(all.size(), most_listed));
  std::size_t widest = 0;
  for (const Completions::Offer& offer : offers) {
    widest = std::max(widest, width(offer.word) + 2);
  }
  const bool explained = offers.size() <= most_explained && !offers[0].about.empty() && widest < columns / 2;
  const std::size_t across = explained ? 1 : std::max<std::size_t>(1, columns / widest);
  std::string text;
  for (std::size_t place = 0; place < offers.size(); ++place) {
    const auto& [word, about] = offers[place];
    text.append(place % across == 0 ? "\n" : "").append(word).append(widest - width(word), ' ');
    if (explained && !about.empty()) {
      text += join(wrap(about, columns - widest), "\n" + std::string(widest, ' '));
    }
  }
  return text + (all.size() > offers.size() ? formatted("\nand {} more\n", all.size() - offers.size()) : "\n");
}

unsigned char suspend(EditLine* editor, int /*key*/) {
  el_set(editor, EL_PREP_TERM, 0);
  kill(0, SIGTSTP);
  el_set(editor, EL_PREP_TERM, 1);
  return CC_REDISPLAY;
}

}  // namespace

LineEditor::LineEditor() : screen_(fdopen(dup(STDERR_FILENO), "w")), history_(new_history()) {
  // All our text is UTF-8 whatever the user's locale, and in any other libedit would drop accented letters.
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) {
    std::setlocale(LC_CTYPE, "");
  }
  editor_ = el_init("volley", stdin, screen_, screen_);
  el_set(editor_, EL_CLIENTDATA, this);
  el_set(editor_, EL_PROMPT, +[](EditLine* editor) { return of(editor).prompt_.data(); });
  el_set(editor_, EL_HIST, history, history_);
  el_set(editor_, EL_EDITOR, "emacs");
  el_source(editor_, nullptr);

  // Ctrl-C and Ctrl-Z are read as keys: a signal that came just before libedit's read would go unanswered.
  el_set(editor_, EL_SETTY, "-d", "-intr", "intr=", "-susp", "susp=", nullptr);
  const auto complete = +[](EditLine* editor, int /*key*/) { return of(editor).complete_word(); };
  const auto drop = +[](EditLine* editor, int /*key*/) -> unsigned char {
    of(editor).dropped_ = true;
    return CC_EOF;
  };
  // The narrow el_set would leak a copy of each name.
  el_wset(editor_, EL_ADDFN, L"complete", L"Complete the word", complete);
  el_wset(editor_, EL_ADDFN, L"drop", L"Drop the line", drop);
  el_wset(editor_, EL_ADDFN, L"suspend", L"Go back to the shell", suspend);
  for (const auto& [key, action] : {std::pair{"^I", "complete"},
                                    {"^C", "drop"},
                                    {"^Z", "suspend"},
                                    {"^R", "em-inc-search-prev"},
                                    {"^W", "ed-delete-prev-word"},
                                    {"\\e[3~", "ed-delete-next-char"}}) {
    el_set(editor_, EL_BIND, key, action, nullptr);
  }
}

LineEditor::~LineEditor() {
  el_end(editor_);
  history_end(history_);
  std::fclose(screen_);
}

LineEditor& LineEditor::of(EditLine* editor) {
  void* self = nullptr;
  el_get(editor, EL_CLIENTDATA, &self);
  return *static_cast<LineEditor*>(self);
}

LineEditor::Line LineEditor::read(std::string prompt, Completer complete, Ticker tick) {
  prompt_ = std::move(prompt);
  complete_ = complete;
  tick_ = tick;
  el_wset(editor_, EL_GETCFN, tick ? read_key_of : EL_BUILTIN_GETCFN);
  dropped_ = false;
  el_resize(editor_);
  // Before the prompt shows, so that no key typed after it meets the terminal's own editing.
  el_set(editor_, EL_PREP_TERM, 1);
  int size = 0;
  const char* text = el_gets(editor_, &size);
  if (text != nullptr) {
    return {Line::End::entered, std::string(trim(text))};
  }
  std::fputs(dropped_ ? "^C\n" : "\n", screen_);
  std::fflush(screen_);
  return {dropped_ ? Line::End::dropped : Line::End::closed};
}

int LineEditor::read_key_of(EditLine* editor, wchar_t* key) {
  constexpr int second = 1000;
  LineEditor& self = of(editor);
  for (pollfd keys = {.fd = STDIN_FILENO, .events = POLLIN}; poll(&keys, 1, second) == 0;) {
    self.redraw(self.tick_());
  }
  el_wset(editor, EL_GETCFN, EL_BUILTIN_GETCFN);
  const int read = el_wgetc(editor, key);
  el_wset(editor, EL_GETCFN, read_key_of);
  return read;
}

void LineEditor::redraw(Console::Prompting now) {
  if (now.prompt == prompt_ && now.news.empty()) {
    return;
  }
  const LineInfo* line = el_line(editor_);
  const std::string before_cursor = prompt_ + std::string(line->buffer, line->cursor);
  std::size_t rows = 0;
  for (const std::string_view part : split(before_cursor, '\n')) {
    rows += 1 + (width(part) / columns());
  }
  // Up to the prompt's row, and clear from there down.
  std::fputs(formatted("\r{}\x1b[J{}", rows > 1 ? formatted("\x1b[{}A", rows - 1) : "", now.news).c_str(), screen_);
  prompt_ = std::move(now.prompt);
  el_set(editor_, EL_REFRESH);
}

std::size_t LineEditor::columns() const {
  int columns = 0;
  el_get(editor_, EL_GETTC, "co", &columns, nullptr);
  return std::max(columns, 2);
}

unsigned char LineEditor::complete_word() {
  const LineInfo* line = el_line(editor_);
  Completions found = complete_ ? complete_({line->buffer, line->cursor}) : Completions();
  if (found.file) {
    offer_files(found);
  }
  if (found.offers.empty()) {
    return CC_ERROR;
  }
  const std::string word = agreed(found.offers);
  if (found.offers.size() == 1 || word.size() > found.typed.size()) {
    el_deletestr(editor_,
                 static_cast<int>(std::ssize(found.typed) - std::ranges::count_if(found.typed, continues_a_letter)));
    el_insertstr(editor_, word.c_str());
    return CC_REFRESH;
  }
  std::fputs(listing(found.offers, columns() - 1).c_str(), screen_);
  return CC_REDISPLAY;
}

void LineEditor::keep_history_in(const std::string& path) {
  history_path_ = path;
  for (std::size_t slash = path.find('/', 1); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    mkdir(path.substr(0, slash).c_str(), S_IRWXU);
  }
  HistEvent event;
  history(history_, &event, H_LOAD, path.c_str());
}

void LineEditor::remember(const std::string& line) {
  HistEvent event;
  history(history_, &event, H_ENTER, line.c_str());
  if (history_path_.empty()) {
    return;
  }
  // Added to the file as it is now, since a prompt in another window may have added to it too. libedit makes it 0600.
  History* saved = new_history();
  history(saved, &event, H_LOAD, history_path_.c_str());
  history(saved, &event, H_ENTER, line.c_str());
  if (history(saved, &event, H_SAVE, history_path_.c_str()) < 0) {
    std::fprintf(screen_, "Cannot write %s, so these lines will not be kept for next time.\n",
                 printable(std::exchange(history_path_, "")).c_str());
    std::fflush(screen_);
  }
  history_end(saved);
}

}  // namespace volley
