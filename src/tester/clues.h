/* The second stage: the evidence for a line that needs no search. It never changes the verdict. */
#ifndef THINICE_TESTER_CLUES_H
#define THINICE_TESTER_CLUES_H

#include "source/suspects.h"
#include "tester/verdict.h"

/* All zeros is an empty one. */
struct clues {
    struct suspects suspects;
    bool before_start; /* the first suspect used index -1 */

    /* It reads or writes a file in place of the standard streams, so whatever it seemed to do with
     * our input means nothing. */
    bool ignores_input;
    int reading_line; /* where it then opens the file that it reads, or 0 */
};

/* Fills empty clues: the compiler's first error, the use of a file, a traceback, an unset value or
 * an access outside an array. Returns THINICE_OK, THINICE_UNKNOWN if the host called the test off,
 * or an error. */
thinice_status find_clues(struct build *build, const struct test_set *tests,
                          const struct findings *findings, struct clues *clues);

/* Adds each line at which the compiler says that a function can end without its `return`. */
void find_missing_returns(const struct source *source, struct suspects *suspects);

#endif
