/* Runs one build of a program on the host, within a judge's limits. */
#ifndef THINICE_RUN_RUNNER_H
#define THINICE_RUN_RUNNER_H

#include "run/build.h"
#include "thinice.h"

/* What one run of compiled code may use. Slower and larger runtimes are allowed more. */
struct run_limits {
    double seconds;
    int memory_mib;
    bool same_time_for_all; /* the user chose the time, so no language is allowed more */
};

/* It owns nothing. A copy with another `kind` runs that build under the same limits. */
struct runner {
    struct build *build;
    enum build_kind kind;
    const char *setting; /* NAME=VALUE for the program's environment, or NULL */

    const struct string_list *arguments; /* these three may be NULL */
    const struct launch_file *files;
    const char *message_file;
    size_t more_output; /* bytes that it may print, beyond what a few short answers need */

    double time_limit;
    uint64_t memory_bytes; /* instrumented builds get far more, whatever this says */
    bool full_speed;       /* it is optimised machine code, with at least a second to run in */
    bool slow_start;       /* each run costs much, so callers should make fewer */
};

struct runner runner_for(struct build *build, enum build_kind kind, struct run_limits limits);

/* Runs the build on the input for at most `seconds`, and replaces `run`, whose memory it reuses.
 * Returns THINICE_OK however the run ended, THINICE_UNKNOWN if the host called the test off, or an
 * error. */
thinice_status runner_run(const struct runner *runner, const struct buffer *input, double seconds,
                          struct run *run);

/* Whether it is C or C++, which can be built with and without optimisation and sanitizers. */
bool is_native_build(const struct build *build);

#endif
