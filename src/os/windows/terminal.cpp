#include "os/terminal.h"

#include <windows.h>

namespace softvox {

bool errors_go_to_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

}  // namespace softvox
