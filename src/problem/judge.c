#include "problem/judge.h"

#include "messages/messages.h"

/* Extra files are run only while all runs so far have taken less than this. */
static const double EXTRA_SECONDS = 1;

/* A pass is narrow if it takes this share of the time limit. */
static const double NARROW_SHARE = 1.0 / 3;

enum verdict verdict_of(enum run_end end)
{
    static const enum verdict VERDICTS[] = {[RUN_OK] = VERDICT_AC,
                                            [RUN_WRONG_ANSWER] = VERDICT_WA,
                                            [RUN_MALFORMED] = VERDICT_WA,
                                            [RUN_FLOODED] = VERDICT_WA,
                                            [RUN_CRASHED] = VERDICT_RE,
                                            [RUN_OUT_OF_TIME] = VERDICT_TLE,
                                            [RUN_OUT_OF_MEMORY] = VERDICT_MLE};
    return VERDICTS[end];
}

void judged_run_release(struct judged_run *judged)
{
    cases_release(&judged->cases);
    buffer_release(&judged->input);
    run_release(&judged->run);
    *judged = (struct judged_run){0};
}

void judge_release(struct judge *judge)
{
    judged_run_release(&judge->latest);
    judged_run_release(&judge->failure);
    warnings_release(&judge->warnings);
}

/* ---- Warnings -------------------------------------------------------------------------------- */

bool warnings_have(const struct warnings *warnings, const struct advice *advice)
{
    for (size_t index = 0; index < warnings->count; index++) {
        if (warnings->items[index].advice == advice) {
            return true;
        }
    }
    return false;
}

struct weak_point *warnings_add(struct warnings *warnings, const struct advice *advice,
                                const struct buffer *input)
{
    struct weak_point *warning = &warnings->items[warnings->count++];
    warning->advice = advice;
    if (input) {
        buffer_add_buffer(&warning->input, input);
    }
    return warning;
}

void warnings_release(struct warnings *warnings)
{
    for (size_t index = 0; index < warnings->count; index++) {
        buffer_release(&warnings->items[index].detail);
        buffer_release(&warnings->items[index].input);
    }
    *warnings = (struct warnings){0};
}

/* ---- One run --------------------------------------------------------------------------------- */

/* A run that the deadline cuts short proves nothing, so it calls the test off. */
static thinice_status run_latest(struct judge *judge, double seconds)
{
    const struct host *host = judge->runner.build->host;
    struct judged_run *latest = &judge->latest;
    double left = judge->deadline > 0 ? judge->deadline - host->clock(host->context) : seconds;
    bool is_users_own = judge->runner.kind <= BUILD_PLAIN;
    judge->runs++;
    if (left <= 0 || (is_users_own && !host->progress(host->context, STAGE_TESTING, judge->runs))) {
        return THINICE_UNKNOWN;
    }
    struct runner runner = judge->runner;
    for (size_t index = 0; index < latest->cases.count; index++) {
        runner.more_output += 2 * latest->cases.items[index].expected.size;
    }
    thinice_status status =
        runner_run(&runner, &latest->input, left < seconds ? left : seconds, &latest->run);
    bool cut_short = latest->run.end == RUN_OUT_OF_TIME && left < seconds;
    return status == THINICE_OK && cut_short ? THINICE_UNKNOWN : status;
}

/* An exit code that is otherwise forgiven means a crash if the answers stop short. */
static enum run_end end_of(const struct judged_run *judged)
{
    if (judged->run.end != RUN_OK) {
        return judged->run.end;
    }
    bool stops_short = judged->comparison.answers < judged->cases.count;
    return judged->run.exit_code != 0 && stops_short ? RUN_CRASHED : judged->comparison.end;
}

static void note_run(struct judge *judge)
{
    const struct run *run = &judge->latest.run;
    judge->spent += run->seconds;
    judge->paused |= run->paused;
    if (judge->runs == 1 && run->end == RUN_OK && judge->runner.build->exits_freely) {
        judge->first_exit_code = run->exit_code;
    }
    if (judge->latest.end == RUN_OK && (judge->start_up == 0 || run->seconds < judge->start_up)) {
        judge->start_up = run->seconds;
    }
}

enum run_end judge_try_text(struct judge *judge, struct cases cases, const struct buffer *input,
                            double seconds)
{
    const struct task *task = judge->task;
    struct judged_run *latest = &judge->latest;
    latest->end = RUN_OK;
    if (judge->status != THINICE_OK) {
        return RUN_OK;
    }
    cases_clear(&latest->cases);
    cases_add_all(&latest->cases, cases);
    buffer_clear(&latest->input);
    if (input) {
        buffer_add_buffer(&latest->input, input);
    } else {
        write_input(task, cases, &latest->input);
    }
    judge->status = latest->cases.failed ? THINICE_ERROR_MEMORY : run_latest(judge, seconds);
    if (judge->status == THINICE_OK) {
        task = latest->run.end == RUN_OK ? task : lenient_task(task);
        judge->status = task->compare(task, cases, &latest->run.output, &latest->comparison, NULL);
    }
    if (judge->status == THINICE_OK) {
        latest->end = end_of(latest);
        note_run(judge);
    }
    return latest->end;
}

enum run_end judge_try(struct judge *judge, struct cases cases, double seconds)
{
    enum run_end end = judge_try_text(judge, cases, NULL, seconds);
    if (end != RUN_WRONG_ANSWER || !cases.items[0].lacked_newline) {
        return end;
    }
    /* A program that counts characters is right only on the input as it was saved. */
    struct buffer saved = {0};
    buffer_add(&saved, cases.items[0].input.bytes, cases.items[0].input.size - 1);
    end = judge_try_text(judge, cases, &saved, seconds);
    buffer_release(&saved);
    return end == RUN_OK ? end : judge_try_text(judge, cases, NULL, seconds);
}

void judge_keep(struct judge *judge)
{
    struct judged_run old = judge->failure;
    judge->failure = judge->latest;
    judge->latest = old;
}

double judge_short_limit(const struct judge *judge)
{
    const struct runner *runner = &judge->runner;
    double limit = runner->time_limit * (runner->slow_start ? 0.3 : 0.1) + 2 * judge->start_up;
    return limit < runner->time_limit ? limit : runner->time_limit;
}

/* ---- Files ----------------------------------------------------------------------------------- */

/* Counts the latest run toward the verdict, and returns whether it passed. */
static bool count_latest(struct judge *judge, bool timed)
{
    const struct judged_run *latest = &judge->latest;
    judge->files_tried++;
    judge->cases_tried += latest->cases.count;
    if (timed && latest->run.seconds > judge->slowest) {
        judge->slowest = latest->run.seconds;
    }
    if (latest->end == RUN_OK) {
        return true;
    }
    judge_keep(judge);
    return false;
}

/* A program that needs about the whole limit would pass or fail by the speed of the machine. So
 * after a narrow pass the task may settle the matter with a longer file. */
static bool passes_clearly(struct judge *judge, struct cases passed)
{
    const struct task *task = judge->task;
    return judge->latest.run.seconds < NARROW_SHARE * judge->runner.time_limit ||
           !task->fails_longer_file || !task->fails_longer_file(task, judge, passed) ||
           count_latest(judge, true);
}

static void warn_of_slowness(struct judge *judge, const struct test_file *file, double seconds)
{
    struct buffer *detail =
        &warnings_add(&judge->warnings, file->if_slow, &judge->latest.input)->detail;
    if (judge->latest.end == RUN_OUT_OF_TIME) {
        buffer_printf(detail, tr("It had not finished %zu such boards after %g s."),
                      file->cases.count, seconds);
    } else {
        buffer_printf(detail, tr("It ran out of memory on %zu such boards."), file->cases.count);
    }
}

bool judge_file(struct judge *judge, const struct test_file *file)
{
    bool is_medium = file->weight == FILE_MEDIUM;
    bool limits_count = is_medium ? judge->runner.full_speed : file->weight != FILE_HEAVY;
    bool costly = judge->runner.slow_start || judge->spent > EXTRA_SECONDS;
    bool is_skipped = file->skipped_under >> judge->runner.build->runtime & 1;
    if (file->cases.count == 0 || is_skipped || (file->weight == FILE_EXTRA && costly) ||
        (!limits_count && warnings_have(&judge->warnings, file->if_slow))) {
        return true;
    }
    double seconds = judge->runner.time_limit;
    if (file->patience * seconds > judge_short_limit(judge)) {
        seconds *= file->patience;
    }
    if (judge_try(judge, file->cases, seconds) >= RUN_OUT_OF_TIME && !limits_count) {
        warn_of_slowness(judge, file, seconds);
        return true;
    }
    return count_latest(judge, limits_count) &&
           (!is_medium || !limits_count || passes_clearly(judge, file->cases));
}

bool judge_task(struct judge *judge)
{
    for (size_t index = 0; judge->status == THINICE_OK; index++) {
        const struct test_file *file;
        thinice_status status = judge->task->file(judge->task, index, &file);
        if (status != THINICE_OK) {
            judge->status = status == THINICE_END ? THINICE_OK : status;
            break;
        }
        if (!judge_file(judge, file)) {
            judge->failed_file = file->name;
            return false;
        }
    }
    return true;
}
