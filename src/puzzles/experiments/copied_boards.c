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
static bool time_copies(struct lab *lab, thinice_board board, size_t copies, double most,
                        double *seconds)
{
    struct board_file file;
    board_file_of_copies(&file, &board, -1, copies);
    enum run_end end = lab_try_for(lab, board_file_batch(&file), most);
    double taken = end == RUN_OUT_OF_TIME ? most : lab->judge->latest.run.seconds;
    *seconds = taken < *seconds ? taken : *seconds;
    return end == RUN_OK || end == RUN_OUT_OF_TIME;
}

/* The least seconds seen for each of three files. Other work on the machine can only add time. */
struct tunnel_times {
    double reading; /* many rows and no ice, so no search */
    double low, high;
};

/* Returns false if the program fails, or is too slow to be measured. */
static bool time_tunnels(struct lab *lab, size_t copies, struct tunnel_times *times)
{
    const struct problem *problem = lab->problem;
    double most = lab->judge->runner.time_limit;
    if (!time_copies(lab, tunnel_board(problem, problem->max_rows, 1), copies, most,
                     &times->reading) ||
        times->reading >= most ||
        !time_copies(lab, tunnel_board(problem, FEWEST_ROWS, ICE), copies, most, &times->low) ||
        times->low >= most) {
        return false;
    }
    /* The large board gets long enough to show the ratio, however slow the small one was. */
    double enough = times->reading + 2 * LEAST_RATIO * times->low;
    return time_copies(lab, tunnel_board(problem, problem->max_rows, ICE), copies,
                       enough > most ? enough : most, &times->high);
}

struct copying {
    double slowdown;       /* of the same search on a board with more rows; 0 unless it is plain */
    double seconds_a_node; /* on that board */
};

static struct copying measure_copying(struct lab *lab)
{
    const struct copying unseen = {0};
    const struct problem *problem = lab->problem;
    if (problem->puzzle != THINICE_CURLING || problem->max_rows < LEAST_ROWS_GAINED * FEWEST_ROWS) {
        return unseen;
    }
    bool slow_start = lab->judge->runner.slow_start;
    struct model model = model_exhaustive(problem);
    thinice_board low = tunnel_board(problem, FEWEST_ROWS, ICE);
    int nodes = (int)model_run(&model, &low, 1, LAB_NODE_CAP, NULL);
    int copies = max_int(1, min_int(PLAN_FILE_CASES, (slow_start ? 4000 : 60000) / nodes));

    struct tunnel_times times = {DBL_MAX, DBL_MAX, DBL_MAX};
    for (int round = 0; round < TIMING_ROUNDS; round++) {
        if (!time_tunnels(lab, (size_t)copies, &times) ||
            times.high - times.reading < LEAST_SECONDS) {
            return unseen;
        }
    }
    double small = times.low - lab->judge->start_up, large = times.high - times.reading;
    bool plain =
        small > 0 && large >= LEAST_RATIO * small && (!slow_start || large >= times.reading);
    return plain ? (struct copying){large / small, large / (copies * nodes)} : unseen;
}

static bool name_copying(struct lab *lab, struct copying copying)
{
    if (copying.slowdown > 0) {
        lab_name(
            lab, MISTAKE_COPIES_BOARDS,
            tr("as the very same search takes it %.0f times as long on a board with more rows"),
            copying.slowdown);
    }
    return copying.slowdown > 0;
}

bool explain_copied_boards(struct lab *lab)
{
    return name_copying(lab, measure_copying(lab));
}

/* A program may copy boards and also be stuck, so the copying must account for the time. */
bool explain_hang_by_copying(struct lab *lab)
{
    enum { SHARE_OF_LIMIT = 4 };
    const struct judged_run *failure = &lab->judge->failure;
    if (failure->end != RUN_OUT_OF_TIME) {
        return false;
    }
    long nodes = lab_count_nodes(lab, failure->cases, LAB_NODE_CAP);
    if (nodes < FEWEST_NODES) {
        return false;
    }
    struct copying copying = measure_copying(lab);
    return SHARE_OF_LIMIT * copying.seconds_a_node * (double)nodes >=
               lab->judge->runner.time_limit &&
           name_copying(lab, copying);
}

bool times_out_by_copying(struct lab *lab, struct cases cases)
{
    return measure_copying(lab).slowdown > 0 &&
           lab_try_repeated(lab, cases, MOST_REPEATS * cases.count) == RUN_OUT_OF_TIME;
}

/* Whether all these cases come from the task's medium file. */
static bool are_medium(const struct task *task, struct cases cases)
{
    size_t found = 0;
    const struct test_file *file;
    for (size_t index = 0; task->file(task, index, &file) == THINICE_OK; index++) {
        for (size_t at = 0;
             file->weight == FILE_MEDIUM && at < file->cases.count && found < cases.count; at++) {
            found += same_input(&file->cases.items[at], &cases.items[found]);
        }
    }
    return found == cases.count;
}

/* The judge's memory is tens of megabytes. To use it up on so few positions, a program must keep
 * hundreds of bytes for each. One that fails a medium file has passed the light ones, so it does
 * not search past the limit on throws. */
bool explain_boards_in_memory(struct lab *lab)
{
    enum { FEW_POSITIONS = 100000 };
    const struct judged_run *failure = &lab->judge->failure;
    if (failure->end != RUN_OUT_OF_MEMORY || lab->problem->puzzle != THINICE_CURLING ||
        !passes_probes(lab) || !are_medium(lab->judge->task, failure->cases)) {
        return false;
    }
    long nodes = lab_count_nodes(lab, failure->cases, FEW_POSITIONS);
    if (nodes <= FEW_POSITIONS) {
        lab_name(lab, MISTAKE_COPIES_BOARDS,
                 tr("as it runs out of memory on a search of just %ld positions"), nodes);
    }
    return nodes <= FEW_POSITIONS;
}
