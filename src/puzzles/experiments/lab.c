#include "puzzles/experiments/lab.h"

#include <string.h>

static void forget_answers(struct lab *lab)
{
    for (size_t index = 0; index < PLAN_PROBES; index++) {
        lab->answers[index] = ANSWER_MISSING;
    }
}

void lab_init(struct lab *lab, struct judge *judge, const struct plan *plan,
              struct explanation *explanation)
{
    *lab = (struct lab){.judge = judge,
                        .plan = plan,
                        .problem = &plan->problem,
                        .explanation = explanation,
                        .probes = plan_probes(plan)};
    forget_answers(lab);
}

void lab_name(struct lab *lab, enum mistake mistake, const char *evidence_format, ...)
{
    struct seen_mistake *seen =
        explanation_add(lab->explanation, mistake_advice(mistake, lab->problem));
    seen->is_symptom = mistake == MISTAKE_STALE_STATE || mistake == MISTAKE_OUTSIDE_BOARD;
    seen->upsets_indices = mistake == MISTAKE_ROWS_COLUMNS_SWAPPED;
    va_list arguments;
    va_start(arguments, evidence_format);
    buffer_vprintf(&seen->evidence, evidence_format, arguments);
    va_end(arguments);
}

bool lab_has_named(const struct lab *lab, enum mistake mistake)
{
    return explanation_has(lab->explanation, mistake_entry(mistake)->id);
}

void board_file_add(struct board_file *file, const thinice_board *board, int expected)
{
    if (file->count < PLAN_FILE_CASES) {
        file->boards[file->count] = *board;
        file->expected[file->count++] = expected;
    }
}

void board_file_of_copies(struct board_file *file, const thinice_board *board, int expected,
                          size_t copies)
{
    for (file->count = 0; file->count < copies && file->count < PLAN_FILE_CASES;) {
        board_file_add(file, board, expected);
    }
}

thinice_board uniform_board(thinice_puzzle puzzle, int rows, int columns, thinice_cell fill)
{
    thinice_board board;
    board_init(&board);
    thinice_board_reset(&board, puzzle, rows, columns);
    for (int cell = 0; cell < rows * columns; cell++) {
        board_set_wall(&board, cell / columns, cell % columns, fill == THINICE_WALL);
    }
    return board;
}

enum run_end lab_try_for(struct lab *lab, struct batch batch, double seconds)
{
    struct cases cases = {0};
    cases_add_boards(&cases, batch);
    enum run_end end = judge_try(lab->judge, cases, seconds);
    cases_release(&cases);
    return end;
}

enum run_end lab_try(struct lab *lab, struct batch batch)
{
    return lab_try_for(lab, batch, lab->judge->runner.time_limit);
}

enum run_end lab_try_briefly(struct lab *lab, struct batch batch)
{
    return lab_try_for(lab, batch, judge_short_limit(lab->judge));
}

enum run_end lab_try_repeated(struct lab *lab, struct cases cases, size_t count)
{
    struct cases file = {0};
    for (size_t index = 0; index < count && index < PLAN_FILE_CASES; index++) {
        cases_add(&file, &cases.items[index % cases.count]);
    }
    enum run_end end = judge_try(lab->judge, file, lab->judge->runner.time_limit);
    cases_release(&file);
    return end;
}

void lab_read_answers(struct lab *lab, const struct judged_run *judged, int *answers, size_t count)
{
    const struct buffer *output = &judged->run.output;
    size_t lines;
    if (!read_answers(lab->problem->puzzle, buffer_text(output), output->size, JUDGES_RULES,
                      answers, count, &lines)) {
        lab->judge->status = THINICE_ERROR_MEMORY;
    }
}

bool lab_failing_board(const struct lab *lab, thinice_board *board)
{
    return case_board(lab->judge->failure.cases.items, lab->problem, board);
}

long lab_count_nodes(const struct lab *lab, struct cases cases, long cap)
{
    const struct task *task = lab->judge->task;
    long nodes = 0;
    for (size_t index = 0; index < cases.count && nodes <= cap; index++) {
        nodes += task->positions(task, &cases.items[index], cap);
    }
    return nodes;
}

void ask_probes(struct lab *lab, size_t count, size_t step)
{
    struct judge *judge = lab->judge;
    forget_answers(lab);
    double deadline = judge->spent + 2 * judge->runner.time_limit;
    lab->answered = true;
    for (size_t first = 0; first < count; first += step) {
        enum run_end end = lab_try(lab, batch_slice(lab->probes, first, step));
        bool broke = judge->status != THINICE_OK || end >= RUN_FLOODED || judge->spent > deadline;
        lab->answered &= !broke && end != RUN_MALFORMED;
        if (broke) {
            return;
        }
        if (end != RUN_MALFORMED) {
            lab_read_answers(lab, &judge->latest, &lab->answers[first], step);
        }
    }
}

bool probe_is_wrong(const struct lab *lab, size_t index)
{
    return lab->answers[index] != ANSWER_MISSING &&
           lab->answers[index] != lab->probes.expected[index];
}

bool passes_probes(const struct lab *lab)
{
    return memcmp(lab->answers, lab->probes.expected, sizeof lab->answers) == 0;
}

bool keep_if_wrong_alone(struct lab *lab, size_t index)
{
    if (lab_try(lab, batch_slice(lab->probes, index, 1)) != RUN_WRONG_ANSWER) {
        return false;
    }
    judge_keep(lab->judge);
    return true;
}

static bool model_errs(const struct model *model, const thinice_board *board, int expected)
{
    return model_answer(model, board, LAB_NODE_CAP) != expected;
}

bool failure_shows(struct lab *lab, const struct model *model)
{
    enum { LONE_TRIES = 5 };
    const struct judged_run *failure = &lab->judge->failure;
    thinice_board board;
    if (failure->cases.count == 1 && lab_failing_board(lab, &board) &&
        model_errs(model, &board, case_answer(failure->cases.items))) {
        return true;
    }
    int tries = 0;
    for (size_t index = 0; index < PLAN_PROBES && tries < LONE_TRIES; index++) {
        if (probe_is_wrong(lab, index) &&
            model_errs(model, &lab->probes.boards[index], lab->probes.expected[index])) {
            tries++;
            if (keep_if_wrong_alone(lab, index)) {
                return true;
            }
        }
    }
    return false;
}
