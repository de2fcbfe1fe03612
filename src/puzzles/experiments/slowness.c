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
    long nodes;     /* of its search with no cut, or something past the cap */
    double seconds; /* alone, less the start of the program */
};

static long search_size(const struct lab *lab, size_t index, long cap)
{
    struct cases one = cases_slice(lab->judge->failure.cases, index, 1);
    struct model uncut = model_without_depth_cut(lab->problem);
    thinice_board board;
    return lab->searches_past_t && case_board(one.items, lab->problem, &board)
               ? model_run(&uncut, &board, 1, cap, NULL)
               : lab_count_nodes(lab, one, cap);
}

/* Stores the failure's boards that have the largest searches, largest first. */
static size_t rank_boards(const struct lab *lab, struct slow_board ranked[MOST_TIMED])
{
    const struct judged_run *failure = &lab->judge->failure;
    long cap = RANKING_NODES / (long)failure->cases.count + LEAST_CAP;
    size_t count = 0;
    for (size_t index = 0; index < failure->cases.count; index++) {
        struct slow_board next = {index, search_size(lab, index, cap), 0};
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

static bool can_fill_limit(const struct judge *judge, const struct slow_board *board)
{
    return board->seconds * PLAN_FILE_CASES >= judge->runner.time_limit;
}

/* Times the boards alone. One that fills the limit by itself becomes the failure. */
static struct slow_board find_slowest(struct lab *lab)
{
    struct judge *judge = lab->judge;
    struct slow_board ranked[MOST_TIMED], slowest = {0};
    size_t count = rank_boards(lab, ranked);
    if (judge->failure.cases.count > 1) { /* we may not know yet how long it takes to start */
        lab_try_briefly(lab, batch_slice(lab->probes, 0, 1));
    }
    double deadline = judge->spent + judge->runner.time_limit / 3;
    for (size_t place = 0;
         place < count && judge->failure.cases.count > 1 && judge->spent < deadline; place++) {
        if (lab_try_repeated(lab, cases_slice(judge->failure.cases, ranked[place].index, 1), 1) ==
            RUN_OUT_OF_TIME) {
            judge_keep(judge);
        }
        ranked[place].seconds = judge->latest.run.seconds - judge->start_up;
        slowest = ranked[place].seconds > slowest.seconds ? ranked[place] : slowest;
    }
    return slowest;
}

/* A program that cannot finish so small a search is more likely stuck than slow. */
static bool is_tiny_search(const struct lab *lab)
{
    long tiny = plan_light_nodes(lab->problem->puzzle) / 10;
    return lab_count_nodes(lab, lab->judge->failure.cases, tiny) <= tiny;
}

/* Makes copies of the board the failure, if they are seen to run out of time. */
static bool keep_copies(struct lab *lab, struct slow_board *slowest)
{
    struct judge *judge = lab->judge;
    double limit = judge->runner.time_limit;

    /* The first case of a run is often the slowest, so a file that passes gives a better measure.
     */
    for (int tries = 0; tries < 3 && can_fill_limit(judge, slowest); tries++) {
        size_t copies = (size_t)(MARGIN * limit / slowest->seconds) + 1;
        if (lab_try_repeated(lab, cases_slice(judge->failure.cases, slowest->index, 1), copies) ==
            RUN_OUT_OF_TIME) {
            judge_keep(judge);
            return true;
        }
        slowest->seconds = judge->latest.run.seconds / (double)judge->latest.cases.count;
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
    long cap = FAR_MORE * nodes > LAB_NODE_CAP ? FAR_MORE * nodes : LAB_NODE_CAP;
    return problem->puzzle == THINICE_CURLING && model_run(&unlimited, board, 1, cap, NULL) > cap;
}

/* For slowness that no named mistake accounts for. */
static void describe_search(struct lab *lab)
{
    struct buffer *cause = &lab->explanation->cause;
    const struct problem *problem = lab->problem;
    long nodes = lab_count_nodes(lab, cases_slice(lab->judge->failure.cases, 0, 1), LAB_NODE_CAP);
    thinice_board board;
    if (!lab_failing_board(lab, &board)) {
        buffer_add_text(cause, tr("The board is past the problem's limits."));
    } else if (nodes <= LAB_NODE_CAP) {
        buffer_printf(cause,
                      tr("A search with no cut at all visits only %ld positions there, so your "
                         "program either visits many more, or spends long on each."),
                      nodes);
    } else if (problem->puzzle == THINICE_BONE && has_wrong_parity(&board)) {
        buffer_add_text(cause, tr("Its T has the wrong parity for any route, which settles it with "
                                  "no search at all."));
    } else if (problem->puzzle == THINICE_BONE && exceeds_open_cells(&board)) {
        buffer_add_text(cause, tr("It has too few open cells for a route of T steps, which settles "
                                  "it with no search at all."));
    } else {
        buffer_add_text(
            cause,
            tr("A plain search visits over a million positions there, so it takes stronger cuts."));
    }
}

/* With no depth cut, any file that has large boards may be the first to run out of time. If the
 * parity cut is missing too, we show that, so that the name does not turn on the machine's speed.
 */
static void prefer_parity_file(struct lab *lab)
{
    for (size_t index = 0; index < lab->plan->file_count; index++) {
        if (lab->plan->files[index].role == ROLE_PARITY &&
            lab_try(lab, plan_file(lab->plan, index)) == RUN_OUT_OF_TIME) {
            judge_keep(lab->judge);
        }
    }
}

static bool fails_on_wrong_parity(const struct lab *lab)
{
    thinice_board board;
    return lab_failing_board(lab, &board) && has_wrong_parity(&board) && !depth_cut_would_help(lab);
}

/* Returns whether the first mistake that it names accounts for the failure. */
static bool name_causes(struct lab *lab)
{
    bool named = explain_no_parity_cut(lab) || explain_copied_boards(lab);
    if (lab->searches_past_t && (named || depth_cut_would_help(lab))) {
        name_no_depth_cut(lab);
        return true;
    }
    return named;
}

bool explain_slowness(struct lab *lab)
{
    struct judge *judge = lab->judge;
    struct explanation *explanation = lab->explanation;
    if (judge->failure.end != RUN_OUT_OF_TIME) {
        return false;
    }
    lab->searches_past_t = searches_past_t(lab);
    if (lab->searches_past_t && !judge->failed_file && !fails_on_wrong_parity(lab)) {
        prefer_parity_file(lab);
    }
    struct slow_board slowest = find_slowest(lab);
    if (judge->failure.cases.count == 1 ? is_tiny_search(lab) && !depth_cut_would_help(lab)
                                        : !keep_copies(lab, &slowest)) {
        return false;
    }
    double limit = judge->runner.time_limit;
    explanation->copies = judge->failure.cases.count;
    if (explanation->copies > 1) {
        buffer_printf(&explanation->cause,
                      tr("This board alone takes your program %.2f s, so %d copies of it fill the "
                         "%g s allowed."),
                      slowest.seconds, (int)(limit / slowest.seconds) + 1, limit);
    }
    if (!name_causes(lab)) {
        buffer_add_text(&explanation->cause, explanation->copies > 1 ? "\n" : "");
        describe_search(lab);
    }
    return true;
}

void describe_hang(struct lab *lab)
{
    const struct judged_run *failure = &lab->judge->failure;
    const struct problem *problem = lab->problem;
    if (failure->end != RUN_OUT_OF_TIME || failure->cases.count != 1 ||
        lab->explanation->mistake_count > 0) {
        return;
    }
    struct buffer *cause = &lab->explanation->cause;
    long light = plan_light_nodes(problem->puzzle),
         nodes = lab_count_nodes(lab, failure->cases, light);
    thinice_board board;
    if (nodes > light || !lab_failing_board(lab, &board)) {
        describe_search(lab);
    } else if (needs_throw_limit(problem, &board, nodes)) {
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
