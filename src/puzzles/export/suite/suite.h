/* The tests that export writes and grade uses. */
#ifndef THINICE_PUZZLES_EXPORT_SUITE_SUITE_H
#define THINICE_PUZZLES_EXPORT_SUITE_SUITE_H

#include "puzzles/export/suite/suite_test.h"

/* The same request gives the same bytes on every platform. */
struct suite_request {
    struct problem problem;
    uint64_t seed;
    bool has_seed; /* the user chose it */
    bool harsh;    /* adds slow tests, for weaknesses that judges accept */
    bool untidy;   /* adds tests with CRLF, stray blanks and blank lines */
};

/* The first test is the sample, and any slow or untidy ones come last. All zeros is an empty one.
 */
struct suite {
    struct suite_test *tests;
    int count;
    size_t case_count;
    bool strains_textbook; /* some test may be too slow for the textbook method */
};

/* Fills an empty suite, which the caller releases whatever the status. Its tests have passed an
 * audit and reach every limit; tests that did not would be THINICE_ERROR_INTERNAL. */
thinice_status suite_make(const struct suite_request *request, struct suite *suite);
void suite_release(struct suite *suite);

#endif
