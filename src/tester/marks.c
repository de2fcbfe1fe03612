#include "tester/marks.h"

#include <stdlib.h>

enum { MOST_RUNS = 3 };

/* A busy machine slows even the computing of a program a little. So a run that is late by less
 * than this factor is made again. */
static const double GRACE = 1.25;

static struct file_mark mark_file(struct judge *judge, struct cases cases)
{
    const struct judged_run *latest = &judge->latest;
    double limit = judge->runner.time_limit;
    struct file_mark mark = {0};
    for (int count = 0; count < MOST_RUNS; count++) {
        enum run_end end = judge_try(judge, cases, GRACE * limit);
        bool late = latest->run.seconds > limit;
        mark = (struct file_mark){late ? RUN_OUT_OF_TIME : end, latest->run.seconds,
                                  latest->comparison.first_wrong};
        if (!late || end == RUN_OUT_OF_TIME) {
            break;
        }
    }
    return mark;
}

struct marks mark_files(struct judge *judge, const struct test_set *tests)
{
    struct marks marks = {.files = calloc(tests->given_count, sizeof *marks.files),
                          .time_limit = judge->runner.time_limit,
                          .first_failed = tests->given_count};
    if (!marks.files) {
        judge->status = THINICE_ERROR_MEMORY;
        return marks;
    }
    for (size_t index = 0; index < tests->given_count; index++) {
        struct file_mark mark = marks.files[index] = mark_file(judge, tests->given[index].cases);
        if (mark.end == RUN_OK) {
            marks.passed++;
        } else if (index < marks.first_failed) {
            marks.first_failed = index;
        }
        judge->files_tried++;
        judge->cases_tried += tests->given[index].cases.count;
        judge->slowest = mark.seconds > judge->slowest ? mark.seconds : judge->slowest;
    }
    return marks;
}

static bool holds_case(struct cases cases, const struct test_case *sought)
{
    for (size_t index = 0; index < cases.count; index++) {
        if (same_input(&cases.items[index], sought)) {
            return true;
        }
    }
    return false;
}

bool reveals_given_file(const struct test_set *tests, struct cases shown)
{
    for (size_t file = 0; file < tests->given_count; file++) {
        const struct cases secret = tests->given[file].cases;
        if (tests->given[file].is_public) {
            continue;
        }
        size_t revealed = 0;
        for (size_t index = 0; index < secret.count; index++) {
            bool is_shown = holds_case(shown, &secret.items[index]);
            if (is_shown && !secret.items[index].is_tiny) {
                return true;
            }
            revealed += is_shown;
        }
        if (revealed == secret.count) {
            return true;
        }
    }
    return false;
}
