/* The steps of `thinice test`, on the page's source. */
#include "bridge.h"

#include "messages/messages.h"
#include "puzzles/guess.h"
#include "puzzles/task.h"
#include "run/languages/languages.h"

const char *tester_identify(void)
{
    struct buffer text = {0};
    page_text("source", 0, &text);
    enum language language = language_of_text(&text);
    buffer_release(&text);
    bool is_c = traits_of(language)->is_native || language == LANGUAGE_COMMAND;
    return is_c ? "c" : traits_of(language)->id;
}

/* Sends a report after each step that may have added to it. The context holds the first error. */
static void report_step(void *context, const struct assessment *assessment,
                        enum assessment_step step)
{
    thinice_status *status = context;
    enum verdict verdict = assessment->findings.verdict;
    bool is_news = step == STEP_VERDICT ? verdict != VERDICT_CE
                   : step == STEP_CLUES ? verdict != VERDICT_AC
                                        : assessment->searched;
    *status = *status == THINICE_OK ? assessment->status : *status;
    if (step == STEP_EARLY_VERDICT) {
        send_early_verdict(assessment);
    } else if (*status == THINICE_OK && is_news) {
        *status = send_report(assessment);
    }
}

static thinice_status make_task(struct task **task, struct assessment *assessment,
                                thinice_puzzle puzzle)
{
    if (puzzle == THINICE_ANY_PUZZLE) {
        const struct puzzle_guess guess =
            guess_puzzle(&assessment->build, puzzle_limits(THINICE_CURLING));
        if (guess.status != THINICE_OK) {
            return guess.status;
        }
        puzzle = guess.puzzle;
        assessment->origin = guess.origin;
    }
    if (puzzle == THINICE_ANY_PUZZLE) {
        return THINICE_UNKNOWN;
    }
    const struct problem problem = judge_problem(puzzle);
    return puzzle_task_new(task, &problem, SEED, PLAN_WHOLE);
}

static thinice_status begin(struct assessment *assessment, bool in_chinese)
{
    set_user_language(in_chinese ? THINICE_CHINESE : THINICE_ENGLISH);
    *assessment = (struct assessment){
        .build = {.host = &STUDENT_HOST}, .wants_early_verdict = true, .wants_run = true};
    return load_source(&assessment->build.source, "source", "main.c", "main.cpp");
}

/* Assesses unless `status` forbids it, and releases. There is no task after a compile error. */
static thinice_status finish(struct assessment *assessment, const struct task *task,
                             double search_seconds, thinice_status status)
{
    struct test_set tests;
    if (task) {
        tests = (struct test_set){.task = task, .limits = task->limits};
        assessment->tests = &tests;
    }
    if (status == THINICE_OK) {
        assess(assessment, search_seconds, report_step, &status);
    }
    assessment_release(assessment);
    assessment->tests = NULL;
    return status;
}

thinice_status tester_test(thinice_puzzle puzzle, bool in_chinese, double search_seconds)
{
    struct assessment assessment;
    struct task *task = NULL;
    thinice_status status = begin(&assessment, in_chinese);
    if (status == THINICE_OK && build_source(&assessment.build)) {
        status = make_task(&task, &assessment, puzzle);
    }
    status = finish(&assessment, task, search_seconds, status);
    puzzle_task_free(task);
    return status;
}

thinice_status tester_test_other(double time_limit, double tolerance, bool in_chinese,
                                 double search_seconds)
{
    struct assessment assessment;
    struct page_problem problem = {0};
    thinice_status status = begin(&assessment, in_chinese);
    if (status == THINICE_OK && build_source(&assessment.build)) {
        status = page_problem_open(&problem, time_limit, tolerance);
    }
    status = finish(&assessment, problem.task, search_seconds, status);
    page_problem_release(&problem);
    return status;
}
