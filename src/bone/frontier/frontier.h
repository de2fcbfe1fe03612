/* Dynamic programming over a junction graph, one node at a time.
 *
 * The frontier is the set of links between the nodes passed and the rest. The links chosen so far
 * form paths that end on the frontier, and all that matters for the rest of the choice is which
 * ends belong together. That pairing is a state. Choices with the same state have the same
 * completions, so each layer keeps each state once, with the arcs that led to it. Every legal
 * choice of links is exactly one path of arcs from the first layer to the last. What is summed
 * along the arcs is up to the caller: lengths, counts or a best score. */
#ifndef THINICE_BONE_FRONTIER_FRONTIER_H
#define THINICE_BONE_FRONTIER_FRONTIER_H

#include "bone/maze/junction_graph.h"

enum { FRONTIER_SLOTS = 24 };

/* A choice has a bit for each onward link of its node, and these. */
enum { CHOICE_USES_NODE = 1 << WAYS, CHOICE_CLOSES_LOOP = 2 << WAYS, CHOICES = 4 << WAYS };

/* How one node changes the frontier, whose links each have a slot in a state. */
struct stage {
    int node;
    int onward_links[WAYS];
    uint8_t in_count, onward_count;
    uint8_t in_slots[WAYS + 1], onward_slots[WAYS];
    int8_t partner_slot; /* of the link to a partner yet to come, or NONE */
    bool may_close;      /* a loop closed here would hold the partners, if nothing else is open */
};

struct frontier_sweep {
    const struct junction_graph *graph;
    struct stage *stages; /* a node each */
    bool single_loop;     /* otherwise any number of loops is legal */
};

struct frontier_state {
    uint64_t words[2];
};

struct arc {
    uint32_t from, to;
    uint8_t choice;
};

struct layer {
    struct frontier_state *states;
    struct arc *arcs; /* from the layer before */
    uint32_t state_count, arc_count;
};

/* Fills the stages for an order of the nodes; NULL is their own order. False if the frontier would
 * have more than FRONTIER_SLOTS links. `link_slots` is scratch, a byte for each link. */
bool prepare_sweep(struct frontier_sweep *sweep, const int *order, uint8_t *link_slots);

/* What each choice at a stage adds, in cells on the start's opposite colour. */
void sweep_odd_gains(const struct frontier_sweep *sweep, int stage, int gains[CHOICES]);

/* Draws or erases the onward links of a stage, as a choice says. */
void sweep_draw(const struct frontier_sweep *sweep, int stage, unsigned choice, uint8_t *edges);

/* These make a layer, or return false and leave it empty. The last layer has one state if there
 * is any legal choice, and otherwise none. */
bool layer_first(struct layer *layer, struct budget *budget);
bool layer_next(struct layer *layer, const struct layer *before, const struct frontier_sweep *sweep,
                int stage);

/* Makes a state lead nowhere. */
void layer_abandon(struct layer *layer, uint32_t state);

void layer_release(struct layer *layer, struct budget *budget);

#endif
