/* The tests that go into an export. */
#ifndef THINICE_JUDGE_EXPORT_SUITE_H
#define THINICE_JUDGE_EXPORT_SUITE_H

#include "judge/export/export.h"
#include "judge/mistakes/model.h"

enum { SUITE_MOST_TESTS = 28 };

struct suite_test {
    const char *name;          /* static */
    struct buffer description; /* a sentence or two on one line, with no quotation marks */
    struct buffer input, answers;
    size_t case_count;
};

/* The first test is the sample, and any harsh ones come last. All zeros is an empty suite. */
struct suite {
    struct suite_test tests[SUITE_MOST_TESTS];
    int count;
};

/* The caller releases the suite whatever the status. */
thinice_status suite_make(const struct export_request *request, struct suite *suite);
void suite_release(struct suite *suite);

/* The program that a package files under the mistake's verdict. */
static inline struct model exported_model(thinice_puzzle puzzle, enum mistake mistake)
{
    return model_variant(puzzle, mistake, 0);
}

#endif
