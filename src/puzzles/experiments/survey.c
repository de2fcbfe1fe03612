#include "puzzles/experiments/survey.h"

enum { MOST_LONE_RUNS = 120 };

/* Gathering the failing boards may take this long, and checking the patterns as long again. */
static double next_deadline(const struct judge *judge)
{
    return judge->spent + (judge->runner.slow_start ? 1.2 : 0.6);
}

bool survey_has_time(const struct survey *survey)
{
    const struct judge *judge = survey->lab->judge;
    return judge->status == THINICE_OK && judge->spent < survey->deadline;
}

static void note_failing(struct survey *survey, const thinice_board *board, int expected)
{
    for (size_t index = 0; index < survey->failing.count; index++) {
        if (board_equal(&survey->failing.boards[index], board)) {
            return;
        }
    }
    board_file_add(&survey->failing, board, expected);
}

static void note_answer(struct survey *survey, const thinice_board *board, int expected, int answer)
{
    survey->tried++;
    if (answer == expected) {
        return;
    }
    bool is_answer = answer >= -1 && (board->puzzle == THINICE_BONE || answer != 0);
    survey->breaks |= !is_answer;
    if (is_answer && expected > 0 && (answer <= 0 || answer > expected)) {
        survey->too_few_routes++;
    } else if (is_answer) {
        survey->too_many_routes++;
    }
    note_failing(survey, board, expected);
}

static void run_batch(struct survey *survey, struct batch batch)
{
    enum run_end end = lab_try_briefly(survey->lab, batch);
    const struct judge *judge = survey->lab->judge;
    survey->breaks |= end > RUN_WRONG_ANSWER;
    if (end > RUN_WRONG_ANSWER && batch.count == 1) {
        note_failing(survey, batch.boards, batch.expected[0]);
    }
    int answers[PLAN_FILE_CASES];
    lab_read_answers(survey->lab, &judge->latest, answers, batch.count);
    for (size_t index = 0;
         end <= RUN_WRONG_ANSWER && judge->status == THINICE_OK && index < batch.count; index++) {
        note_answer(survey, &batch.boards[index], batch.expected[index], answers[index]);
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

static void note_failure(struct survey *survey, const struct judged_run *failure)
{
    int answers[PLAN_FILE_CASES];
    lab_read_answers(survey->lab, failure, answers, PLAN_FILE_CASES);
    for (size_t index = 0; index < failure->cases.count && index < PLAN_FILE_CASES; index++) {
        const struct test_case *failing = &failure->cases.items[index];
        thinice_board board;
        if (!case_board(failing, survey->lab->problem, &board)) {
            continue;
        }
        if (failure->end == RUN_WRONG_ANSWER) {
            note_answer(survey, &board, case_answer(failing), answers[index]);
        } else if (failure->cases.count == 1) {
            note_failing(survey, &board, case_answer(failing));
        }
    }
}

void survey_begin(struct survey *survey, struct lab *lab)
{
    const struct judged_run *failure = &lab->judge->failure;
    *survey = (struct survey){.lab = lab, .deadline = next_deadline(lab->judge)};
    survey->breaks = failure->end != RUN_WRONG_ANSWER;
    note_failure(survey, failure);
    for (size_t index = 0; index < PLAN_PROBES; index++) {
        if (lab->answers[index] != ANSWER_MISSING) {
            note_answer(survey, &lab->probes.boards[index], lab->probes.expected[index],
                        lab->answers[index]);
        }
    }
    /* A run that breaks does not say on which board, so those are found one to a run. */
    for (size_t index = 0; !lab->answered && index < MOST_LONE_RUNS &&
                           survey->failing.count < ENOUGH_FAILING && survey_has_time(survey);
         index++) {
        run_batch(survey, batch_slice(lab->probes, index, 1));
    }
    struct batch batch;
    for (size_t left = lab->plan->file_count; !survey->breaks && survey_has_time(survey) &&
                                              next_light_file(lab->plan, &left, &batch) &&
                                              batch.boards >= lab->probes.boards + PLAN_PROBES;) {
        run_batch(survey, batch);
    }
    survey->deadline = next_deadline(lab->judge);
}

size_t survey_count_failing(struct survey *survey, const struct board_file *file)
{
    enum run_end end =
        file->count > 0 ? lab_try_briefly(survey->lab, board_file_batch(file)) : RUN_OK;
    int answers[PLAN_FILE_CASES];
    lab_read_answers(survey->lab, &survey->lab->judge->latest, answers, file->count);
    size_t failing = end > RUN_WRONG_ANSWER ? file->count : 0;
    for (size_t index = 0; end == RUN_WRONG_ANSWER && index < file->count; index++) {
        failing += answers[index] != file->expected[index];
    }
    return failing;
}

size_t survey_count_passing(struct survey *survey, board_filter *takes, int parameter)
{
    const struct plan *plan = survey->lab->plan;
    struct board_file file;
    struct batch batch;
    size_t passed = 0;
    file.count = 0;
    for (size_t left = plan->file_count;
         survey_has_time(survey) && next_light_file(plan, &left, &batch);) {
        for (size_t index = 0; index < batch.count; index++) {
            if (takes(&batch.boards[index], parameter)) {
                board_file_add(&file, &batch.boards[index], batch.expected[index]);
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
