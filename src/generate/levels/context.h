/* What the searches for levels share: the request, the random numbers, the solver and the effort.
 *
 * A seed must give the same levels everywhere, so the searches use no floating point, and steer by
 * the solver's answers alone, never by its routes. At the judges' sizes its work counts play no
 * part either: every trial board is decided, and charged a nominal cost. Past those sizes they
 * decide when to give up, and a trial board that takes too much work is passed over. */
#ifndef THINICE_GENERATE_LEVELS_CONTEXT_H
#define THINICE_GENERATE_LEVELS_CONTEXT_H

#include "board/board.h"
#include "core/random.h"
#include "generate/levels/request.h"

struct level_context {
    struct level_request request;
    struct random random;
    thinice_solver *solver;
    int misses; /* attempts at the next level that failed or gave an old one */

    struct level_progress progress;
    uint64_t spent, allowance, next_poll; /* in the solver's units of work */
    enum level_outcome stop;              /* LEVEL_MADE for as long as the work may go on */
};

/* Whether a seed's levels are promised for good: at the judges' sizes, up to the most throws that a
 * variant of the problem may allow. Such a board is always quick to decide. */
bool level_is_pinned(const thinice_board *board, long moves);

/* False if out of memory. The context must not move afterwards. */
bool level_context_init(struct level_context *context, const struct level_request *request);
void level_context_release(struct level_context *context);

/* Renews the effort. */
void level_context_begin_level(struct level_context *context);

static inline bool level_context_is_open(const struct level_context *context)
{
    return context->stop == LEVEL_MADE;
}

/* Keeps the first cause. Returns false. */
bool level_context_close(struct level_context *context, enum level_outcome cause);

/* Counts work done outside the solver. False once the context has closed. */
bool level_context_spend(struct level_context *context, uint64_t work);

/* Closes the context if a call on a board ran out of memory. False if so. */
bool level_context_check(struct level_context *context, thinice_status status);

/* These two are for trial boards, and give 0 for one that is too hard to be worth deciding. */

/* Bone's T or curling's fewest throws, or 0 if there is no route of at most `most` throws. */
int level_context_moves(struct level_context *context, const thinice_board *board, int most);

/* The number of routes of `moves` moves, or `most` if there are more. A curling board must have no
 * shorter route. */
int level_context_routes(struct level_context *context, const thinice_board *board, int moves,
                         int most);

/* curling: the fewest throws, however many, or 0 if there is no route. Where that cannot be
 * decided, the context closes. */
long level_context_fewest_throws(struct level_context *context, const thinice_board *board);

/* Whether the board meets the request, as the exact solver has it. Where that cannot be decided,
 * the context closes. */
bool level_context_verify(struct level_context *context, const thinice_board *board);

/* The annealing rule: true for a `loss` of 0 or less, and otherwise once in 2 ^ loss times. */
static inline bool level_context_tolerates(struct level_context *context, int loss)
{
    return loss <= 0 || (loss < 64 && random_next(&context->random) >> (64 - loss) == 0);
}

#endif
