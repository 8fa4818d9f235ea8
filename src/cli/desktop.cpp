#include "cli/desktop.hpp"

#include <filesystem>

#include "cli/session.hpp"
#include "volley/platform/paths.hpp"

namespace volley {

Exit run_from_desktop(std::vector<std::string> arguments, Console& console) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const bool is_dropped = arguments.size() == 1 && is_a_path(arguments[0]) && exists(arguments[0]);
  if (!is_dropped && !arguments.empty()) {
    return run_program(std::move(arguments), console);
  }
  std::vector<std::string> play = {"play"};
  if (is_dropped) {
    // The desktop may start us in any folder, and the player will look for new files beside this one.
    const fs::path file = path_of(arguments[0]);
    std::error_code unmoved;
    fs::current_path(file.parent_path(), unmoved);
    if (fold(text_of(file.extension())) == ".toml") {
      play.emplace_back("--rules");
    }
    const std::string name = text_of(file.filename());
    play.push_back(unmoved || name.starts_with('-') || !is_a_path(name) ? arguments[0] : name);
  }
  console.tell(formatted("Files are read and made in {}.\n", printable(text_of(fs::current_path(ignored)))));
  const Exit exit = run_program(std::move(play), console);
  if (exit != Exit::resolved) {
    console.ask("Press Enter to close this window.");
  }
  return exit;
}

}  // namespace volley
