#include "os/windows/wine.h"

DWORD wine_launch_flags(void)
{
    return GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") ? DEBUG_PROCESS : 0;
}

/* The loader's breakpoint is meant for a debugger. Any other exception goes to the program's own
 * handlers first, and comes back if none takes it; but Wine leaves them no room after a stack
 * overflow. */
static DWORD answer_exception(const DEBUG_EVENT *event)
{
    DWORD code = event->u.Exception.ExceptionRecord.ExceptionCode;
    if (event->u.Exception.dwFirstChance && code != EXCEPTION_STACK_OVERFLOW) {
        return code == EXCEPTION_BREAKPOINT ? DBG_CONTINUE : DBG_EXCEPTION_NOT_HANDLED;
    }
    HANDLE process = OpenProcess(PROCESS_TERMINATE, FALSE, event->dwProcessId);
    TerminateProcess(process, code);
    close_handle(&process);
    return DBG_CONTINUE;
}

static void answer_event(DEBUG_EVENT *event)
{
    DWORD answer = DBG_CONTINUE;
    if (event->dwDebugEventCode == EXCEPTION_DEBUG_EVENT) {
        answer = answer_exception(event);
    } else if (event->dwDebugEventCode == CREATE_PROCESS_DEBUG_EVENT) {
        close_handle(&event->u.CreateProcessInfo.hFile);
    } else if (event->dwDebugEventCode == LOAD_DLL_DEBUG_EVENT) {
        close_handle(&event->u.LoadDll.hFile);
    }
    ContinueDebugEvent(event->dwProcessId, event->dwThreadId, answer);
}

bool wait_for_process(HANDLE process, DWORD milliseconds)
{
    if (!wine_launch_flags()) {
        return WaitForSingleObject(process, milliseconds) != WAIT_TIMEOUT;
    }
    ULONGLONG deadline = GetTickCount64() + milliseconds;
    bool has_ended = false;
    do {
        DEBUG_EVENT event;
        if (WaitForDebugEvent(&event, 1)) {
            answer_event(&event);
        } else {
            has_ended = WaitForSingleObject(process, 0) != WAIT_TIMEOUT;
        }
    } while (!has_ended && GetTickCount64() < deadline);
    return has_ended;
}
