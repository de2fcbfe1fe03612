/* Rates a level, stage by stage. Each stage has work of its own, so one that is hard for this level
 * leaves the others their figures. */
#include "rate/odds.h"
#include "rate/report.h"
#include "rate/stages.h"

#include <string.h>

enum { SOLVING_WORK = 40000000, COUNTING_WORK = 16000000, WORK_PER_CELL = 100 };

static void clear_rating(thinice_rating *rating, const thinice_board *board)
{
    rating->puzzle = board->puzzle;
    rating->rows = board->rows;
    rating->columns = board->columns;
    rating->status = THINICE_UNKNOWN;
    memset(rating->figures, 0, sizeof rating->figures);
    buffer_clear(&rating->solutions);
    buffer_clear(&rating->pieces);
    buffer_clear(&rating->text);
    buffer_clear(&rating->json);
}

static void set_solutions(thinice_rating *rating, const char *digits)
{
    buffer_add_text(&rating->solutions, digits);
    rating->figures[THINICE_FIGURE_SOLUTIONS] =
        (struct figure){THINICE_FIGURE_EXACT, magnitude_of_digits(digits)};
}

static void rate_impossible(thinice_rating *rating)
{
    for (int figure = THINICE_FIGURE_MOVES; figure < FIGURE_COUNT; figure++) {
        rating->figures[figure].certainty = THINICE_FIGURE_NONE;
    }
    rating->figures[THINICE_FIGURE_IDLE].certainty = THINICE_FIGURE_UNKNOWN;
    set_solutions(rating, "0");
    rating_set_figure(rating, THINICE_FIGURE_ODDS, THINICE_FIGURE_EXACT, 0);
}

static void rate_solutions(struct rater *rater)
{
    thinice_rating *rating = rater->rating;
    uint64_t cells = (uint64_t)rating->rows * (uint64_t)rating->columns;
    /* Each throw but the last breaks a block, so no route has more throws than there are cells. */
    uint64_t limit = rater->options.max_throws < cells ? rater->options.max_throws : cells;
    rater->moves = rating->puzzle == THINICE_BONE ? rater->level->steps : (long)limit;
    rater_begin_stage(rater, SOLVING_WORK + WORK_PER_CELL * cells);
    rating->status = rater_solve(rater, &rater->board, rater->moves);
    if (rating->status == THINICE_IMPOSSIBLE) {
        rate_impossible(rating);
    }
    if (rating->status != THINICE_SOLVED) {
        return;
    }
    rater->moves = thinice_result_moves(rater->solver);
    rating_set_figure(rating, THINICE_FIGURE_MOVES, THINICE_FIGURE_EXACT, (double)rater->moves);
    rater_begin_stage(rater, COUNTING_WORK);
    if (rater_count(rater, &rater->board, THINICE_UNLIMITED, NULL, NULL) == THINICE_SOLVED) {
        set_solutions(rating, thinice_result_count(rater->solver));
    }
    if (odds_by_positions(rater) || odds_by_listing(rater) || odds_by_sampling(rater)) {
        const struct figure *odds = &rating->figures[THINICE_FIGURE_ODDS];
        rating_set_figure(rating, THINICE_FIGURE_DIFFICULTY, odds->certainty,
                          -magnitude_log2(odds->value));
    }
}

/* False on an error, which the rater keeps. It must be closed either way. */
static bool open_rater(struct rater *rater, thinice_solver *solver, const thinice_board *board,
                       thinice_rating *rating)
{
    *rater = (struct rater){
        .solver = solver, .options = solver_options_of(solver), .level = board, .rating = rating};
    board_init(&rater->board);
    clear_rating(rating, board);
    return rater_check(rater, board_is_complete(board) ? thinice_board_copy(&rater->board, board)
                                                       : THINICE_ERROR_ARGUMENT);
}

static thinice_status close_rater(struct rater *rater)
{
    thinice_rating *rating = rater->rating;
    if (rating->solutions.failed || rating->pieces.failed || rating->text.failed ||
        rating->json.failed) {
        rater_check(rater, THINICE_ERROR_MEMORY);
    }
    solver_set_options(rater->solver, &rater->options);
    board_release(&rater->board);
    if (rater->stop < THINICE_OK) {
        clear_rating(rating, rater->level);
        return rater->stop;
    }
    return rating->status;
}

thinice_status rate_difficulty(thinice_solver *solver, const thinice_board *board,
                               thinice_rating *rating, uint64_t *work)
{
    struct rater rater;
    if (open_rater(&rater, solver, board, rating)) {
        rate_solutions(&rater);
    }
    *work = rater.spent;
    return close_rater(&rater);
}

thinice_status thinice_rate(thinice_solver *solver, const thinice_board *board,
                            thinice_rating *rating)
{
    struct rater rater;
    if (open_rater(&rater, solver, board, rating)) {
        rate_solutions(&rater);
        if (rating->status == THINICE_SOLVED) {
            find_traps(&rater);
        }
        find_idle_pieces(&rater);
        if (!rating->pieces.failed) {
            write_rating_text(&rating->text, rating, rater.options.language);
            write_rating_json(&rating->json, rating);
        }
    }
    return close_rater(&rater);
}
