#include "tester/marks.h"

#include "tester/running.h"

#include <stdlib.h>

enum { MOST_RUNS = 3 };

/* A busy machine slows even the computing of a program a little. So a run that is late by less
 * than this is made again, and the fastest counts. */
static const double GRACE = 1.25;

static struct file_mark mark_file(struct running *running, struct batch batch)
{
    double limit = running_program(running).time_limit;
    struct trial trial = {0};
    struct file_mark mark = {0};
    for (int count = 0; count < MOST_RUNS; count++) {
        enum run_end fault = running_try(running, batch, GRACE, &trial);
        bool late = trial.run.seconds > limit;
        mark = (struct file_mark){late ? RUN_OUT_OF_TIME : fault, trial.run.seconds,
                                  trial.first_wrong};
        if (!late || fault == RUN_OUT_OF_TIME) {
            break;
        }
    }
    trial_release(&trial);
    return mark;
}

/* As in the test itself, a program that passes everything unoptimised has passed. */
static void mark_again_unoptimised(struct assessment *assessment, size_t first_failed)
{
    const struct exam *exam = assessment->exam;
    struct running plain = running_of(assessment, BUILD_PLAIN);
    struct file_mark *marks = calloc(exam->given_count, sizeof *marks);
    bool passing = marks && ensure_build(assessment, BUILD_PLAIN);
    for (size_t count = 0; passing && count < exam->given_count; count++) {
        size_t index = (first_failed + count) % exam->given_count;
        marks[index] = mark_file(&plain, exam->given[index].batch);
        passing = marks[index].fault == RUN_OK;
    }
    if (passing) {
        memcpy(assessment->marks, marks, exam->given_count * sizeof *marks);
        assessment->build.ordinary = BUILD_PLAIN;
        assessment->findings.weaknesses[WARNING_UNDEFINED_BEHAVIOUR].found = true;
    }
    free(marks);
}

void mark_files(struct assessment *assessment)
{
    const struct exam *exam = assessment->exam;
    struct findings *findings = &assessment->findings;
    struct running running = running_of(assessment, assessment->build.ordinary);
    struct file_mark *marks = assessment->marks = calloc(exam->given_count, sizeof *marks);
    if (!marks) {
        assessment->status = THINICE_ERROR_MEMORY;
        return;
    }
    size_t first_failed = exam->given_count;
    for (size_t index = 0; index < exam->given_count; index++) {
        marks[index] = mark_file(&running, exam->given[index].batch);
        first_failed = marks[index].fault != RUN_OK && index < first_failed ? index : first_failed;
    }
    if (first_failed < exam->given_count && marks[first_failed].fault != RUN_OUT_OF_MEMORY &&
        is_native_source(assessment) && running.kind == BUILD_OPTIMISED) {
        mark_again_unoptimised(assessment, first_failed);
    }
    for (size_t index = 0; index < exam->given_count; index++) {
        assessment->files_passed += marks[index].fault == RUN_OK;
        findings->files_tried++;
        findings->cases_tried += exam->given[index].batch.count;
        findings->seconds =
            marks[index].seconds > findings->seconds ? marks[index].seconds : findings->seconds;
    }
}

static bool holds_board(struct batch batch, const thinice_board *board)
{
    for (size_t index = 0; index < batch.count; index++) {
        if (board_equal(&batch.boards[index], board)) {
            return true;
        }
    }
    return false;
}

bool reveals_given_file(const struct exam *exam, struct batch shown)
{
    for (const struct given_file *file = exam->given; file < exam->given + exam->given_count;
         file++) {
        size_t revealed = 0;
        for (size_t index = 0; index < file->batch.count; index++) {
            const thinice_board *board = &file->batch.boards[index];
            bool is_shown = holds_board(shown, board);
            if (is_shown && board->rows * board->columns > SMALL_CELLS) {
                return true;
            }
            revealed += is_shown;
        }
        if (revealed == file->batch.count) {
            return true;
        }
    }
    return false;
}
