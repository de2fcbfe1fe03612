#include "os/system.h"

#include <signal.h>
#include <stdlib.h>

static void do_nothing(int number)
{
    (void)number;
}

void system_start(int *count, char ***words)
{
    (void)count, (void)words;
    /* Unlike an ignored signal, a handler does not pass to the programs that we run. */
    struct sigaction action = {.sa_handler = do_nothing, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

const char *system_variable(const char *name)
{
    return getenv(name);
}

const char *system_language(void)
{
    return "";
}

bool system_window_is_ours(void)
{
    return false;
}
