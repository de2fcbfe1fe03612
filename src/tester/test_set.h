/* What programs are tested on. All the programs for one task share it. */
#ifndef THINICE_TESTER_TEST_SET_H
#define THINICE_TESTER_TEST_SET_H

#include "problem/judge.h"

struct test_set {
    const struct task *task;
    struct run_limits limits; /* the task's own, unless the user chose others */

    /* If there are any, the verdict rests on these files in place of the task's own. */
    const struct test_file *given;
    size_t given_count;

    /* Marks each given file, and keeps them secret: what is shown then comes from the task's. */
    bool every_file;
};

static inline struct judge judge_for(const struct test_set *tests, struct build *build,
                                     enum build_kind kind)
{
    return (struct judge){.task = tests->task, .runner = runner_for(build, kind, tests->limits)};
}

/* At most so many of the task's samples, and no more than one file holds. */
static inline struct cases first_samples(const struct task *task, size_t most)
{
    most = most < task->cases_in_a_file ? most : task->cases_in_a_file;
    return cases_slice(task->samples, 0, most < task->samples.count ? most : task->samples.count);
}

#endif
