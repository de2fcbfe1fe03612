/* The whole examination of one program: the files in turn, then either the explanation of a failure
 * or the search for weaknesses. */
#ifndef THINICE_TESTER_EXAMINE_H
#define THINICE_TESTER_EXAMINE_H

#include "puzzles/experiments/explain_failure.h"

/* A file of someone's own, to be used in place of the plan's. */
struct given_file {
    const char *name;
    struct batch batch;
    /* Its bytes, if they differ from the judge's layout in blanks alone; else empty. The verdict
     * rests on the judge's layout, and these can only give a warning. */
    struct buffer loose_text;
};

struct weakness {
    bool found;
    struct buffer detail; /* whole sentences */
    struct buffer input;  /* may be empty */
};

/* All zeros is an empty one. */
struct findings {
    enum verdict verdict;
    size_t cases_tried, files_tried;
    double seconds;          /* the longest run that counted toward the verdict */
    struct trial failure;    /* empty on AC and CE */
    const char *failed_file; /* the given file that first failed, or NULL */
    struct explanation explanation;
    struct weakness weaknesses[WARNING_COUNT];
};

void findings_release(struct findings *findings);

/* Fills empty `findings`, from the given files if there are any. The plan serves diagnosis either
 * way. Returns THINICE_OK, THINICE_UNKNOWN if the runner called it off, or an error. */
thinice_status examine(const struct tested_program *tested, const struct plan *plan,
                       const struct given_file *given, size_t given_count,
                       struct findings *findings);

#endif
