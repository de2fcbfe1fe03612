#include "os/crash.h"

#include "messages/messages.h"

/* The last row is for any exception that is not listed. */
static const struct exception_meaning {
    unsigned code;
    enum crash_kind kind;
    const char *text;
} MEANINGS[] = {{0xC0000005, CRASH_BAD_ACCESS, TR_LATER("access violation")},
                {0xC000008C, CRASH_BAD_ACCESS, TR_LATER("array bounds exceeded")},
                {0xC00000FD, CRASH_STACK_OVERFLOW, TR_LATER("stack overflow")},
                {0xC0000094, CRASH_ARITHMETIC, TR_LATER("division by zero")},
                {0xC000008E, CRASH_ARITHMETIC, TR_LATER("division by zero")},
                {0xC0000095, CRASH_ARITHMETIC, TR_LATER("arithmetic overflow")},
                {0xC0000374, CRASH_ABORT, TR_LATER("a damaged heap")},
                {0xC0000409, CRASH_ABORT, TR_LATER("a damaged stack, or a failed check")},
                {0xE06D7363, CRASH_ABORT, TR_LATER("an uncaught C++ exception")},
                {0x40000015, CRASH_ABORT, TR_LATER("Aborted")},
                {0xC000001D, CRASH_TRAP, TR_LATER("Illegal instruction")},
                {0xC0000096, CRASH_TRAP, TR_LATER("Illegal instruction")},
                {0x80000003, CRASH_TRAP, TR_LATER("Trace/breakpoint trap")},
                {0, CRASH_OTHER, NULL}};

static const struct exception_meaning *meaning_of(int signal)
{
    const struct exception_meaning *meaning = MEANINGS;
    while (meaning->text && meaning->code != (unsigned)signal) {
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
        buffer_printf(out, tr("exception 0x%08X (%s)"), (unsigned)signal, tr(text));
    } else {
        buffer_printf(out, tr("exception 0x%08X"), (unsigned)signal);
    }
}
