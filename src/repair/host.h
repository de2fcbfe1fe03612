/* All that the search for the faulty line asks of a platform. It needs no fork, signal or
 * sanitizer: the programs that it builds count their own steps and check their own indices. */
#ifndef THINICE_REPAIR_HOST_H
#define THINICE_REPAIR_HOST_H

#include "tester/test_run.h"

enum host_build {
    /* A generated program that holds many edits, each behind a switch. Build it in the dialect and
     * with the headers that the user's source needed, but as fast as can be: with no optimisation,
     * no warnings, and no limit on the number of errors. It may print many megabytes. */
    HOST_SWITCHED,
    /* The source with a few lines changed. Build and run it just as the source itself was. */
    HOST_ORDINARY,
    HOST_BUILD_COUNT
};

enum locate_stage { LOCATE_BUILDING, LOCATE_TRYING, LOCATE_CONFIRMING };

struct locate_host {
    void *context;

    /* Replaces the last program of this kind, and leaves that of the other kind as it is. If the
     * source does not compile in `seconds`, stores what the compiler said and returns false. */
    bool (*build)(void *context, enum host_build kind, const struct buffer *source, double seconds,
                  struct buffer *messages);

    /* Runs the last program of this kind afresh, as a `runner` does. What it printed before a crash
     * or a limit is kept. False calls the search off. */
    bool (*run)(void *context, enum host_build kind, const struct buffer *input, double seconds,
                struct run *run);

    /* Seconds since any fixed moment. */
    double (*clock)(void *context);

    /* Called often, with the number of edits tried so far. False calls the search off. */
    bool (*progress)(void *context, enum locate_stage stage, size_t edits_tried);
};

#endif
