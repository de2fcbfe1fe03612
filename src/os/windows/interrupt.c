#include "os/interrupt.h"

#include "os/windows/wide.h"

#include <stdatomic.h>
#include <stdlib.h>

static atomic_bool caught, second_one_ends;

/* Runs on a thread of its own. Once it returns from the closing of the window, we are ended. */
static BOOL WINAPI note_event(DWORD event)
{
    enum { MILLISECONDS_TO_CLEAN_UP = 4000 };
    if (atomic_exchange(&caught, true) && second_one_ends) {
        return FALSE;
    }
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(MILLISECONDS_TO_CLEAN_UP);
    }
    return TRUE;
}

static void catch_events(bool once)
{
    static bool is_catching;
    second_one_ends = once;
    is_catching = is_catching || SetConsoleCtrlHandler(note_event, TRUE);
}

void interrupt_catch(void)
{
    catch_events(false);
}

void interrupt_catch_once(void)
{
    catch_events(true);
}

bool interrupted(void)
{
    return atomic_load_explicit(&caught, memory_order_relaxed);
}

/* The read itself may wait, as note_event cancels it. */
bool interrupt_wait_for_input(int descriptor)
{
    (void)descriptor;
    return !interrupted();
}

void interrupt_finish(void)
{
    if (interrupted()) {
        exit((int)STATUS_CONTROL_C_EXIT);
    }
}
