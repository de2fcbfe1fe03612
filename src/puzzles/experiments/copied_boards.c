/* A move changes one cell, so neither its time nor its memory should grow with the board. */
#include "core/bits.h"
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"

#include <float.h>

enum { MOST_REPEATS = 3, FEWEST_ROWS = 3, LEAST_ROWS_GAINED = 5 /* times as many */ };
enum { ICE = 3, TIMING_ROUNDS = 3, FEWEST_NODES = 200 };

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

/* Lowers `*seconds` to what the copies take, or to `most`. False if they fail but for time. */
static bool time_copies(struct failure_inquiry *inquiry, thinice_board board, size_t copies,
                        double most, double *seconds)
{
    struct case_file file;
    case_file_of_copies(&file, &board, -1, copies);
    enum run_end fault = test_run_try(inquiry->test, case_file_batch(&file), most);
    double taken = fault == RUN_OUT_OF_TIME ? most : inquiry->test->latest.run.seconds;
    *seconds = taken < *seconds ? taken : *seconds;
    return fault == RUN_OK || fault == RUN_OUT_OF_TIME;
}

/* The least seconds seen for each of three files. Other work on the machine can only add time. */
struct tunnel_times {
    double reading; /* many rows and no ice, so no search */
    double low, high;
};

/* Returns false if the program fails, or is too slow to be measured. */
static bool time_tunnels(struct failure_inquiry *inquiry, size_t copies, struct tunnel_times *times)
{
    const struct problem *problem = inquiry->problem;
    double most = inquiry->test->tested->time_limit;
    if (!time_copies(inquiry, tunnel_board(problem, problem->max_rows, 1), copies, most,
                     &times->reading) ||
        times->reading >= most ||
        !time_copies(inquiry, tunnel_board(problem, FEWEST_ROWS, ICE), copies, most, &times->low) ||
        times->low >= most) {
        return false;
    }
    /* The large board gets long enough to show the ratio, however slow the small one was. */
    double enough = times->reading + 2 * LEAST_RATIO * times->low;
    return time_copies(inquiry, tunnel_board(problem, problem->max_rows, ICE), copies,
                       enough > most ? enough : most, &times->high);
}

struct copying {
    double slowdown;       /* of the same search on a board with more rows; 0 unless it is plain */
    double seconds_a_node; /* on that board */
};

static struct copying measure_copying(struct failure_inquiry *inquiry)
{
    const struct copying unseen = {0};
    const struct problem *problem = inquiry->problem;
    if (problem->puzzle != THINICE_CURLING || problem->max_rows < LEAST_ROWS_GAINED * FEWEST_ROWS) {
        return unseen;
    }
    bool slow_start = inquiry->test->tested->slow_start;
    struct model model = model_exhaustive(problem);
    thinice_board low = tunnel_board(problem, FEWEST_ROWS, ICE);
    int nodes = (int)model_run(&model, &low, 1, INQUIRY_NODE_CAP, NULL);
    int copies = max_int(1, min_int(PLAN_FILE_CASES, (slow_start ? 4000 : 60000) / nodes));

    struct tunnel_times times = {DBL_MAX, DBL_MAX, DBL_MAX};
    for (int round = 0; round < TIMING_ROUNDS; round++) {
        if (!time_tunnels(inquiry, (size_t)copies, &times) ||
            times.high - times.reading < LEAST_SECONDS) {
            return unseen;
        }
    }
    double small = times.low - inquiry->test->start_up, large = times.high - times.reading;
    bool plain =
        small > 0 && large >= LEAST_RATIO * small && (!slow_start || large >= times.reading);
    return plain ? (struct copying){large / small, large / (copies * nodes)} : unseen;
}

static bool name_copying(struct failure_inquiry *inquiry, struct copying copying)
{
    if (copying.slowdown > 0) {
        explanation_add(
            inquiry->explanation, MISTAKE_COPIES_BOARDS, RANK_LAST,
            tr("as the very same search takes it %.0f times as long on a board with more rows"),
            copying.slowdown);
    }
    return copying.slowdown > 0;
}

bool explain_copied_boards(struct failure_inquiry *inquiry)
{
    return name_copying(inquiry, measure_copying(inquiry));
}

/* A program may copy boards and also be stuck, so the copying must account for the time. */
bool explain_hang_by_copying(struct failure_inquiry *inquiry)
{
    enum { SHARE_OF_LIMIT = 4 };
    const struct trial *failure = &inquiry->test->failure;
    if (failure->fault != RUN_OUT_OF_TIME) {
        return false;
    }
    struct model model = model_exhaustive(inquiry->problem);
    long nodes = model_run(&model, failure->boards, failure->count, INQUIRY_NODE_CAP, NULL);
    if (nodes < FEWEST_NODES) {
        return false;
    }
    struct copying copying = measure_copying(inquiry);
    return SHARE_OF_LIMIT * copying.seconds_a_node * (double)nodes >=
               inquiry->test->tested->time_limit &&
           name_copying(inquiry, copying);
}

bool times_out_by_copying(struct failure_inquiry *inquiry, struct batch batch)
{
    struct case_file file;
    for (file.count = 0; file.count < PLAN_FILE_CASES && file.count < MOST_REPEATS * batch.count;) {
        case_file_add(&file, &batch.boards[file.count % batch.count],
                      batch.truths[file.count % batch.count]);
    }
    return measure_copying(inquiry).slowdown > 0 &&
           inquiry_try(inquiry, case_file_batch(&file)) == RUN_OUT_OF_TIME;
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
    if (failure->fault != RUN_OUT_OF_MEMORY || inquiry->problem->puzzle != THINICE_CURLING ||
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
