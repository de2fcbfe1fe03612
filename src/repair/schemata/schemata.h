/* Mutant schemata: one program that holds thousands of mutations, each behind a switch that is set
 * as it starts. So one compilation serves them all. The program also counts its steps, which shows
 * a hang without a timer, and checks its indices. */
#ifndef THINICE_REPAIR_SCHEMATA_SCHEMATA_H
#define THINICE_REPAIR_SCHEMATA_SCHEMATA_H

#include "repair/mutations/mutant.h"

/* Each node has a switch for its own text, one for a statement before it, and one for after. */
enum { SWITCHES_FOR_A_NODE = 3 };

/* The runtime for C has a buffer of this size for the request that jobs.h describes. */
enum { MOST_REQUEST_BYTES = 1 << 18 };

/* The switch that applies a patch, which must have a site. */
static inline int switch_number(const struct tree *tree, const struct patch *patch)
{
    int side = patch->kind == PATCH_BEFORE ? 1 : patch->kind == PATCH_AFTER ? 2 : 0;
    return SWITCHES_FOR_A_NODE * node_index(tree, patch->site) + side;
}

enum mutation_state {
    MUTATION_WAITING,  /* for a later build */
    MUTATION_INCLUDED, /* in the present build */
    MUTATION_DONE      /* it was in an earlier build, or cannot be in any */
};

/* What a line of the generated source was made from. */
struct line_origin {
    int line;     /* of the user's source */
    int mutation; /* from 1; 0 for the program's own text */
};

struct schemata {
    const struct mutation_list *mutations;
    size_t mutation_count;
    enum mutation_state *states;
    bool *left_alone;   /* for each node, whether it is copied as it stands */
    bool wants_blind;   /* the mutations above COST_ANY may be included */
    bool keeps_headers; /* bits/stdc++.h stays, though it is slow */
    bool has_dropped;   /* a compiler's error has already cost some mutation its place */

    struct buffer source;
    struct buffer origins; /* a struct line_origin for each line */
};

/* False if memory ran out. Release it either way. */
bool schemata_init(struct schemata *schemata, const struct mutation_list *mutations);
void schemata_release(struct schemata *schemata);

/* Replaces the included mutations by as many of the cheapest waiting ones as compile in good time.
 * Returns how many. */
size_t schemata_choose_mutations(struct schemata *schemata);

/* Fills `source`. False if memory ran out. */
bool schemata_write(struct schemata *schemata);

/* Leaves out what the compiler objected to. False if there is nothing more to leave out. */
bool schemata_avoid_errors(struct schemata *schemata, const struct buffer *messages);

#endif
