/* Makes levels that are solvable in exactly (bone) or at best (curling) a given number of moves.
 *
 * The exact solver has verified each level, and no two from one maker are equal, rotations or
 * mirror images. The same request gives the same levels in the same order on every platform. */
#ifndef THINICE_GENERATE_LEVELS_LEVELS_H
#define THINICE_GENERATE_LEVELS_LEVELS_H

#include "thinice.h"

#include <stdbool.h>

struct level_progress {
    uint64_t made;   /* levels so far */
    uint64_t boards; /* boards tried for the next one */
    int percent;     /* of the effort allowed for it that is spent */
};

struct level_request {
    thinice_puzzle puzzle;
    int rows, columns;
    bool unique;   /* just one route of that many moves */
    bool portable; /* as THINICE_OPTION_PORTABLE; it changes no level */
    long moves;    /* in curling the judge's limit of 10 plays no part */
    uint64_t seed;
    /* The work to spend on each level before giving up, as a percentage of the usual, which is some
     * seconds' worth. 0 is 100. More effort never changes the levels that less would have made. */
    unsigned effort;
    /* Unless NULL, called every few milliseconds or oftener. A return of true cancels. */
    bool (*cancelled)(void *context, const struct level_progress *progress);
    void *context;
};

enum level_outcome {
    LEVEL_MADE,
    LEVEL_IMPOSSIBLE, /* proven: no level meets the request, or none besides those already made */
    LEVEL_GAVE_UP,    /* the effort ran out; there may well be such a level */
    LEVEL_CANCELLED,
    LEVEL_BAD_REQUEST, /* no puzzle, a side outside 1..1024, or negative moves */
    LEVEL_OUT_OF_MEMORY
};

struct level_maker;

/* Copies the request. NULL if out of memory. */
struct level_maker *level_maker_new(const struct level_request *request);

/* Accepts NULL. */
void level_maker_free(struct level_maker *maker);

/* Stores the next level in `level`, with T set in bone. Any outcome but LEVEL_MADE is final, and
 * leaves the board's contents unspecified. */
enum level_outcome level_maker_next(struct level_maker *maker, thinice_board *level);

/* After any outcome but LEVEL_MADE, what happened and why, to follow "thinice: ": it begins in
 * lower case and has no final stop. It names no flag, and lasts as long as the maker. */
const char *level_maker_message(const struct level_maker *maker);

#endif
