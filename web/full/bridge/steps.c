/* The steps of `thinice test`, on the page's source. */
#include "bridge.h"

#include "messages/messages.h"
#include "puzzles/task.h"
#include "run/languages/languages.h"
#include "tester/assess.h"

enum { SEED = 1 }; /* the command line's default, so that both try the same cases */

void IMPORTED(page_source)(struct buffer *text);

const char *tester_identify(void)
{
    struct buffer text = {0};
    page_source(&text);
    enum language language = language_of_text(&text);
    buffer_release(&text);
    return language == LANGUAGE_PYTHON ? "python" : language == LANGUAGE_JAVA ? "java" : "c";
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

static thinice_status report_step(const struct assessment *assessment)
{
    return assessment->status == THINICE_OK ? send_report(assessment) : assessment->status;
}

static thinice_status assess(struct assessment *assessment, double search_seconds)
{
    assess_verdict(assessment);
    thinice_status status = report_step(assessment);
    if (status == THINICE_OK && assessment->findings.failure.count > 0) {
        assess_clues(assessment);
        status = report_step(assessment);
    }
    if (status == THINICE_OK && assessment->findings.failure.count > 0) {
        assess_search(assessment, search_seconds);
        status = report_step(assessment);
    }
    return status;
}

static thinice_status make_plan(struct task **plan, struct assessment *assessment,
                                thinice_puzzle puzzle)
{
    if (puzzle == THINICE_ANY_PUZZLE) {
        puzzle = guess_puzzle(assessment);
    }
    if (puzzle == THINICE_ANY_PUZZLE) {
        return THINICE_UNKNOWN;
    }
    const struct problem problem = judge_problem(puzzle);
    return puzzle_task_new(plan, &problem, SEED, PLAN_WHOLE);
}

thinice_status tester_test(thinice_puzzle puzzle, bool in_chinese, double search_seconds)
{
    set_user_language(in_chinese ? THINICE_CHINESE : THINICE_ENGLISH);
    struct assessment assessment = {.build = {.host = &PAGE_HOST},
                                    .on_early_verdict = send_early_verdict,
                                    .context = &assessment};
    struct task *plan = NULL;
    thinice_status status = load_source(&assessment.build.source);
    if (status == THINICE_OK && build_source(&assessment.build)) {
        status = make_plan(&plan, &assessment, puzzle);
    }
    const struct exam exam = {.task = plan, .plan = plan ? task_plan(plan) : NULL};
    if (status == THINICE_OK) {
        assessment.exam = plan ? &exam : NULL;
        status = assess(&assessment, search_seconds);
    }
    assessment_release(&assessment);
    puzzle_task_free(plan);
    return status;
}
