/* Builds a program with a recorder in it, and records its runs. */
#ifndef THINICE_TESTER_TRACE_TRACER_H
#define THINICE_TESTER_TRACE_TRACER_H

#include "run/runner.h"
#include "tester/trace/recording.h"

/* A run of this many events takes Python about a second to record. */
enum { MOST_RECORDS = 500000 };

/* It must not move once it is open. */
struct run_tracer {
    struct runner runner;
    struct tree tree;
    bool *left_alone;
    bool keeps_headers;
    struct run run; /* the latest */
};

/* Parses the source of the runner's build. Close it whatever this returns. Here and below,
 * THINICE_UNKNOWN means that the program cannot be followed. */
thinice_status tracer_open(struct run_tracer *tracer, struct runner runner);
void tracer_close(struct run_tracer *tracer);

/* The last three arguments are as in struct instrumentation. */
thinice_status tracer_build(struct run_tracer *tracer, const bool *only, int most_records,
                            bool stops);

/* Fills an empty recording, which is to be released whatever this returns. */
thinice_status tracer_record(struct run_tracer *tracer, const struct buffer *input, bool links,
                             struct recording *recording);

/* Whether the latest run, which this is the recording of, did what the real program did. */
bool tracer_agrees(const struct run_tracer *tracer, const struct recording *recording,
                   const struct run *real);

#endif
