#include "core/random.h"
#include "rate/estimate.h"
#include "rate/odds.h"
#include "rate/stages.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLING_WORK = 6000000, MOST_SAMPLES = 4000 };

/* Knuth's estimate of a tree's size. A game picks at random among the moves that can still win, so
 * it is a given solution with a chance of one over the product of their numbers. That product is
 * then on average the number of solutions, and its ratio to the like product of the legal moves is
 * on average the odds. */
struct sampled_game {
    struct magnitude winning, legal;
};

/* Plays a move that can still win, picked at random, and returns how many there were; 0 if that
 * cannot be decided. `plan` is a way to win from here, or empty. Its first move needs no search,
 * and it is kept or replaced so that it begins with the move played. */
static int play_winning(struct rater *rater, struct random *random, struct place *at, char *plan,
                        long moves_left)
{
    const int planned = *plan ? direction_of_letter(*plan) : DIRECTIONS;
    struct move_effect move, chosen = {0};
    int winning = 0;
    for (int turn = 0; turn < DIRECTIONS; turn++) {
        int direction = (planned + turn) % DIRECTIONS;
        if (judge_move(&rater->board, *at, direction, &move) != THINICE_ROUTE_UNFINISHED) {
            continue;
        }
        thinice_status status =
            direction == planned ? THINICE_SOLVED : rater_try_move(rater, &move, moves_left);
        if (status == THINICE_UNKNOWN) {
            return 0;
        }
        if (status == THINICE_SOLVED && random_below(random, ++winning) == 0) {
            chosen = move;
            plan[0] = DIRECTION_LETTERS[direction];
            if (direction != planned && moves_left > 0) {
                memcpy(plan + 1, thinice_result_route(rater->solver), (size_t)moves_left);
            }
        }
    }
    if (winning > 0) {
        toggle_broken(&rater->board, &chosen);
        *at = chosen.to;
    }
    return winning;
}

/* `route` is empty or a solution, and becomes the game's. */
static bool sample_game(struct rater *rater, struct random *random, char *route,
                        struct sampled_game *game)
{
    *game = (struct sampled_game){magnitude_of(1), magnitude_of(1)};
    struct place at = rater->level->start;
    long left = rater->moves;
    for (; left > 0 && rater_spend(rater, 1); left--) {
        struct move_effect moves[DIRECTIONS];
        int legal = legal_moves(&rater->board, at, moves);
        int winning = play_winning(rater, random, &at, route++, left - 1);
        if (winning == 0) {
            break;
        }
        game->winning = magnitude_multiply(game->winning, magnitude_of(winning));
        game->legal = magnitude_multiply(game->legal, magnitude_of(legal));
    }
    return rater_check(rater, thinice_board_copy(&rater->board, rater->level)) && left == 0;
}

bool odds_by_sampling(struct rater *rater)
{
    thinice_rating *rating = rater->rating;
    struct random random = {0};
    struct sample_sums solutions = {0}, odds = {0};
    struct sampled_game game;
    char *route = calloc((size_t)rater->moves + 1, 1);
    if (!route) {
        return rater_check(rater, THINICE_ERROR_MEMORY);
    }
    rater_begin_stage(rater, SAMPLING_WORK);
    rater->wants_routes = true;
    while (odds.count < MOST_SAMPLES * rating->effort / 100 &&
           sample_game(rater, &random, route, &game)) {
        add_sample(&solutions, game.winning);
        add_sample(&odds, magnitude_divide(game.winning, game.legal));
        note_walls_at_turns(rater, route);
    }
    rater->wants_routes = false;
    free(route);
    rating->figures[THINICE_FIGURE_ODDS] = estimate_from(&odds);
    if (!rating_is_exact(rating, THINICE_FIGURE_SOLUTIONS)) {
        rating->figures[THINICE_FIGURE_SOLUTIONS] = estimate_from(&solutions);
    }
    return rating->figures[THINICE_FIGURE_ODDS].certainty == THINICE_FIGURE_ESTIMATE;
}
