#include "os/interrupt.h"

#include "core/compiler.h"

#include <errno.h>
#include <poll.h>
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

static void catch_with(int flags)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct sigaction action;
        if (sigaction(SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action = (struct sigaction){.sa_handler = note_signal, .sa_flags = flags};
            sigemptyset(&action.sa_mask);
            sigaction(SIGNALS[i], &action, NULL);
        }
    }
}

void interrupt_catch(void)
{
    catch_with(0);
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
        struct pollfd request = {.fd = descriptor, .events = POLLIN};
        int ready = poll(&request, 1, WAKE_EVERY_MILLISECONDS);
        if (ready > 0 || (ready < 0 && errno != EINTR)) {
            return true; /* the read will find any error */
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
