/* The tests that a class is marked on: a teacher's own, or those that export would write. */
#ifndef THINICE_CLI_GRADING_MARKED_TESTS_H
#define THINICE_CLI_GRADING_MARKED_TESTS_H

#include "cli/tester/given.h"
#include "cli/tester/own_problem.h"
#include "grade/cohort.h"
#include "puzzles/export/suite/suite.h"

/* All zeros is an empty set. */
struct marked_tests {
    const struct test_file *files;
    size_t count;
    char digest[sizeof "ffffffffffffffff"]; /* of their inputs and answers */

    struct given_set given; /* holds the files of --input, */
    struct suite suite;     /* or else these two do */
    struct test_file *suite_files;
};

/* Reads `input`, or makes the request's tests if that is NULL, and describes them in the cohort.
 * Returns an exit code, and has reported the cause of any but EXIT_DONE. */
int marked_tests_load(struct marked_tests *tests, const char *input, struct suite_request *request,
                      struct cohort *cohort);

/* The same for a problem of the teacher's own, which holds the files. `name` stands for it. */
int marked_tests_of_own(struct marked_tests *tests, struct own_problem *own, const char *name,
                        struct suite_request *request, struct cohort *cohort);

/* Adds the tests as tests/NUMBER/NAME.in and .out, which --input reads in the same order. */
void marked_tests_package(struct package *package, const struct marked_tests *tests,
                          const struct cohort *cohort, thinice_puzzle puzzle);

void marked_tests_release(struct marked_tests *tests);

#endif
