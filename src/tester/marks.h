/* Partial credit: a mark for each given file. */
#ifndef THINICE_TESTER_MARKS_H
#define THINICE_TESTER_MARKS_H

#include "tester/test_set.h"

struct file_mark {
    enum run_end end;
    double seconds;
    size_t first_wrong; /* as in a comparison */
};

/* All zeros says that no file was marked. */
struct marks {
    struct file_mark *files; /* the owner frees them */
    double time_limit;
    size_t passed;
    size_t first_failed; /* or the number of files */
    bool is_refuted;     /* all passed, but one of a built-in task's own files shows a fault */
};

/* Runs each given file, and counts it in the judge's totals. Nothing that the program printed is
 * kept, as that could give the file away. */
struct marks mark_files(struct judge *judge, const struct test_set *tests);

/* Whether showing these cases would give away a whole given file, or a case of one that is too
 * large to be a coincidence. */
bool reveals_given_file(const struct test_set *tests, struct cases shown);

#endif
