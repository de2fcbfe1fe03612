/* The steps of `thinice test`, on the page's source. */
#include "bridge.h"

#include "messages/messages.h"
#include "puzzles/guess.h"
#include "puzzles/task.h"
#include "run/languages/languages.h"

enum { SEED = 1 }; /* the command line's default, so that both try the same cases */

void IMPORTED(page_source)(struct buffer *text);

const char *tester_identify(void)
{
    struct buffer text = {0};
    page_source(&text);
    enum language language = language_of_text(&text);
    buffer_release(&text);
    bool is_c = traits_of(language)->is_native || language == LANGUAGE_COMMAND;
    return is_c ? "c" : traits_of(language)->id;
}

static thinice_status load_source(struct source *source)
{
    struct buffer text = {0};
    page_source(&text);
    bool is_c = language_of_text(&text) == LANGUAGE_C;
    source->language = is_c ? LANGUAGE_C : LANGUAGE_CPP;
    source->name = is_c ? "main.c" : "main.cpp";
    source_load(source, buffer_text(&text), text.size);
    bool failed = text.failed || source->text.failed;
    buffer_release(&text);
    return failed ? THINICE_ERROR_MEMORY : THINICE_OK;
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

thinice_status tester_test(thinice_puzzle puzzle, bool in_chinese, double search_seconds)
{
    set_user_language(in_chinese ? THINICE_CHINESE : THINICE_ENGLISH);
    struct assessment assessment = {.build = {.host = &PAGE_HOST}, .wants_early_verdict = true};
    struct task *task = NULL;
    struct test_set tests;
    thinice_status status = load_source(&assessment.build.source);
    if (status == THINICE_OK && build_source(&assessment.build)) {
        status = make_task(&task, &assessment, puzzle);
    }
    if (task) {
        tests = (struct test_set){.task = task, .limits = task->limits};
        assessment.tests = &tests;
    }
    if (status == THINICE_OK) {
        assess(&assessment, search_seconds, report_step, &status);
    }
    assessment_release(&assessment);
    puzzle_task_free(task);
    return status;
}
