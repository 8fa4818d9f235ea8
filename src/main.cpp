#include "volley/cli/session.hpp"
#include "volley/cli/standard_console.hpp"

int main(int argc, char** argv) {
  volley::StandardConsole console;
  return static_cast<int>(volley::run_program({argv + 1, argv + argc}, console));
}
