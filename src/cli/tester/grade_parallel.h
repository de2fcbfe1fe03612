/* Grades the programs of one command side by side. */
#ifndef THINICE_CLI_TESTER_GRADE_PARALLEL_H
#define THINICE_CLI_TESTER_GRADE_PARALLEL_H

#include "cli/tester/grade.h"

struct grading {
    thinice_puzzle puzzle;
    uint64_t seed;
    char *const *operands; /* sources, or the words of one command */
    bool is_command;
    size_t count;
    struct exam exam; /* the caller sets its given files and time limit */

    /* These start as NULL. */
    struct plan *plan;
    struct grade *grades;
};

/* Fills a grade for each program, and leaves no process or file behind. After Ctrl-C some grades
 * are incomplete. Returns an exit code, and has reported the cause of any but EXIT_DONE. */
int grading_grade(struct grading *grading);

void grading_release(struct grading *grading);

#endif
