#include "platform/terminal/interruption.hpp"

#include <windows.h>

namespace volley {
namespace {

/// Windows calls it on a thread of its own.
BOOL WINAPI note_control_c(DWORD event) {
  if (event != CTRL_C_EVENT) {
    return FALSE;
  }
  Interruption::happened = true;
  return TRUE;
}

}  // namespace

Interruption::Interruption() {
  if (lasting++ == 0) {
    SetConsoleCtrlHandler(note_control_c, TRUE);
  }
}

Interruption::~Interruption() {
  if (--lasting == 0) {
    SetConsoleCtrlHandler(note_control_c, FALSE);
  }
  happened = false;
}

}  // namespace volley
