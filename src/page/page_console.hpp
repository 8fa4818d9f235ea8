#pragma once

#include <span>

#include "cli/console.hpp"
#include "page/messages.hpp"

namespace volley::page {

/// A page cannot wait for its player, so a question that has no answer yet ends the command.
struct Unanswered {
  Asked asked;
};

/// Gathers what one line shows, and answers its questions from a list.
class PageConsole final : public Console {
 public:
  void begin(std::span<const std::string> answers);
  Outcome finish();

  void flush() override;
  bool draw(const Origin& origin, const Account& account) override;
  bool draw(const Origin& origin, const Chances& odds) override;
  bool draw(const Document& document) override;
  /// Nothing is left for this but a progress bar, which would come too late.
  void tell(std::string_view /*text*/) override {}
  void say(std::string_view message) override;
  [[nodiscard]] bool interactive() const override { return true; }
  std::optional<std::string> ask(const std::string& prompt) override;
  std::optional<std::string> ask_about(const Question& question) override;
  std::optional<std::string> ask_for_dice(const std::string& request, const MoreDice& wanted,
                                          std::span<const Step> thrown) override;
  std::optional<std::string_view> read_line() override { return std::nullopt; }
  [[nodiscard]] std::string variable(const char* /*name*/) const override { return ""; }

 private:
  std::string answer_to(Asked asked);

  std::span<const std::string> answers_;
  Outcome outcome_;
  /// The throws so far, which matter only while a question waits.
  std::vector<ShownStep> thrown_;
};

/// In the shape that `--json` gives it.
Tree tree_of(const Document& document);

}  // namespace volley::page
