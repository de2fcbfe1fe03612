/* All that is learnt about one program. assess.h has the steps that fill it. */
#ifndef THINICE_TESTER_ASSESSMENT_H
#define THINICE_TESTER_ASSESSMENT_H

#include "repair/locate.h"
#include "run/build.h"
#include "tester/examine.h"

/* What all the programs for one problem share. */
struct exam {
    const struct task *task;
    const struct plan *plan; /* a whole one, if lines are searched for or every file is marked */
    const struct given_file *given;
    size_t given_count;
    double time_limit; /* 0 for the judge's, with an allowance for slower languages */

    /* Marks each given file, and keeps them secret: the findings then rest on the plan alone. */
    bool every_file;
};

struct file_mark {
    enum run_end fault;
    double seconds;
    size_t first_wrong; /* as in a trial */
};

/* How the puzzle came to be known. */
enum puzzle_source { PUZZLE_GIVEN, PUZZLE_FROM_ANSWERS, PUZZLE_FROM_TEXT };

/* All zeros is an empty one. */
struct assessment {
    struct build build;
    const struct exam *exam; /* may be NULL after a compile error */
    enum puzzle_source puzzle_source;
    thinice_status status; /* THINICE_UNKNOWN once called off, or an error */

    /* Unless NULL, hears of a failure at once where making its input small will take long. */
    void (*on_early_verdict)(void *context);
    void *context;
    enum verdict early_verdict; /* what it heard of; else VERDICT_AC */

    struct findings findings;
    double time_limit;
    uint64_t memory_bytes;

    struct file_mark *marks; /* for each given file, under `every_file`; else NULL */
    size_t files_passed;
    bool withheld; /* the failing input is one of theirs, and must not be shown */

    struct location location; /* the suspect lines, and the fix */
    bool searched;            /* for edits */
    uint64_t named_by_search; /* a bit for each mistake that only that search showed */

    size_t runs;
    int first_exit_code;
    bool has_paused; /* a run ended in the prompt of system("pause") */
};

void assessment_release(struct assessment *assessment);

/* That of the first marked file to fail, if files were marked; else that of the findings. */
enum verdict assessment_verdict(const struct assessment *assessment);

/* The best suspect line, or 0. */
static inline int assessment_line(const struct assessment *assessment)
{
    const struct suspects *suspects = &assessment->location.suspects;
    return suspects->count > 0 ? suspects->items[0].line : 0;
}

#endif
