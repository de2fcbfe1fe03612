/* The chance that random legal moves make a solution: the sum, over the solutions, of the product
 * of one over the number of legal moves at each turn. It is exact if they can all be listed. */
#include "core/random.h"
#include "rate/stages.h"

#include <stdlib.h>

enum {
    MOST_MOVES_LISTED = 10000000, /* enough for any board of the judges' */
    LISTING_WORK = 40000000,
    SAMPLING_WORK = 10000000,
    MOST_SAMPLES = 4000,
    LEAST_USEFUL_SAMPLES = 8
};

/* ---- Listing --------------------------------------------------------------------------------- */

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

static bool list_solutions(struct rater *rater)
{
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

/* ---- Sampling -------------------------------------------------------------------------------- */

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

struct sample_sums {
    struct magnitude values, squares;
};

static void add_sample(struct sample_sums *sums, struct magnitude value)
{
    sums->values = magnitude_add(sums->values, value);
    sums->squares = magnitude_add(sums->squares, magnitude_multiply(value, value));
}

/* A mean that a few samples outweigh says little, so it is given only if their effective number,
 * the square of their sum over the sum of their squares, is high enough. */
static struct figure estimate_from(const struct sample_sums *sums, uint64_t count)
{
    struct magnitude square = magnitude_multiply(sums->values, sums->values);
    if (count == 0 ||
        magnitude_value(magnitude_divide(square, sums->squares)) < LEAST_USEFUL_SAMPLES) {
        return (struct figure){THINICE_FIGURE_UNKNOWN, {0}};
    }
    return (struct figure){THINICE_FIGURE_ESTIMATE,
                           magnitude_divide(sums->values, magnitude_of((double)count))};
}

static void sample_solutions(struct rater *rater)
{
    thinice_rating *rating = rater->rating;
    struct random random = {0};
    struct sample_sums solutions = {0}, odds = {0};
    struct sampled_game game;
    uint64_t count = 0;
    rater_begin_stage(rater, SAMPLING_WORK);
    for (; count < MOST_SAMPLES * rating->effort / 100 && sample_game(rater, &random, &game);
         count++) {
        add_sample(&solutions, game.winning);
        add_sample(&odds, magnitude_divide(game.winning, game.legal));
    }
    rating->figures[THINICE_FIGURE_ODDS] = estimate_from(&odds, count);
    if (!rating_is_exact(rating, THINICE_FIGURE_SOLUTIONS)) {
        rating->figures[THINICE_FIGURE_SOLUTIONS] = estimate_from(&solutions, count);
    }
}

void find_odds(struct rater *rater)
{
    if (!can_be_listed(rater) || !list_solutions(rater)) {
        sample_solutions(rater);
    }
    const struct figure *odds = &rater->rating->figures[THINICE_FIGURE_ODDS];
    if (odds->certainty != THINICE_FIGURE_UNKNOWN) {
        rating_set_figure(rater->rating, THINICE_FIGURE_DIFFICULTY, odds->certainty,
                          -magnitude_log2(odds->value));
    }
}
