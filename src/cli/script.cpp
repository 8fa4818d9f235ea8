#include "cli/script.hpp"

#include <utility>

#include "volley/core/text.hpp"

namespace volley {

std::string Script::place() const { return console_->broken ? "volley: " : formatted("volley: line {}: ", number_); }

std::optional<std::string_view> Script::read() {
  number_ = ++lines_read_;
  const std::optional<std::string_view> raw = ended_ ? std::nullopt : console_->read_line();
  ended_ = !raw;
  if (ended_) {
    return std::nullopt;
  }
  constexpr std::string_view byte_order_mark = "\ufeff";
  const std::string_view line = trim(raw->substr(raw->starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
  if (line.find('\0') != std::string_view::npos || line.starts_with("\xff\xfe") || line.starts_with("\xfe\xff")) {
    console_->broken = true;
    refuse("This script is UTF-16 (Notepad's \"Unicode\"), or is not text. Save it as UTF-8.");
  }
  if (line.find('\r') != std::string_view::npos) {
    refuse("This has a carriage return with no line feed. Save the script with Unix or Windows line endings.");
  }
  return line;
}

std::optional<std::string_view> Script::next_line() {
  if (std::exchange(holds_line_, false)) {
    number_ = lines_read_;
    return held_;
  }
  return read();
}

std::optional<std::string> Script::answer(const Refusal& wanting, WordTest fits) {
  // A program that waits for each line's result must hear of the refusal before it will write another.
  const bool said = !console_->has_input();
  if (said) {
    console_->flush();
    console_->say(place() + printable(wanting.what()));
  }
  const std::int64_t asked_at = number_;
  std::optional<std::string_view> line = read();
  while (line && (line->empty() || line->starts_with('#'))) {
    line = read();
  }
  if (line) {
    if (const std::string_view words = trim(line->substr(0, line->find(" # "))); fits(words)) {
      return std::string(words);
    }
    held_ = *line;
    holds_line_ = true;
  }
  number_ = asked_at;
  if (said) {
    throw Refused{wanting.code()};
  }
  return std::nullopt;
}

}  // namespace volley
