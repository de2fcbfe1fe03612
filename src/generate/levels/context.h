/* What the searches for levels share: the request, the random numbers, the solver and the effort.
 *
 * A seed must give the same levels everywhere, so the searches use no floating point, and steer by
 * the solver's answers alone, never by its routes. Its work counts matter in two ways only: they
 * decide when to give up, and a trial board that takes too much work is passed over. */
#ifndef THINICE_GENERATE_LEVELS_CONTEXT_H
#define THINICE_GENERATE_LEVELS_CONTEXT_H

#include "board/board.h"
#include "core/random.h"
#include "generate/levels/levels.h"

struct workshop {
    struct level_request request;
    struct random random;
    thinice_solver *solver;
    int misses; /* attempts at the next level that failed or gave an old one */

    struct level_progress progress;
    uint64_t spent, allowance, next_poll; /* in the solver's units of work */
    enum level_outcome stop;              /* LEVEL_MADE for as long as the work may go on */
};

/* False if out of memory. The workshop must not move afterwards. */
bool workshop_init(struct workshop *workshop, const struct level_request *request);
void workshop_release(struct workshop *workshop);

/* Renews the effort. */
void workshop_begin_level(struct workshop *workshop);

static inline bool workshop_is_open(const struct workshop *workshop)
{
    return workshop->stop == LEVEL_MADE;
}

/* Keeps the first cause. Returns false. */
bool workshop_close(struct workshop *workshop, enum level_outcome cause);

/* Counts work done outside the solver. False once the workshop has closed. */
bool workshop_spend(struct workshop *workshop, uint64_t work);

/* Closes the workshop if a call on a board ran out of memory. False if so. */
bool workshop_check(struct workshop *workshop, thinice_status status);

/* These two are for trial boards, and give 0 for one that is too hard to be worth deciding. */

/* curling: the fewest throws, or 0 if that is more than `most`. */
int workshop_throws(struct workshop *workshop, const thinice_board *board, int most);

/* The number of routes of `moves` moves, or `most` if there are more. A curling board must have no
 * shorter route. */
int workshop_routes(struct workshop *workshop, const thinice_board *board, int moves, int most);

/* Whether the board meets the request, as the exact solver has it. Where that cannot be decided,
 * the workshop closes. */
bool workshop_verify(struct workshop *workshop, const thinice_board *board);

/* The annealing rule: true for a `loss` of 0 or less, and otherwise once in 2 ^ loss times. */
static inline bool workshop_tolerates(struct workshop *workshop, int loss)
{
    return loss <= 0 || (loss < 64 && random_next(&workshop->random) >> (64 - loss) == 0);
}

/* Each makes one attempt, of bounded length, at a board that meets the request. */
bool attempt_bone_level(struct workshop *workshop, thinice_board *board);
bool attempt_curling_level(struct workshop *workshop, thinice_board *board);

#endif
