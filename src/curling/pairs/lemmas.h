/* A lemma says that no winning line of play has the stone on some cell, with some facts all true,
 * in fewer than so many throws. The graph has those of two facts; this is the store of the rest. */
#ifndef THINICE_CURLING_PAIRS_LEMMAS_H
#define THINICE_CURLING_PAIRS_LEMMAS_H

#include "curling/pairs/graph.h"

/* One cell's lemmas, the latest last. A signature is a lemma's facts folded into one word, which
 * shows at a glance that most lemmas do not apply. */
struct lemma_list {
    uint64_t *signatures;
    uint64_t *facts; /* for each, as many words as the graph's; ALWAYS is among them */
    uint8_t *throws; /* UNREACHED if no number will do */
    int count, capacity;
};

struct lemmas {
    const struct planning_graph *graph; /* complete; its budget gives the memory */
    struct lemma_list *at;              /* for each cell */
};

/* These two are false if memory was refused. Adding drops the lemmas that then say nothing more. */
bool lemmas_init(struct lemmas *lemmas, const struct planning_graph *graph);
bool lemmas_add(struct lemmas *lemmas, int cell, const struct facts *facts, int throws);

/* Accepts a store of all zeros. */
void lemmas_release(struct lemmas *lemmas);

struct facts lemma_facts(const struct lemmas *lemmas, int cell, int index);

/* A lower bound on the throws that it takes to have the stone on `cell` with `facts` true. It stops
 * at the first pair or lemma that gives more than `enough`, whose facts then go to `cause` unless
 * that is NULL. */
int lemmas_bound(const struct lemmas *lemmas, int cell, const struct facts *facts, int enough,
                 struct facts *cause);

#endif
