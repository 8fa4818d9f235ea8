#include "cli/desktop.hpp"
#include "cli/session.hpp"
#include "cli/standard_console.hpp"
#include "platform/terminal/streams.hpp"

int main(int argc, char** argv) {
  std::vector<std::string> arguments = volley::start_process(argc, argv);
  volley::StandardConsole console;
  const auto run = volley::has_own_window() ? volley::run_from_desktop : volley::run_program;
  return static_cast<int>(run(std::move(arguments), console));
}
