#pragma once

#include <string>
#include <string_view>

#include "volley/core/document.hpp"
#include "volley/report/chronicle.hpp"

namespace volley {

/// The parts of a battle report, in Markdown or in HTML. All that it is given is plain text.
class Markup {
 public:
  virtual ~Markup() = default;

  /// `turn` is for the chart to link to.
  virtual void heading(std::string_view text, std::optional<int> turn) = 0;
  virtual void passage(const Passage& passage) = 0;
  virtual void aside(std::string_view text) = 0;
  virtual void chart(const LineChart& chart) = 0;
  /// Headings, each with a table under it.
  virtual void tables(const Document& document) = 0;

  std::string out;
};

class MarkdownMarkup final : public Markup {
 public:
  void heading(std::string_view text, std::optional<int> turn) override;
  void passage(const Passage& passage) override;
  void aside(std::string_view text) override;
  void chart(const LineChart& chart) override;
  void tables(const Document& document) override;
  /// Ends any list.
  void end_block();
};

class HtmlMarkup final : public Markup {
 public:
  void heading(std::string_view text, std::optional<int> turn) override;
  void passage(const Passage& passage) override;
  void aside(std::string_view text) override;
  void chart(const LineChart& chart) override;
  void tables(const Document& document) override;
};

}  // namespace volley
