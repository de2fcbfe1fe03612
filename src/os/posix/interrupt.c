#include "os/interrupt.h"

#include "os/file.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

/* A signal may go to another thread, or come just before a wait, so waits wake up to look. */
enum { WAKE_EVERY_MILLISECONDS = 100 };

static atomic_int caught;

static void note_signal(int number)
{
    atomic_store(&caught, number);
}

static void catch_signal(int number, int flags)
{
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
        action = (struct sigaction){.sa_handler = note_signal, .sa_flags = flags};
        sigemptyset(&action.sa_mask);
        sigaction(number, &action, NULL);
    }
}

static void catch_with(int flags)
{
    catch_signal(SIGINT, flags);
    catch_signal(SIGTERM, flags);
    catch_signal(SIGHUP, flags);
}

void interrupt_catch(void)
{
    catch_with(0);
    catch_signal(SIGQUIT, (int)SA_RESETHAND);
}

void interrupt_catch_once(void)
{
    catch_with((int)(SA_RESTART | SA_RESETHAND));
}

bool interrupted(void)
{
    return atomic_load_explicit(&caught, memory_order_relaxed) != 0;
}

bool interrupt_wait_for_input(int descriptor)
{
    while (!interrupted()) {
        if (file_is_ready_within(descriptor, WAKE_EVERY_MILLISECONDS)) {
            return true;
        }
    }
    return false;
}

void interrupt_finish(void)
{
    int number = atomic_load(&caught);
    if (number != 0) {
        signal(number, SIG_DFL);
        raise(number);
    }
}
