/* One test file. */
#ifndef THINICE_PUZZLES_EXPORT_SUITE_SUITE_TEST_H
#define THINICE_PUZZLES_EXPORT_SUITE_SUITE_TEST_H

#include "board/problem.h"
#include "core/buffer.h"
#include "puzzles/mistakes/model.h"

#include <stdio.h>

enum { TEST_NAME_BYTES = 32 };

struct suite_test {
    char name[TEST_NAME_BYTES];
    struct buffer description; /* a sentence or two on one line, with no quotation marks */
    struct buffer input, output;

    thinice_board *boards; /* a problem's boards hold no memory of their own */
    int *answers;
    size_t case_count;
};

/* The name of a mistake's test and program. It is the mistake's id, but with a variant's own limit
 * on throws where the id has the judge's. */
static inline void name_for_mistake(char name[TEST_NAME_BYTES], enum mistake mistake,
                                    const struct problem *problem)
{
    if (mistake == MISTAKE_LIMIT_9 || mistake == MISTAKE_LIMIT_11) {
        snprintf(name, TEST_NAME_BYTES, "limit-%d",
                 problem->max_throws + (mistake == MISTAKE_LIMIT_9 ? -1 : 1));
    } else {
        snprintf(name, TEST_NAME_BYTES, "%s", mistake_entry(mistake)->id);
    }
}

/* The program that a package files under the mistake's verdict. */
static inline struct model exported_model(const struct problem *problem, enum mistake mistake)
{
    return model_form(problem, mistake, 0);
}

#endif
