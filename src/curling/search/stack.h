/* A line of play from the start: a stack of positions, each with the throws still worth trying. */
#ifndef THINICE_CURLING_SEARCH_STACK_H
#define THINICE_CURLING_SEARCH_STACK_H

#include "curling/bounds/chain.h"
#include "curling/search/memo.h"

enum { NO_THROW = -1 };

struct stack_frame {
    int cell;
    int hit;           /* that led here; the start has none */
    struct key broken; /* the blocks broken so far */

    struct place block; /* of the hit */
    int through;        /* the least `through` cost of its block */
    /* The blocks of this many first throws have expired: they are older than the chain's table, or
     * no route through them fits the limit from here on. */
    int expired;

    int stops[DIRECTIONS];
    int needs[DIRECTIONS]; /* the cost of a chain after each; NEVER once tried or ruled out */
    int ranks[DIRECTIONS]; /* the lowest is tried first */

    /* These are the sweep's. */
    int bound;       /* what the position before it said that it needs */
    int forgettable; /* see memo_suffix.h */
    bool searched;   /* it had throws to try, so its result is worth keeping */
    bool rebuilt, pushed_table;
    route_count routes;
    uint64_t work_before;
};

struct stack {
    struct rink *rink;
    const struct chain *chain; /* NULL: no bound is used */
    int limit;
    int depth; /* the throws made */
    struct stack_frame *positions;
    size_t capacity;
};

static inline struct stack_frame *stack_top(const struct stack *stack)
{
    return &stack->positions[stack->depth];
}

static inline int stack_throws_left(const struct stack *stack)
{
    return stack->limit - stack->depth;
}

void stack_release(struct stack *stack);

/* These two add a position and find its stops. On false the budget has stopped. */
bool stack_begin(struct stack *stack, const struct chain *chain, int limit);
bool stack_throw(struct stack *stack, int direction);

void stack_take_back(struct stack *stack);

/* The throw that reaches the goal from the top position, or NO_THROW. */
int stack_winning_throw(const struct stack *stack);

/* Bounds the top position's untried throws by the current table. False if none is left. */
bool stack_weigh_throws(struct stack *stack);

void stack_drop_throws(struct stack *stack);

/* The most promising untried throw, or NO_THROW. */
int stack_best_throw(const struct stack *stack);

/* Replaces `route` by the line's throws and then `last`. */
void stack_write_route(const struct stack *stack, int last, struct buffer *route);

#endif
