// The console's own line input does the editing, and keeps the history for as long as its window is open. It is asked
// to wake on Tab and Ctrl-D, and then to go on with the line.

#include "platform/terminal/line_editor.hpp"

#include <windows.h>

#include <chrono>
#include <future>
#include <optional>
#include <thread>
#include <utility>

#include "platform/terminal/interruption.hpp"
#include "platform/terminal/streams.hpp"
#include "platform/windows/wide.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

constexpr wchar_t control_d = 4;
/// It drops the line, as Ctrl-C does.
constexpr wchar_t control_x = 0x18;
/// As many letters as the console takes in a line.
constexpr std::size_t longest_line = 8192;

void show(std::string_view text) { write_all(Outlet::messages, text); }

/// With the key that ended it. It goes on from `start`, which is on the screen already. Nothing after Ctrl-C.
std::optional<std::wstring> read_from(std::wstring start) {
  CONSOLE_READCONSOLE_CONTROL waking = {.nLength = sizeof waking,
                                        .nInitialChars = static_cast<ULONG>(start.size()),
                                        .dwCtrlWakeupMask = (1U << L'\t') | (1U << control_d) | (1U << control_x)};
  std::wstring line = std::move(start);
  line.resize(line.size() + longest_line);
  DWORD size = 0;
  SetLastError(0);
  const bool is_read =
      ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), line.data(), static_cast<DWORD>(line.size()), &size, &waking) != 0;
  if (GetLastError() == ERROR_OPERATION_ABORTED) {
    return std::nullopt;
  }
  line.resize(is_read ? size : 0);
  return line.find(control_x) == std::wstring::npos ? std::optional(line) : std::nullopt;
}

/// Windows ends a read at Ctrl-C by itself, but wine does not.
void end_read() {
  INPUT_RECORD key = {.EventType = KEY_EVENT};
  key.Event.KeyEvent = {.bKeyDown = TRUE,
                        .wRepeatCount = 1,
                        .wVirtualKeyCode = 'X',
                        .uChar = {control_x},
                        .dwControlKeyState = LEFT_CTRL_PRESSED};
  DWORD written = 0;
  WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &key, 1, &written);
}

}  // namespace

class LineEditor::OfSystem {
 public:
  OfSystem() {
    GetConsoleMode(input_, &mode_before_);
    SetConsoleMode(input_, (mode_before_ & ~DWORD{ENABLE_VIRTUAL_TERMINAL_INPUT}) | ENABLE_LINE_INPUT |
                               ENABLE_ECHO_INPUT | ENABLE_PROCESSED_INPUT);
    title_before_.resize(GetConsoleTitleW(title_before_.data(), static_cast<DWORD>(title_before_.size())));
  }
  OfSystem(const OfSystem&) = delete;
  OfSystem& operator=(const OfSystem&) = delete;
  ~OfSystem() { SetConsoleMode(input_, mode_before_); }

  Line read(const std::string& prompt, Tab tab, Ticker tick) {
    const Interruption interruption;
    Interruption::happened = false;
    show(prompt);
    std::optional<Line> line;
    for (std::string text; !line;) {
      line = take(wait_for_keys(wide(text), tick), prompt, tab, text);
    }
    if (tick) {
      SetConsoleTitleW(title_before_.c_str());
      show(std::exchange(news_, ""));
    }
    return *line;
  }

 private:
  std::optional<std::wstring> wait_for_keys(std::wstring start, Ticker tick) {
    std::future<std::optional<std::wstring>> keys = std::async(std::launch::async, read_from, std::move(start));
    constexpr int pauses_a_second = 10;
    constexpr std::chrono::milliseconds pause(1000 / pauses_a_second);
    for (int pauses = 1; keys.wait_for(pause) == std::future_status::timeout; ++pauses) {
      if (Interruption::happened.exchange(false)) {
        end_read();
      } else if (tick && pauses % pauses_a_second == 0) {
        show_in_title(tick());
      }
    }
    std::optional<std::wstring> typed = keys.get();
    if (!typed) {
      // Ctrl-C is reported on another thread, and must not be taken for one in the next line.
      std::this_thread::sleep_for(pause);
    }
    return typed;
  }

  /// The console's line cannot be drawn again while it is typed, so the clock and its news go in the window's title.
  void show_in_title(Tick now) {
    if (std::erase(now.news, '\a') > 0) {
      show("\a");
    }
    news_ += now.news;
    SetConsoleTitleW(wide(join(split(news_ + now.prompt, '\n'), " ")).c_str());
  }

  /// Nothing if the line is to go on, from `text`.
  static std::optional<Line> take(const std::optional<std::wstring>& keys, const std::string& prompt, Tab tab,
                                  std::string& text) {
    constexpr char control_z = 0x1a;
    if (!keys) {
      show("^C\n");
      return Line{Line::End::dropped};
    }
    const std::string typed = narrow(*keys);
    if (typed.empty() || typed[0] == control_d || typed[0] == control_z) {
      show(typed.ends_with('\n') ? "" : "\n");
      return Line{Line::End::closed};
    }
    const std::size_t key = typed.find_first_of("\t\x04");
    if (key == std::string::npos || typed.ends_with('\n')) {
      return Line{Line::End::entered, std::string(trim(typed.substr(0, typed.find_last_not_of("\r\n") + 1)))};
    }
    text = typed.substr(0, key);
    const std::size_t columns = std::max<std::size_t>(terminal_columns(Outlet::messages).value_or(0), 2);
    const Tabbed tabbed = tab && typed[key] == '\t' ? tab(text, columns) : Tabbed();
    const std::string before = text;
    text.replace(text.size() - tabbed.typed.size(), tabbed.typed.size(), tabbed.word);
    // As at the system's own prompt, Tab drops whatever followed the cursor.
    if (tabbed.listing.empty() && text.starts_with(before) && key + 1 == typed.size()) {
      show(text.substr(before.size()));
    } else {
      show((tabbed.listing.empty() ? "\n" : tabbed.listing) + prompt + text);
    }
    return std::nullopt;
  }

  HANDLE input_ = GetStdHandle(STD_INPUT_HANDLE);
  DWORD mode_before_ = 0;
  std::wstring title_before_ = std::wstring(1024, L'\0');
  std::string news_;
};

LineEditor::LineEditor() : own_(std::make_unique<OfSystem>()) {}

LineEditor::~LineEditor() = default;

LineEditor::Line LineEditor::read(const std::string& prompt, Tab tab, Ticker tick) {
  return own_->read(prompt, tab, tick);
}

void LineEditor::keep_history() {}

void LineEditor::remember(const std::string& /*line*/) {}

}  // namespace volley
