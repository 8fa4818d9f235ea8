// The engine's half of the page in a browser. It is the prompt with another console, so the page needs to know no rule
// and no word.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/prompt.hpp"
#include "page/messages.hpp"
#include "page/page_console.hpp"

namespace volley::page {

class Page {
 public:
  /// A `Request` as JSON. The reply has the `setting` that now holds, and an `answer` or else a `refusal`.
  std::string reply_to(std::string_view json);

 private:
  Tree answer(const Request& request);
  void open(const Setting& wanted);
  [[nodiscard]] Setting setting() const;

  Look look();
  /// Empty for a line that has no odds.
  std::optional<ShownResult> odds(const std::string& line);
  Outcome run(const Request& request);

  PageConsole console_;
  Session session_{console_};
  std::optional<Prompt> prompt_;
};

}  // namespace volley::page
