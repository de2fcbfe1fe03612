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

/* No set of tests catches every fault. Only the light files are tried, and slowness on them proves
 * nothing, so that the result does not depend on the machine. */
static bool fails_light_file(const struct judge *marker, thinice_status *status)
{
    const struct task *task = marker->task;
    struct judge judge = {.task = task, .runner = marker->runner};
    const struct test_file *file;
    enum run_end end = RUN_OK;
    for (size_t index = 0; end == RUN_OK && task->file(task, index, &file) == THINICE_OK; index++) {
        if (file->weight == FILE_LIGHT && file->cases.count > 0 &&
            !(file->skipped_under >> judge.runner.build->runtime & 1)) {
            end = judge_try(&judge, file->cases, judge.runner.time_limit);
        }
    }
    *status = judge.status;
    judge_release(&judge);
    return verdict_of(end) == VERDICT_WA || verdict_of(end) == VERDICT_RE;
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
    marks.is_refuted = marks.passed == tests->given_count && tests->task->name &&
                       judge->status == THINICE_OK && fails_light_file(judge, &judge->status);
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
