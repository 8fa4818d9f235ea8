#include <algorithm>
#include <array>
#include <utility>

#include "volley/core/refusal.hpp"
#include "volley/tables/files.hpp"

namespace volley {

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
  return found == endings.end() ? Form::toml : found->second;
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

}  // namespace volley
