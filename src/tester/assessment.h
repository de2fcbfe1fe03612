/* A program's way from its build to its faulty line. Each stage takes longer than the last, reads
 * the results before it and fills only its own, so what is known can be shown after each. */
#ifndef THINICE_TESTER_ASSESSMENT_H
#define THINICE_TESTER_ASSESSMENT_H

#include "repair/locate.h"
#include "tester/clues.h"
#include "tester/trace/trace.h"

/* How the task came to be known. */
enum task_origin { TASK_GIVEN, TASK_FROM_ANSWERS, TASK_FROM_TEXT };

/* The caller sets the first five members, and leaves the rest as zeros. */
struct assessment {
    struct build build;
    const struct test_set *tests; /* may be NULL after a compile error */
    enum task_origin origin;
    bool wants_early_verdict;
    bool wants_run; /* the trace is to hold the whole run */

    enum verdict early_verdict; /* the one that was told before shrinking; else VERDICT_AC */
    struct findings findings;
    struct clues clues;
    struct trace trace;
    struct location location; /* its suspects include those of the clues */
    struct suspects suspects; /* of all the stages so far */

    bool has_verdict, searched;
    thinice_status status; /* THINICE_UNKNOWN once called off, or an error */
};

enum assessment_step {
    STEP_EARLY_VERDICT, /* only `early_verdict` is known; most programs skip this step */
    STEP_VERDICT,
    STEP_CLUES, /* and the trace */
    STEP_DONE   /* is told last, with or without a verdict */
};

typedef void step_listener(void *context, const struct assessment *assessment,
                           enum assessment_step step);

/* Goes through the stages, with at most so many seconds for the search; 0 leaves that out. */
void assess(struct assessment *assessment, double search_seconds, step_listener *hear,
            void *context);

void assessment_release(struct assessment *assessment);

static inline const struct suspects *assessment_suspects(const struct assessment *assessment)
{
    return &assessment->suspects;
}

/* The best suspect line, or 0. */
static inline int assessment_line(const struct assessment *assessment)
{
    const struct suspects *suspects = assessment_suspects(assessment);
    return suspects->count > 0 ? suspects->items[0].line : 0;
}

/* It has no cases unless a run on files that are not secret has failed. */
static inline const struct judged_run *assessment_failure(const struct assessment *assessment)
{
    return &assessment->findings.judge.failure;
}

#endif
