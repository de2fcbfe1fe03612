#include "tester/test_run.h"

#include <stdlib.h>
#include <string.h>

static void free_cases(struct trial *trial)
{
    free(trial->boards);
    free(trial->truths);
    free(trial->answers);
}

void trial_release(struct trial *trial)
{
    free_cases(trial);
    buffer_release(&trial->input);
    run_release(&trial->run);
    *trial = (struct trial){0};
}

static bool copy_cases(struct trial *trial, struct batch batch)
{
    if (batch.count > trial->capacity) {
        free_cases(trial);
        trial->boards = calloc(batch.count, sizeof *trial->boards);
        trial->truths = calloc(batch.count, sizeof *trial->truths);
        trial->answers = calloc(batch.count, sizeof *trial->answers);
        trial->count = trial->capacity = 0;
        if (!trial->boards || !trial->truths || !trial->answers) {
            return false;
        }
        trial->capacity = batch.count;
    }
    memcpy(trial->boards, batch.boards, batch.count * sizeof *batch.boards);
    memcpy(trial->truths, batch.truths, batch.count * sizeof *batch.truths);
    trial->count = batch.count;
    return true;
}

static thinice_status judge_output(struct trial *trial)
{
    const struct buffer *output = &trial->run.output;
    if (!read_answers(trial->boards[0].puzzle, output->bytes, output->size, JUDGES_RULES,
                      trial->answers, trial->count, &trial->lines)) {
        return THINICE_ERROR_MEMORY;
    }
    bool garbled = false;
    trial->first_wrong = trial->count;
    for (size_t index = trial->count; index-- > 0;) {
        garbled |= trial->answers[index] == ANSWER_GARBLED;
        if (trial->answers[index] != trial->truths[index]) {
            trial->first_wrong = index;
        }
    }
    if (trial->run.end != RUN_OK) {
        trial->fault = trial->run.end;
    } else if (trial->run.exit_code != 0 && trial->lines < trial->count) {
        trial->fault = RUN_CRASHED;
    } else if (garbled || trial->lines != trial->count) {
        trial->fault = RUN_MALFORMED;
    } else {
        trial->fault = trial->first_wrong < trial->count ? RUN_WRONG_ANSWER : RUN_OK;
    }
    return THINICE_OK;
}

static thinice_status run_trial(const struct tested_program *tested, struct trial *trial,
                                double seconds)
{
    struct run *run = &trial->run;
    *run = (struct run){.output = run->output, .errors = run->errors};
    buffer_clear(&run->output);
    buffer_clear(&run->errors);
    if (trial->input.failed) {
        return THINICE_ERROR_MEMORY;
    }
    if (!tested->run(tested->context, &trial->input, seconds, run)) {
        return THINICE_UNKNOWN;
    }
    return run->output.failed || run->errors.failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}

enum run_end test_run_try_text(struct test_run *test, struct batch batch,
                               const struct buffer *input, double seconds)
{
    struct trial *trial = &test->latest;
    trial->fault = RUN_OK;
    if (test->status != THINICE_OK) {
        return RUN_OK;
    }
    buffer_clear(&trial->input);
    if (input) {
        buffer_add(&trial->input, buffer_text(input), input->size);
        trial->input.failed |= input->failed;
    } else {
        write_cases(&trial->input, batch.boards[0].puzzle, batch.boards, batch.count);
    }
    test->status =
        copy_cases(trial, batch) ? run_trial(test->tested, trial, seconds) : THINICE_ERROR_MEMORY;
    if (test->status == THINICE_OK) {
        test->status = judge_output(trial);
    }
    if (test->status != THINICE_OK) {
        return RUN_OK;
    }
    test->spent += trial->run.seconds;
    if (trial->fault == RUN_OK && (test->start_up == 0 || trial->run.seconds < test->start_up)) {
        test->start_up = trial->run.seconds;
    }
    return trial->fault;
}

enum run_end test_run_try(struct test_run *test, struct batch batch, double seconds)
{
    return test_run_try_text(test, batch, NULL, seconds);
}

void test_run_keep(struct test_run *test)
{
    struct trial old = test->failure;
    test->failure = test->latest;
    test->latest = old;
}

double test_run_short_limit(const struct test_run *test)
{
    const struct tested_program *tested = test->tested;
    double limit = tested->time_limit * (tested->slow_start ? 0.3 : 0.1) + 2 * test->start_up;
    return limit < tested->time_limit ? limit : tested->time_limit;
}
