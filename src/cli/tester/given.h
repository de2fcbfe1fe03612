/* The files of --input, read and solved. All zeros is an empty set. */
#ifndef THINICE_CLI_TESTER_GIVEN_H
#define THINICE_CLI_TESTER_GIVEN_H

#include "cli/listing.h"
#include "tester/examine.h"

struct given_set {
    struct listing listing;
    struct given_file *files; /* those that hold a case */
    struct given_cases *cases;
    size_t count;
};

/* A problem with THINICE_ANY_PUZZLE becomes the judge's own for the puzzle that the files hold.
 * Says so if answers that are stored beside them disagree with ours. Returns an exit code, and has
 * reported the cause of any but EXIT_DONE. */
int given_load(struct given_set *set, const char *path, struct problem *problem);

void given_release(struct given_set *set);

#endif
