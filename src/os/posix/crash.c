#include "os/crash.h"

#include "messages/messages.h"

#include <signal.h>

/* The last row is for any signal that is not listed. */
static const struct signal_meaning {
    int signal;
    enum crash_kind kind;
    const char *text;
} MEANINGS[] = {{SIGSEGV, CRASH_BAD_ACCESS, TR_LATER("Segmentation fault")},
                {SIGBUS, CRASH_BAD_ACCESS, TR_LATER("Bus error")},
                {SIGFPE, CRASH_ARITHMETIC, TR_LATER("Floating point exception")},
                {SIGABRT, CRASH_ABORT, TR_LATER("Aborted")},
                {SIGILL, CRASH_TRAP, TR_LATER("Illegal instruction")},
                {SIGTRAP, CRASH_TRAP, TR_LATER("Trace/breakpoint trap")},
                {SIGKILL, CRASH_OTHER, TR_LATER("Killed")},
                {SIGTERM, CRASH_OTHER, TR_LATER("Terminated")},
                {SIGINT, CRASH_OTHER, TR_LATER("Interrupt")},
                {SIGALRM, CRASH_OTHER, TR_LATER("Alarm clock")},
                {SIGPIPE, CRASH_OTHER, TR_LATER("Broken pipe")},
                {SIGSYS, CRASH_OTHER, TR_LATER("Bad system call")},
                {SIGXFSZ, CRASH_OTHER, TR_LATER("File size limit exceeded")},
                {0, CRASH_OTHER, NULL}};

static const struct signal_meaning *meaning_of(int signal)
{
    const struct signal_meaning *meaning = MEANINGS;
    while (meaning->text && meaning->signal != signal) {
        meaning++;
    }
    return meaning;
}

enum crash_kind crash_kind(int signal)
{
    return meaning_of(signal)->kind;
}

void crash_describe(struct buffer *out, int signal)
{
    const char *text = meaning_of(signal)->text;
    if (text) {
        buffer_printf(out, tr("signal %d (%s)"), signal, tr(text));
    } else {
        buffer_printf(out, tr("signal %d"), signal);
    }
}
