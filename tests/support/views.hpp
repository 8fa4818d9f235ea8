#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "support/volley.hpp"

namespace volley::test {

/// Every format of `status` and `log` for an audience such as "for soult", without the path of the game's file.
inline std::string every_view(const SavedGame& game, std::string_view audience) {
  std::string all;
  const auto add = [&](std::string_view verb, std::string_view options) {
    const Printed printed = game.run(formatted("{} {} {}", verb, audience, options));
    INFO(verb, " ", audience, " ", options, ": ", printed.err);
    REQUIRE_EQ(printed.exit, 0);
    all += printed.out;
  };
  for (const char* format : {"text", "line", "md", "json"}) {
    add("status", formatted("--format {}", format));
  }
  // A game with no units has no list of them to give, whoever asks.
  if (game.run("status --format csv").exit == 0) {
    add("status", "--format csv");
  }
  for (const char* format : {"text", "line", "md", "json", "csv", "html"}) {
    add("log", formatted("--format {}", format));
    add("log", formatted("--working --format {}", format));
  }
  add("log", "3");
  const std::string path = game.file();
  for (std::size_t place = all.find(path); place != std::string::npos; place = all.find(path, place)) {
    all.erase(place, path.size());
  }
  return all;
}

}  // namespace volley::test
