/* Solves the cases of one input on several threads.
 *
 * The workers are all alike. Each in turn reads a batch, so that the boards are in its own cache,
 * solves it, and posts the answers. The first is the calling thread; another starts only when
 * there proves to be enough work. */
#ifndef THINICE_CLI_SOLVING_WORKERS_H
#define THINICE_CLI_SOLVING_WORKERS_H

#include "cli/input.h"
#include "cli/solving/answers.h"

struct solve_totals {
    uint64_t cases, solved, unknown, work;
    int most_threads; /* that were solving at one time */
};

/* Adds to `totals`, whose count of cases also numbers them. Returns EXIT_DONE unless the system
 * failed, which it has reported; the input's own faults are left for input_close. */
int workers_solve(struct input *input, const struct limits *limits, enum answer_style style,
                  struct solve_totals *totals);

#endif
