#include "core/random.h"
#include "rate/estimate.h"
#include "rate/odds.h"

enum { SAMPLING_WORK = 10000000, MOST_SAMPLES = 4000 };

/* Knuth's estimate of a tree's size. A game picks at random among the moves that can still win, so
 * it is a given solution with a chance of one over the product of their numbers. That product is
 * then on average the number of solutions, and its ratio to the like product of the legal moves is
 * on average the odds. */
struct sampled_game {
    struct magnitude winning, legal;
};

/* Keeps the moves that can still win, and returns their number; 0 if that cannot be decided. */
static int keep_winning(struct rater *rater, struct move_effect *moves, int count, long moves_left)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        /* The game is not lost, so if no other move wins the last does. */
        bool forced = i + 1 == count && kept == 0;
        thinice_status status =
            forced ? THINICE_SOLVED : rater_try_move(rater, &moves[i], moves_left);
        if (status == THINICE_UNKNOWN) {
            return 0;
        }
        moves[kept] = moves[i];
        kept += status == THINICE_SOLVED;
    }
    return kept;
}

static bool sample_game(struct rater *rater, struct random *random, struct sampled_game *game)
{
    *game = (struct sampled_game){magnitude_of(1), magnitude_of(1)};
    struct place at = rater->level->start;
    long left = rater->moves;
    for (; left > 0 && rater_spend(rater, 1); left--) {
        struct move_effect moves[DIRECTIONS];
        int legal = legal_moves(&rater->board, at, moves);
        int winning = keep_winning(rater, moves, legal, left - 1);
        if (winning == 0) {
            break;
        }
        game->winning = magnitude_multiply(game->winning, magnitude_of(winning));
        game->legal = magnitude_multiply(game->legal, magnitude_of(legal));
        const struct move_effect *chosen = &moves[random_below(random, winning)];
        toggle_broken(&rater->board, chosen);
        at = chosen->to;
    }
    return rater_check(rater, thinice_board_copy(&rater->board, rater->level)) && left == 0;
}

bool odds_by_sampling(struct rater *rater)
{
    thinice_rating *rating = rater->rating;
    struct random random = {0};
    struct sample_sums solutions = {0}, odds = {0};
    struct sampled_game game;
    rater_begin_stage(rater, SAMPLING_WORK);
    while (odds.count < MOST_SAMPLES * rating->effort / 100 && sample_game(rater, &random, &game)) {
        add_sample(&solutions, game.winning);
        add_sample(&odds, magnitude_divide(game.winning, game.legal));
    }
    rating->figures[THINICE_FIGURE_ODDS] = estimate_from(&odds);
    if (!rating_is_exact(rating, THINICE_FIGURE_SOLUTIONS)) {
        rating->figures[THINICE_FIGURE_SOLUTIONS] = estimate_from(&solutions);
    }
    return rating->figures[THINICE_FIGURE_ODDS].certainty == THINICE_FIGURE_ESTIMATE;
}
