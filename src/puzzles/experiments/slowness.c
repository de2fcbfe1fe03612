/* A program that is slow, and not stuck, may need a whole file to run out of time. Its failure is
 * put as the one board that takes it longest, in enough copies. */
#include "generate/cases/measures.h"
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"

enum { MOST_TIMED = 6, RANKING_NODES = 15000000, LEAST_CAP = 500 };

/* Enough copies take this many times the limit, so that they fail on a quicker machine too. */
static const double MARGIN = 1.5;

struct slow_board {
    size_t index;   /* in the failure */
    long nodes;     /* of model_exhaustive, or something past the cap */
    double seconds; /* alone, less the start of the program */
};

static long exhaustive_nodes(const struct problem *problem, const thinice_board *board, long cap)
{
    struct model model = model_exhaustive(problem);
    return problem_admits(problem, board) ? model_run(&model, board, 1, cap, NULL) : cap + 1;
}

/* Stores the failure's boards that have the largest searches, largest first. */
static size_t rank_boards(const struct failure_inquiry *inquiry,
                          struct slow_board ranked[MOST_TIMED])
{
    const struct trial *failure = &inquiry->test->failure;
    long cap = RANKING_NODES / (long)failure->count + LEAST_CAP;
    size_t count = 0;
    for (size_t index = 0; index < failure->count; index++) {
        struct slow_board next = {
            index, exhaustive_nodes(inquiry->problem, &failure->boards[index], cap), 0};
        size_t place = count;
        count += count < MOST_TIMED;
        for (; place > 0 && ranked[place - 1].nodes < next.nodes; place--) {
            if (place < MOST_TIMED) {
                ranked[place] = ranked[place - 1];
            }
        }
        if (place < MOST_TIMED) {
            ranked[place] = next;
        }
    }
    return count;
}

static bool can_fill_limit(const struct test_run *test, const struct slow_board *board)
{
    return board->seconds * PLAN_FILE_CASES >= test->tested->time_limit;
}

/* Times the boards alone. One that fills the limit by itself becomes the failure. */
static struct slow_board find_slowest(struct failure_inquiry *inquiry)
{
    struct test_run *test = inquiry->test;
    struct slow_board ranked[MOST_TIMED], slowest = {0};
    size_t count = rank_boards(inquiry, ranked);
    if (test->failure.count > 1) { /* no run so far need have been short enough to time the start */
        inquiry_try_briefly(inquiry, batch_slice(inquiry->probes, 0, 1));
    }
    double deadline = test->spent + test->tested->time_limit / 3;
    for (size_t place = 0; place < count && test->failure.count > 1 && test->spent < deadline;
         place++) {
        if (inquiry_try(inquiry, batch_slice(trial_batch(&test->failure), ranked[place].index,
                                             1)) == RUN_OUT_OF_TIME) {
            test_run_keep(test);
        }
        ranked[place].seconds = test->latest.run.seconds - test->start_up;
        slowest = ranked[place].seconds > slowest.seconds ? ranked[place] : slowest;
    }
    return slowest;
}

/* A program that cannot finish so small a search is more likely stuck than slow. */
static bool is_tiny_search(const struct problem *problem, const thinice_board *board)
{
    long tiny = plan_light_nodes(problem->puzzle) / 10;
    return exhaustive_nodes(problem, board, tiny) <= tiny;
}

/* Makes copies of the board the failure, if they are seen to run out of time. */
static bool keep_copies(struct failure_inquiry *inquiry, struct slow_board *slowest)
{
    struct test_run *test = inquiry->test;
    double limit = test->tested->time_limit;
    struct case_file file;
    /* The first case of a run is often the slowest, so a file that passes gives a better measure.
     */
    for (int tries = 0; tries < 3 && can_fill_limit(test, slowest); tries++) {
        case_file_of_copies(&file, &test->failure.boards[slowest->index],
                            test->failure.truths[slowest->index],
                            (size_t)(MARGIN * limit / slowest->seconds) + 1);
        if (inquiry_try(inquiry, case_file_batch(&file)) == RUN_OUT_OF_TIME) {
            test_run_keep(test);
            return true;
        }
        slowest->seconds = test->latest.run.seconds / (double)file.count;
    }
    return false;
}

/* Whether the search is far larger for a program that checks the limit on throws only at its end.
 */
static bool needs_throw_limit(const struct problem *problem, const thinice_board *board, long nodes)
{
    enum { FAR_MORE = 100, NO_LIMIT = 90 };
    struct model unlimited = model_exhaustive(problem);
    unlimited.max_throws = NO_LIMIT;
    long cap = FAR_MORE * nodes > INQUIRY_NODE_CAP ? FAR_MORE * nodes : INQUIRY_NODE_CAP;
    return problem->puzzle == THINICE_CURLING && model_run(&unlimited, board, 1, cap, NULL) > cap;
}

/* For slowness that no named mistake accounts for. */
static void describe_search(struct failure_inquiry *inquiry, const thinice_board *board)
{
    struct buffer *cause = &inquiry->explanation->cause;
    const struct problem *problem = inquiry->problem;
    long nodes = exhaustive_nodes(problem, board, INQUIRY_NODE_CAP);
    if (!problem_admits(problem, board)) {
        buffer_add_text(cause, tr("The board is past the problem's limits."));
    } else if (nodes <= INQUIRY_NODE_CAP) {
        buffer_printf(cause,
                      tr("A search with no cut at all visits only %ld positions there, so your "
                         "program either visits many more, or spends long on each."),
                      nodes);
    } else if (problem->puzzle == THINICE_BONE && has_wrong_parity(board)) {
        buffer_add_text(cause, tr("Its T has the wrong parity for any route, which settles it with "
                                  "no search at all."));
    } else if (problem->puzzle == THINICE_BONE && exceeds_open_cells(board)) {
        buffer_add_text(cause, tr("It has too few open cells for a route of T steps, which settles "
                                  "it with no search at all."));
    } else {
        buffer_add_text(
            cause,
            tr("A plain search visits over a million positions there, so it takes stronger cuts."));
    }
}

bool explain_slowness(struct failure_inquiry *inquiry)
{
    struct test_run *test = inquiry->test;
    struct explanation *explanation = inquiry->explanation;
    if (test->failure.fault != RUN_OUT_OF_TIME) {
        return false;
    }
    struct slow_board slowest = find_slowest(inquiry);
    if (test->failure.count == 1 ? is_tiny_search(inquiry->problem, test->failure.boards)
                                 : !keep_copies(inquiry, &slowest)) {
        return false;
    }
    double limit = test->tested->time_limit;
    explanation->copies = test->failure.count;
    if (explanation->copies > 1) {
        buffer_printf(&explanation->cause,
                      tr("This board alone takes your program %.2f s, so %d copies of it fill the "
                         "%g s allowed."),
                      slowest.seconds, (int)(limit / slowest.seconds) + 1, limit);
    }
    if (!explain_no_parity_cut(inquiry) && !explain_copied_boards(inquiry)) {
        buffer_add_text(&explanation->cause, explanation->copies > 1 ? "\n" : "");
        describe_search(inquiry, test->failure.boards);
    }
    return true;
}

void describe_hang(struct failure_inquiry *inquiry)
{
    const struct trial *failure = &inquiry->test->failure;
    const struct problem *problem = inquiry->problem;
    if (failure->fault != RUN_OUT_OF_TIME || failure->count != 1 ||
        inquiry->explanation->mistake_count > 0) {
        return;
    }
    struct buffer *cause = &inquiry->explanation->cause;
    long light = plan_light_nodes(problem->puzzle),
         nodes = exhaustive_nodes(problem, failure->boards, light);
    if (nodes > light) {
        describe_search(inquiry, failure->boards);
    } else if (needs_throw_limit(problem, failure->boards, nodes)) {
        buffer_printf(cause,
                      tr("A search that stops at %d throws visits only %ld positions on this "
                         "board, and one that goes on visits over a million. Does yours stop?"),
                      problem->max_throws, nodes);
    } else {
        buffer_printf(
            cause,
            tr("A search with no cut at all visits just %ld position%s on this board, so your "
               "program is most likely in a loop that never ends, or waits for input."),
            nodes, PLURAL(nodes));
    }
}
