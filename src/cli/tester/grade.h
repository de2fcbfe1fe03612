/* One program, from its build to its verdict. */
#ifndef THINICE_CLI_TESTER_GRADE_H
#define THINICE_CLI_TESTER_GRADE_H

#include "cli/tester/crash_clues.h"
#include "judge/test/examine.h"

/* What all the programs of one command share. */
struct exam {
    const struct plan *plan;
    const struct given_file *given;
    size_t given_count;
    double time_limit; /* 0 for the judge's, with an allowance for slower languages */

    bool shows_progress;
};

/* All zeros is an empty one. */
struct grade {
    struct program program;
    bool runnable;
    struct findings findings;
    struct clues clues;
    double time_limit;
    uint64_t memory_bytes;
    bool complete; /* else we were interrupted, or failed with the program's `exit_code` */
};

void grade_release(struct grade *grade);

/* Fills the rest of a grade whose `program` and `runnable` are set. */
void grade_program(struct grade *grade, const struct exam *exam);

#endif
