/* Judges someone's output, a line a case: the judge's answer, then perhaps a blank and a route.
 *
 * The output may be UTF-8 or, with a BOM, UTF-16, with any line ends. Blanks around a line, and
 * blank lines, are passed over. Give the checker each case in turn and then call checker_finish;
 * it stops at the first fault, and ignores later calls. */
#ifndef THINICE_PUZZLES_OUTPUT_CHECK_H
#define THINICE_PUZZLES_OUTPUT_CHECK_H

#include "puzzles/output/lines.h"
#include "thinice.h"

enum check_fault {
    CHECK_NO_FAULT,
    CHECK_WRONG_ANSWER,
    CHECK_MISSPELT,      /* the right answer, but not as the judge spells it: "Yes", "+4" */
    CHECK_NOT_AN_ANSWER, /* the line is something else, such as a prompt */
    CHECK_BAD_ROUTE,     /* the route is illegal, does not win, or does not fit its answer */
    CHECK_NOT_SHORTEST,  /* curling: the route wins in the throws claimed, but fewer will do */
    CHECK_MISSING_LINE,
    CHECK_EXTRA_LINE
};

struct check_report {
    uint64_t right;         /* cases that were answered rightly */
    uint64_t routes;        /* those among them that came with a route */
    uint64_t unknown;       /* cases that the solver could not decide, so neither right nor wrong */
    uint64_t first_unknown; /* its case number, or 0 */
    uint64_t loose_line;    /* the first answer that is indented or follows a blank line, or 0 */

    /* The rest describes the first fault. */
    enum check_fault fault;
    uint64_t case_number;   /* from 1; for an extra line, one more than there are cases */
    uint64_t line;          /* in the output, from 1; 0 for a missing line */
    struct buffer actual;   /* the line, cut short if long, with control characters escaped */
    struct buffer expected; /* the judge's line; empty if there is none or it is unknown */
    struct buffer route;    /* the line's route, for scene_replay; empty if it has none */
    struct buffer why;      /* whole sentences on one line */
};

struct checker;

/* The solver must outlive the checker, which sets its limit on throws to `max_throws`. Its other
 * limits and its callback are the caller's. NULL if out of memory. */
struct checker *checker_new(thinice_solver *solver, uint64_t max_throws, byte_source *source,
                            void *context);

/* The same for an output that is all in memory, and stays there. */
struct checker *checker_new_for_text(thinice_solver *solver, uint64_t max_throws, const char *bytes,
                                     size_t size);

/* Accepts NULL. */
void checker_free(struct checker *checker);

/* Judges the next line as the answer to `board`. Returns THINICE_OK, right or wrong, or an error.
 */
thinice_status checker_judge(struct checker *checker, const thinice_board *board);

/* Says that there are no more cases, so that any further line is a fault. */
thinice_status checker_finish(struct checker *checker);

/* Lasts as long as the checker, and is kept current. */
const struct check_report *checker_report(const struct checker *checker);

/* A fixed word for each fault: "none", "wrong-answer", "misspelt", "not-an-answer", "bad-route",
 * "not-shortest", "missing-line" or "extra-line". */
const char *check_fault_name(enum check_fault fault);

#endif
