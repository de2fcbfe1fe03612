/* Wrong first moves, and how long a player can go on after one. */
#include "rate/stages.h"

#include <stdlib.h>

enum { FIRST_MOVES_WORK = 6000000, DEPTH_WORK = 3000000 };

/* A place in the game being explored, and the moves from it that are still to be tried. */
struct game_turn {
    struct move_effect moves[DIRECTIONS];
    int untried;
};

/* Tries every game that begins with one of the moves in turns[0], until one is as long as a
 * solution. False if the work ran out first. */
static bool find_longest_game(struct rater *rater, struct game_turn *turns, long *longest)
{
    thinice_board *board = &rater->board;
    long played = 0;
    bool stopped = false;
    for (;;) {
        struct game_turn *turn = &turns[played];
        stopped = stopped || (*longest < rater->moves && !rater_spend(rater, 2));
        if (turn->untried > 0 && *longest < rater->moves && !stopped) {
            const struct move_effect *move = &turn->moves[--turn->untried];
            toggle_broken(board, move);
            played++;
            *longest = played > *longest ? played : *longest;
            turn[1].untried =
                same_place(move->to, board->goal) ? 0 : legal_moves(board, move->to, turn[1].moves);
        } else if (played > 0) {
            played--;
            toggle_broken(board, &turn[-1].moves[turn[-1].untried]);
        } else {
            return !stopped;
        }
    }
}

static void find_trap_depth(struct rater *rater, const struct game_turn *wrong, bool all_known)
{
    struct game_turn *turns = malloc(((size_t)rater->moves + 1) * sizeof *turns);
    if (!turns) {
        rater_check(rater, THINICE_ERROR_MEMORY);
        return;
    }
    turns[0] = *wrong;
    long longest = 0;
    rater_begin_stage(rater, DEPTH_WORK);
    bool exact =
        (find_longest_game(rater, turns, &longest) && all_known) || longest == rater->moves;
    if (exact || longest > 0) {
        rating_set_figure(rater->rating, THINICE_FIGURE_TRAP_DEPTH,
                          exact ? THINICE_FIGURE_EXACT : THINICE_FIGURE_AT_LEAST, (double)longest);
    }
    free(turns);
}

void find_traps(struct rater *rater)
{
    struct move_effect moves[DIRECTIONS];
    int count = legal_moves(&rater->board, rater->level->start, moves);
    rating_set_figure(rater->rating, THINICE_FIGURE_FIRST_MOVES, THINICE_FIGURE_EXACT, count);
    struct game_turn wrong = {0};
    bool all_known = true;
    rater_begin_stage(rater, FIRST_MOVES_WORK);
    for (int i = 0; i < count; i++) {
        /* The level has a solution, so if no other move begins one the last does. */
        if (wrong.untried == count - 1) {
            break;
        }
        thinice_status status = rater_try_move(rater, &moves[i], rater->moves - 1);
        all_known &= status != THINICE_UNKNOWN;
        if (status == THINICE_IMPOSSIBLE) {
            wrong.moves[wrong.untried++] = moves[i];
        }
    }
    if (all_known || wrong.untried > 0) {
        rating_set_figure(rater->rating, THINICE_FIGURE_WRONG_FIRST_MOVES,
                          all_known ? THINICE_FIGURE_EXACT : THINICE_FIGURE_AT_LEAST,
                          wrong.untried);
    }
    find_trap_depth(rater, &wrong, all_known);
}
