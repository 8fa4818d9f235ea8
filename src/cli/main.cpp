#include "cli/session.hpp"
#include "platform/terminal/standard_console.hpp"

int main(int argc, char** argv) {
  volley::StandardConsole console;
  return static_cast<int>(volley::run_program({argv + 1, argv + argc}, console));
}
