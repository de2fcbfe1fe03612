/* A line of play from the start: a stack of positions, each with the throws still worth trying. */
#ifndef THINICE_CURLING_SEARCH_STACK_H
#define THINICE_CURLING_SEARCH_STACK_H

#include "curling/bounds/chain.h"
#include "curling/search/memo.h"

enum { NO_THROW = -1 };

struct position {
    int cell;
    int hit;           /* that led here; the start has none */
    struct key broken; /* the blocks broken so far */

    int block_row, block_column; /* of the hit */
    int through;                 /* the least `through` cost of its block */
    /* The blocks of this many first throws have expired: they are older than the chain's table, or
     * no route through them fits the limit from here on. */
    int expired;

    int stops[DIRECTIONS];
    int needs[DIRECTIONS]; /* the cost of a chain after each; NEVER once tried or ruled out */
    int ranks[DIRECTIONS]; /* the lowest is tried first */

    /* These are the sweep's. */
    int bound;       /* what the position before it said that it needs */
    int forgettable; /* see forget.h */
    bool searched;   /* it had throws to try, so its result is worth keeping */
    bool rebuilt, pushed_table;
    tally routes;
    uint64_t work_before;
};

struct line {
    struct rink *rink;
    const struct chain *chain; /* NULL: no bound is used */
    int limit;
    int depth; /* the throws made */
    struct position *positions;
    size_t capacity;
};

static inline struct position *line_top(const struct line *line)
{
    return &line->positions[line->depth];
}

static inline int line_throws_left(const struct line *line)
{
    return line->limit - line->depth;
}

void line_release(struct line *line);

/* These two add a position and find its stops. On false the budget has stopped. */
bool line_begin(struct line *line, const struct chain *chain, int limit);
bool line_throw(struct line *line, int direction);

void line_take_back(struct line *line);

/* The throw that reaches the goal from the top position, or NO_THROW. */
int line_winning_throw(const struct line *line);

/* Bounds the top position's untried throws by the current table. False if none is left. */
bool line_weigh_throws(struct line *line);

void line_drop_throws(struct line *line);

/* The most promising untried throw, or NO_THROW. */
int line_best_throw(const struct line *line);

/* Replaces `route` by the line's throws and then `last`. */
void line_write_route(const struct line *line, int last, struct buffer *route);

#endif
