/* Makes levels that are solvable in exactly (bone) or at best (curling) a given number of moves.
 * No two from one maker are equal, rotations or mirror images. */
#ifndef THINICE_GENERATE_LEVELS_MAKER_H
#define THINICE_GENERATE_LEVELS_MAKER_H

#include "generate/cases/cases.h"
#include "generate/levels/context.h"

struct level_maker {
    struct level_context context;
    struct case_set made;
    thinice_board turned;
    uint64_t enumerated; /* how many of all the boards of a tiny size have been tried */
};

/* False if out of memory. The maker must not move afterwards, and must be released either way. */
bool level_maker_init(struct level_maker *maker, const struct level_request *request);
void level_maker_release(struct level_maker *maker);

/* Stores the next level in `level`, with T set in bone. Any outcome but LEVEL_MADE is final, and
 * leaves the board's contents unspecified. */
enum level_outcome level_maker_next(struct level_maker *maker, thinice_board *level);

#endif
