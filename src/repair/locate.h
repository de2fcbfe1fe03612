/* Finds a failing program's faulty line. It watches the failure in the mutant schemata, and
 * searches for a mutant that passes the whole test. docs/finding-the-line.md describes the method.
 */
#ifndef THINICE_REPAIR_LOCATE_H
#define THINICE_REPAIR_LOCATE_H

#include "problem/judge.h"
#include "source/suspects.h"

struct locate_request {
    const struct task *task;
    struct runner runner; /* of the build that gave the verdict; a fix must keep to its limits */
    const struct judged_run *failure; /* after shrinking */
    const struct test_file *given;    /* a fix must pass these as well as the task's own files */
    size_t given_count;
    const struct suspects *traced; /* the trace's lines; a fix is likelier on the first of them */
    double seconds;                /* by the host's clock */
};

/* What the search saw on its way. It is for the caller to name a mistake from this. */
struct sightings {
    bool left_grid;         /* the failing run used a cell that is not on the grid */
    bool printed_extra;     /* it printed more than its answers */
    bool recursed_unmarked; /* its search recursed without end, and nothing in that marks a cell */

    /* These say what the fix does, if there is one. */
    bool fix_tests_bounds, fix_moves_statement, fix_marks_cell, fix_skips_line_end;
};

/* All zeros is an empty one. */
struct location {
    struct suspects suspects; /* lines that are here before the search make a fix there likelier */
    bool fixed;               /* a change passes the whole test */
    bool answers_fixed;       /* a change makes every answer right, though it may be too slow */
    struct buffer mended;     /* if so, the user's own text with only the mended lines changed */
    bool more_remain;         /* the best change that was found mends only some of the failures */
    struct sightings seen;
    bool out_of_time; /* no fix was found, and the time did not last for the whole schedule */
};

void location_release(struct location *location);

/* Adds to `location`. Returns THINICE_OK, also when time runs out or the source cannot be followed;
 * THINICE_UNKNOWN if the host called it off; or an error. What was found until then is kept. */
thinice_status locate(const struct locate_request *request, struct location *location);

#endif
