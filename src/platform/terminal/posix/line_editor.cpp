#include "platform/terminal/line_editor.hpp"

#include <histedit.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <utility>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/platform/system.hpp"

namespace volley {
namespace {

constexpr int lines_kept = 1000;

History* new_history() {
  History* made = history_init();
  HistEvent event;
  history(made, &event, H_SETSIZE, lines_kept);
  history(made, &event, H_SETUNIQUE, 1);
  return made;
}

/// Empty for a user with no home.
std::string usual_history_path() {
  if (const std::string state = environment("XDG_STATE_HOME"); state.starts_with('/')) {
    return state + "/volley/history";
  }
  const std::string home = environment("HOME");
  return home.empty() ? "" : home + "/.local/state/volley/history";
}

unsigned char suspend(EditLine* editor, int /*key*/) {
  el_set(editor, EL_PREP_TERM, 0);
  kill(0, SIGTSTP);
  el_set(editor, EL_PREP_TERM, 1);
  return CC_REDISPLAY;
}

}  // namespace

/// libedit.
class LineEditor::OfSystem {
 public:
  OfSystem();
  OfSystem(const OfSystem&) = delete;
  OfSystem& operator=(const OfSystem&) = delete;
  ~OfSystem();

  Line read(std::string prompt, Tab tab, Ticker tick);
  void keep_history_in(const std::string& path);
  void remember(const std::string& line);

 private:
  static OfSystem& of(EditLine* editor);
  unsigned char complete_word();
  static int read_key_of(EditLine* editor, wchar_t* key);
  /// Shows news above the line that is being typed, and then that line again after a new prompt.
  void redraw(Tick now);
  [[nodiscard]] std::size_t columns() const;

  std::FILE* screen_;
  EditLine* editor_;
  History* history_;
  std::string history_path_;
  std::string prompt_;
  Tab tab_;
  Ticker tick_;
  bool dropped_ = false;
};

LineEditor::OfSystem::OfSystem() : screen_(fdopen(dup(STDERR_FILENO), "w")), history_(new_history()) {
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

LineEditor::OfSystem::~OfSystem() {
  el_end(editor_);
  history_end(history_);
  std::fclose(screen_);
}

LineEditor::OfSystem& LineEditor::OfSystem::of(EditLine* editor) {
  void* self = nullptr;
  el_get(editor, EL_CLIENTDATA, &self);
  return *static_cast<OfSystem*>(self);
}

LineEditor::Line LineEditor::OfSystem::read(std::string prompt, Tab tab, Ticker tick) {
  prompt_ = std::move(prompt);
  tab_ = tab;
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

int LineEditor::OfSystem::read_key_of(EditLine* editor, wchar_t* key) {
  constexpr int second = 1000;
  OfSystem& self = of(editor);
  for (pollfd keys = {.fd = STDIN_FILENO, .events = POLLIN}; poll(&keys, 1, second) == 0;) {
    self.redraw(self.tick_());
  }
  el_wset(editor, EL_GETCFN, EL_BUILTIN_GETCFN);
  const int read = el_wgetc(editor, key);
  el_wset(editor, EL_GETCFN, read_key_of);
  return read;
}

void LineEditor::OfSystem::redraw(Tick now) {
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

std::size_t LineEditor::OfSystem::columns() const {
  int columns = 0;
  el_get(editor_, EL_GETTC, "co", &columns, nullptr);
  return std::max(columns, 2);
}

unsigned char LineEditor::OfSystem::complete_word() {
  const LineInfo* line = el_line(editor_);
  const Tabbed tabbed = tab_ ? tab_({line->buffer, line->cursor}, columns()) : Tabbed();
  if (!tabbed.word.empty()) {
    const auto begins_a_letter = [](unsigned char byte) { return (byte & 0xc0U) != 0x80; };
    el_deletestr(editor_, static_cast<int>(std::ranges::count_if(tabbed.typed, begins_a_letter)));
    el_insertstr(editor_, tabbed.word.c_str());
    return CC_REFRESH;
  }
  std::fputs(tabbed.listing.c_str(), screen_);
  return tabbed.listing.empty() ? CC_ERROR : CC_REDISPLAY;
}

void LineEditor::OfSystem::keep_history_in(const std::string& path) {
  history_path_ = path;
  for (std::size_t slash = path.find('/', 1); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    mkdir(path.substr(0, slash).c_str(), S_IRWXU);
  }
  HistEvent event;
  history(history_, &event, H_LOAD, path.c_str());
}

void LineEditor::OfSystem::remember(const std::string& line) {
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

LineEditor::LineEditor() : own_(std::make_unique<OfSystem>()) {}

LineEditor::~LineEditor() = default;

LineEditor::Line LineEditor::read(const std::string& prompt, Tab tab, Ticker tick) {
  return own_->read(prompt, tab, tick);
}

void LineEditor::keep_history() { own_->keep_history_in(usual_history_path()); }

void LineEditor::remember(const std::string& line) { own_->remember(line); }

}  // namespace volley
