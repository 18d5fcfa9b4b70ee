#include "os/signals.h"

#include <windows.h>

#include <atomic>
#include <mutex>

#include "os/detached_thread.h"

namespace softvox {
namespace {

/// The system's callbacks take no argument of ours, so this has static duration.
std::atomic<bool>& quit_flag() {
  static constinit std::atomic<bool> flag = false;
  return flag;
}

/// Windows ends the process as soon as the caller returns, so the caller must not. The main thread ends the process
/// once it has saved.
void quit_and_wait() {
  quit_flag() = true;
  Sleep(INFINITE);
}

BOOL WINAPI on_console_event(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) quit_and_wait();
  quit_flag() = true;
  return TRUE;
}

LRESULT CALLBACK on_session_message(HWND window, UINT message, WPARAM word, LPARAM detail) {
  if (message == WM_QUERYENDSESSION) ShutdownBlockReasonCreate(window, L"Saving the world");
  if (message == WM_ENDSESSION) {
    if (word != FALSE) quit_and_wait();
    ShutdownBlockReasonDestroy(window);  // Another program has called it off.
  }
  if (message == WM_CLOSE) {  // From taskkill.
    quit_flag() = true;
    return 0;
  }
  return DefWindowProcW(window, message, word, detail);
}

/// A program that can have windows hears of a log-off only through one of them. This one is never shown.
void watch_session() {
  WNDCLASSW kind{};
  kind.lpfnWndProc = on_session_message;
  kind.hInstance = GetModuleHandleW(nullptr);
  kind.lpszClassName = L"softvox session";
  RegisterClassW(&kind);
  CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, kind.hInstance, nullptr);
  for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}

}  // namespace

// Windows cannot limit the size of a process's files.
void survive_file_size_limit() {}

void catch_signals() {
  static std::once_flag once;
  std::call_once(once, [] {
    SetConsoleCtrlHandler(on_console_event, TRUE);
    run_detached(watch_session);
  });
}

bool quit_signalled() { return quit_flag(); }

}  // namespace softvox
