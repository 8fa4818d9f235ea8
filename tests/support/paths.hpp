#pragma once

#include <array>
#include <string>
#include <string_view>

namespace volley::test {

/// A path within the source tree.
std::string source_path(const std::string& relative);
inline constexpr std::array<std::string_view, 4> example_games = {"hedgerow", "shieldwall", "danube", "bannerfall"};
inline std::string example_game(std::string_view name) {
  return source_path("examples/games/" + std::string(name) + ".toml");
}
/// The real program, or whatever the variable VOLLEY_PROGRAM names.
std::string program_path();

}  // namespace volley::test
