/* The third stage: what the program did on the failing input, told in a few steps.
 * docs/what-it-did.md describes the method. */
#ifndef THINICE_TESTER_TRACE_TRACE_H
#define THINICE_TESTER_TRACE_TRACE_H

#include "problem/judge.h"
#include "source/suspects.h"

enum { MOST_STEPS = 12, LONGEST_PATH = 64 };

struct told_step {
    int event; /* its place in the run */
    int line;
    struct buffer text; /* whole sentences, which quote the source and must be escaped */
};

/* A cell of a task's grid, from 0. It may lie off the grid. */
struct grid_cell {
    int row, column;
};

/* All zeros is an empty one, as for a program that could not be followed. */
struct trace {
    struct told_step steps[MOST_STEPS]; /* in the order in which they ran */
    size_t step_count;
    int wrong;           /* the event at which it went wrong, or 0 */
    bool explains_crash; /* the crash is a symptom of what the first suspect did */
    struct suspects suspects;

    /* The route that the answer rests on; or, if it missed one, as much of that as it walked. */
    struct grid_cell path[LONGEST_PATH];
    size_t path_length;
    struct buffer missed_route; /* the task's own text for that route, if it missed one */

    struct buffer run; /* the whole run as JSON, if that was asked for; see run_json.h */
};

/* Fills an empty trace from the judge's failure. Returns THINICE_OK, also when the source cannot be
 * followed; THINICE_UNKNOWN if the host called the test off; or an error. */
thinice_status trace_failure(const struct judge *judge, bool wants_run, struct trace *trace);

void trace_release(struct trace *trace);

#endif
