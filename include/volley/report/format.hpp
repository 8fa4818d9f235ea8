#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "volley/core/names.hpp"
#include "volley/core/record.hpp"

namespace volley {

enum class Format { text, line, md, json, csv, html };
constexpr auto names(Format /*unused*/) { return named("text", "line", "md", "json", "csv", "html"); }

struct Style {
  Format format = Format::text;
  bool colour = false;
  std::size_t columns = 80;
};

// Each of these keeps a user's text as plain text in its format.
std::string markdown(std::string_view text);
std::string html(std::string_view text);
std::string csv(std::string_view text);
std::string csv_value(const Value& value);

}  // namespace volley
