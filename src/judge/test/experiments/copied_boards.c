/* A move changes one cell, so neither its time nor its memory should grow with the board. */
#include "core/bits.h"
#include "judge/test/experiments/experiments.h"
#include "messages/messages.h"

enum { MOST_REPEATS = 3, FEWEST_ROWS = 3, LEAST_ROWS_GAINED = 5 /* times as many */ };

/* The large board must take this many times as long as the small one, and this long at least. */
static const double LEAST_RATIO = 2.2, LEAST_SECONDS = 0.02;

/* All is blocks but for `ice` cells in the middle of the top row, and the goal is out of reach. The
 * stone digs left and right and can never go down, so the search is the same whatever the rows. */
static thinice_board tunnel_board(const struct problem *problem, int rows, int ice)
{
    thinice_board board = uniform_board(THINICE_CURLING, rows, problem->max_columns, THINICE_WALL);
    int middle = board.columns / 2;
    for (int cell = 0; cell < ice; cell++) {
        board_set_wall(&board, 0, middle - ice / 2 + cell, false);
    }
    thinice_board_set_cell(&board, 0, middle, THINICE_START);
    thinice_board_set_cell(&board, FEWEST_ROWS - 1, 0, THINICE_GOAL);
    return board;
}

/* The seconds that the copies take: `most` if they take more, and -1 if they fail otherwise. */
static double time_copies(struct failure_inquiry *inquiry, thinice_board board, size_t copies,
                          double most)
{
    struct case_file file;
    case_file_of_copies(&file, &board, -1, copies);
    enum fault fault = test_run_try(inquiry->test, case_file_batch(&file), most);
    return fault == FAULT_TIME   ? most
           : fault == FAULT_NONE ? inquiry->test->latest.run.seconds
                                 : -1;
}

/* How many times as long the same search takes on a board with more rows; 0 unless it is plain. */
static double slowdown_with_rows(struct failure_inquiry *inquiry)
{
    const struct problem *problem = inquiry->problem;
    if (problem->puzzle != THINICE_CURLING || problem->max_rows < LEAST_ROWS_GAINED * FEWEST_ROWS) {
        return 0;
    }
    const struct tested_program *tested = inquiry->test->tested;
    struct model model = model_exhaustive(problem);
    thinice_board low = tunnel_board(problem, FEWEST_ROWS, 3),
                  high = tunnel_board(problem, problem->max_rows, 3);
    int nodes = (int)model_run(&model, &low, 1, INQUIRY_NODE_CAP, NULL);
    size_t copies =
        (size_t)max_int(1, min_int(PLAN_FILE_CASES, (tested->slow_start ? 4000 : 60000) / nodes));

    /* With no ice there is no search, and only reading takes time. */
    double most = tested->time_limit / 2;
    double reading =
        time_copies(inquiry, tunnel_board(problem, problem->max_rows, 1), copies, most);
    double on_low = time_copies(inquiry, low, copies, most);
    double small = on_low - inquiry->test->start_up;
    if (reading < 0 || small <= 0 || on_low >= most) {
        return 0;
    }
    /* The large board gets long enough to show the ratio, however slow the small one was. */
    double enough = reading + 2 * LEAST_RATIO * small;
    double large = time_copies(inquiry, high, copies, enough > most ? enough : most) - reading;
    bool plain = large >= LEAST_SECONDS && large >= LEAST_RATIO * small &&
                 (!tested->slow_start || large >= reading);
    return plain ? large / small : 0;
}

bool explain_copied_boards(struct failure_inquiry *inquiry)
{
    double slowdown = slowdown_with_rows(inquiry);
    if (slowdown > 0) {
        explanation_add(
            inquiry->explanation, MISTAKE_COPIES_BOARDS, RANK_LAST,
            tr("as the very same search takes it %.0f times as long on a board with more rows"),
            slowdown);
    }
    return slowdown > 0;
}

bool times_out_by_copying(struct failure_inquiry *inquiry, struct batch batch)
{
    struct case_file file;
    for (file.count = 0; file.count < PLAN_FILE_CASES && file.count < MOST_REPEATS * batch.count;) {
        case_file_add(&file, &batch.boards[file.count % batch.count],
                      batch.truths[file.count % batch.count]);
    }
    return slowdown_with_rows(inquiry) > 0 &&
           inquiry_try(inquiry, case_file_batch(&file)) == FAULT_TIME;
}

static bool is_in_batch(struct batch batch, const struct trial *trial)
{
    size_t found = 0;
    for (size_t index = 0; index < batch.count && found < trial->count; index++) {
        found += board_equal(&batch.boards[index], &trial->boards[found]);
    }
    return found == trial->count;
}

/* The judge's memory is tens of megabytes. To use it up on so few positions, a program must keep
 * hundreds of bytes for each. One that fails a medium file has passed the light ones, so it does
 * not search past the limit on throws. */
bool explain_boards_in_memory(struct failure_inquiry *inquiry)
{
    enum { FEW_POSITIONS = 100000 };
    const struct trial *failure = &inquiry->test->failure;
    if (failure->fault != FAULT_MEMORY || inquiry->problem->puzzle != THINICE_CURLING ||
        !passes_probes(inquiry) ||
        !is_in_batch(plan_file_for(inquiry->plan, ROLE_MEDIUM), failure)) {
        return false;
    }
    struct model model = model_exhaustive(inquiry->problem);
    long nodes = model_run(&model, failure->boards, failure->count, FEW_POSITIONS, NULL);
    if (nodes <= FEW_POSITIONS) {
        explanation_add(inquiry->explanation, MISTAKE_COPIES_BOARDS, RANK_LAST,
                        tr("as it runs out of memory on a search of just %ld positions"), nodes);
    }
    return nodes <= FEW_POSITIONS;
}
