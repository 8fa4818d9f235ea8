#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "volley/core/document.hpp"
#include "volley/report/format.hpp"

namespace volley {

/// As text, Markdown, JSON, or a whole HTML page.
void append_document(std::string& out, const Document& document, const Style& style);

/// A line for each row. A number stays a number, and any other cell stays text.
void append_csv(std::string& out, const std::vector<Document::Row>& rows);

/// The blocks alone, for a page that has more in it.
std::string html_blocks(const Document& document);
/// One self-contained page. `kind` is the class of its body.
std::string html_page(std::string_view title, std::string_view kind, std::string_view body);

}  // namespace volley
