#include "rate/odds.h"

#include <stdlib.h>

enum { MOST_MOVES_LISTED = 1500000, LISTING_WORK = 12000000 };

/* One move of the latest solution. */
struct listed_move {
    char letter;
    struct move_effect effect;
    struct magnitude chance; /* of making the moves up to and including this one */
};

struct odds_sum {
    thinice_board board; /* as the latest solution left it */
    struct listed_move *moves;
    long played;
    struct magnitude odds;
};

/* Solutions come in an order in which each begins much as the last did, so only the rest is played.
 */
static int add_solution(void *context, const char *route)
{
    struct odds_sum *sum = context;
    long shared = 0;
    while (shared < sum->played && sum->moves[shared].letter == route[shared]) {
        shared++;
    }
    while (sum->played > shared) {
        toggle_broken(&sum->board, &sum->moves[--sum->played].effect);
    }
    for (; route[sum->played] != '\0'; sum->played++) {
        struct listed_move *move = &sum->moves[sum->played];
        struct place from = sum->played > 0 ? move[-1].effect.to : sum->board.start;
        struct move_effect choices[DIRECTIONS];
        move->letter = route[sum->played];
        move->chance = magnitude_divide(sum->played > 0 ? move[-1].chance : magnitude_of(1),
                                        magnitude_of(legal_moves(&sum->board, from, choices)));
        judge_move(&sum->board, from, direction_of_letter(move->letter), &move->effect);
        toggle_broken(&sum->board, &move->effect);
    }
    sum->odds = magnitude_add(sum->odds, sum->moves[sum->played - 1].chance);
    return 0;
}

static bool can_be_listed(const struct rater *rater)
{
    const thinice_rating *rating = rater->rating;
    double most = (double)rating->effort * MOST_MOVES_LISTED / 100 / (double)rater->moves;
    return rating_is_exact(rating, THINICE_FIGURE_SOLUTIONS) &&
           magnitude_value(rating->figures[THINICE_FIGURE_SOLUTIONS].value) <= most;
}

bool odds_by_listing(struct rater *rater)
{
    if (!can_be_listed(rater)) {
        return false;
    }
    struct odds_sum sum = {.moves = calloc((size_t)rater->moves, sizeof *sum.moves)};
    board_init(&sum.board);
    rater_begin_stage(rater, LISTING_WORK);
    bool listed =
        rater_check(rater, sum.moves ? thinice_board_copy(&sum.board, rater->level)
                                     : THINICE_ERROR_MEMORY) &&
        rater_count(rater, &rater->board, THINICE_UNLIMITED, add_solution, &sum) == THINICE_SOLVED;
    if (listed) {
        rater->rating->figures[THINICE_FIGURE_ODDS] =
            (struct figure){THINICE_FIGURE_EXACT, sum.odds};
    }
    board_release(&sum.board);
    free(sum.moves);
    return listed;
}
