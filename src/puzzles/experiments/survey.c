#include "puzzles/experiments/survey.h"

enum { MOST_LONE_RUNS = 120 };

/* The first look gets this long, and all the checks as long again. */
static double next_deadline(const struct test_run *test)
{
    return test->spent + (test->tested->slow_start ? 1.2 : 0.6);
}

bool survey_has_time(const struct survey *survey)
{
    const struct test_run *test = survey->inquiry->test;
    return test->status == THINICE_OK && test->spent < survey->deadline;
}

static void note_failing(struct survey *survey, const thinice_board *board, int truth)
{
    for (size_t index = 0; index < survey->failing.count; index++) {
        if (board_equal(&survey->failing.boards[index], board)) {
            return;
        }
    }
    case_file_add(&survey->failing, board, truth);
}

static void note_answer(struct survey *survey, const thinice_board *board, int truth, int answer)
{
    survey->tried++;
    if (answer == truth) {
        return;
    }
    bool is_answer = answer >= -1 && (board->puzzle == THINICE_BONE || answer != 0);
    survey->breaks |= !is_answer;
    if (is_answer && truth > 0 && (answer <= 0 || answer > truth)) {
        survey->too_few_routes++;
    } else if (is_answer) {
        survey->too_many_routes++;
    }
    note_failing(survey, board, truth);
}

static void run_batch(struct survey *survey, struct batch batch)
{
    enum run_end fault = inquiry_try_briefly(survey->inquiry, batch);
    const struct test_run *test = survey->inquiry->test;
    survey->breaks |= fault > RUN_WRONG_ANSWER;
    if (fault > RUN_WRONG_ANSWER && batch.count == 1) {
        note_failing(survey, batch.boards, batch.truths[0]);
    }
    for (size_t index = 0;
         fault <= RUN_WRONG_ANSWER && test->status == THINICE_OK && index < batch.count; index++) {
        note_answer(survey, &batch.boards[index], batch.truths[index], test->latest.answers[index]);
    }
}

/* The light files, those with the largest boards first. False after the last. */
static bool next_light_file(const struct plan *plan, size_t *files_left, struct batch *batch)
{
    while (*files_left > 0) {
        const struct planned_file *file = &plan->files[--*files_left];
        if (file->role == ROLE_LIGHT && file->count > 0) {
            *batch = plan_file(plan, *files_left);
            return true;
        }
    }
    return false;
}

void survey_begin(struct survey *survey, struct failure_inquiry *inquiry)
{
    const struct trial *failure = &inquiry->test->failure;
    *survey = (struct survey){.inquiry = inquiry, .deadline = next_deadline(inquiry->test)};
    survey->breaks = failure->fault != RUN_WRONG_ANSWER;
    for (size_t index = 0; !survey->breaks && index < failure->count; index++) {
        note_answer(survey, &failure->boards[index], failure->truths[index],
                    failure->answers[index]);
    }
    if (survey->breaks && failure->count == 1) {
        note_failing(survey, failure->boards, failure->truths[0]);
    }
    for (size_t index = 0; index < PLAN_PROBES; index++) {
        if (inquiry->answers[index] != ANSWER_MISSING) {
            note_answer(survey, &inquiry->probes.boards[index], inquiry->probes.truths[index],
                        inquiry->answers[index]);
        }
    }
    /* A run that breaks does not say on which board, so those are found one to a run. */
    for (size_t index = 0; !inquiry->answered && index < MOST_LONE_RUNS &&
                           survey->failing.count < ENOUGH_FAILING && survey_has_time(survey);
         index++) {
        run_batch(survey, batch_slice(inquiry->probes, index, 1));
    }
    struct batch batch;
    for (size_t left = inquiry->plan->file_count;
         !survey->breaks && survey_has_time(survey) &&
         next_light_file(inquiry->plan, &left, &batch) &&
         batch.boards >= inquiry->probes.boards + PLAN_PROBES;) {
        run_batch(survey, batch);
    }
    survey->deadline = next_deadline(inquiry->test);
}

size_t survey_count_failing(struct survey *survey, const struct case_file *file)
{
    enum run_end fault =
        file->count > 0 ? inquiry_try_briefly(survey->inquiry, case_file_batch(file)) : RUN_OK;
    const struct trial *trial = &survey->inquiry->test->latest;
    size_t failing = fault > RUN_WRONG_ANSWER ? file->count : 0;
    for (size_t index = 0; fault == RUN_WRONG_ANSWER && index < file->count; index++) {
        failing += trial->answers[index] != file->truths[index];
    }
    return failing;
}

size_t survey_count_passing(struct survey *survey, board_filter *takes, int parameter)
{
    const struct plan *plan = survey->inquiry->plan;
    struct case_file file;
    struct batch batch;
    size_t passed = 0;
    file.count = 0;
    for (size_t left = plan->file_count;
         survey_has_time(survey) && next_light_file(plan, &left, &batch);) {
        for (size_t index = 0; index < batch.count; index++) {
            if (takes(&batch.boards[index], parameter)) {
                case_file_add(&file, &batch.boards[index], batch.truths[index]);
            }
        }
        if (file.count >= PLAN_FILE_CASES / 2 || left == 0) {
            if (survey_count_failing(survey, &file) > 0) {
                return 0;
            }
            passed += file.count;
            file.count = 0;
        }
    }
    return passed;
}
