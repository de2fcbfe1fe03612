/* The files of --input, read and solved. All zeros is an empty set. */
#ifndef THINICE_CLI_TESTER_GIVEN_H
#define THINICE_CLI_TESTER_GIVEN_H

#include "board/problem.h"
#include "cli/listing.h"
#include "problem/task.h"

struct given_set {
    bool answers_must_agree; /* the caller sets this, to refuse stored answers that are not ours */
    struct listing listing;
    struct test_file *files; /* those that hold a case */

    size_t count;
};

/* A problem with THINICE_ANY_PUZZLE becomes the judge's own for the puzzle that the files hold.
 * Says so if answers that are stored beside them disagree with ours. Returns an exit code, and has
 * reported the cause of any but EXIT_DONE. */
int given_load(struct given_set *set, const char *path, struct problem *problem);

void given_release(struct given_set *set);

#endif
