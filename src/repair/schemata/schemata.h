/* One program that holds thousands of edits, each behind a switch that is set as it starts. It
 * takes one compilation, where each edit alone would take as long. It also counts its steps, so
 * that a hang is found by counting, and checks its indices. */
#ifndef THINICE_REPAIR_SCHEMATA_SWITCHED_H
#define THINICE_REPAIR_SCHEMATA_SWITCHED_H

#include "repair/mutations/mutant.h"

/* Each node has a switch for its own text, one for a statement before it, and one for after. */
enum { SWITCHES_FOR_A_NODE = 3, MOST_REQUEST_BYTES = 1 << 18 };

/* The patch has a site. */
static inline int switch_number(const struct tree *tree, const struct patch *patch)
{
    int side = patch->kind == PATCH_BEFORE ? 1 : patch->kind == PATCH_AFTER ? 2 : 0;
    return SWITCHES_FOR_A_NODE * node_index(tree, patch->site) + side;
}

enum edit_state { EDIT_WAITING, EDIT_INCLUDED, EDIT_DONE /* tried, or it does not compile */ };

/* What a line of the generated source was made from. */
struct line_origin {
    int line; /* of the user's source */
    int edit; /* from 1; 0 for the program's own text */
};

struct switched {
    const struct edit_list *edits;
    size_t edit_count;
    enum edit_state *states;
    bool *left_alone;   /* for each node: it is copied as it stands */
    bool keeps_headers; /* bits/stdc++.h stays, though it is slow */

    bool has_dropped; /* some edit, for a compiler's error */

    struct buffer source;
    struct buffer origins; /* a struct line_origin for each line */
};

/* False if memory ran out. Release it either way. */
bool switched_init(struct switched *program, const struct edit_list *edits);
void switched_release(struct switched *program);

/* Replaces the included edits by as many of the cheapest waiting ones as compile in good time.
 * Returns how many. */
size_t switched_choose_edits(struct switched *program);

/* Fills `source`. False if memory ran out. */
bool switched_write(struct switched *program);

/* Leaves out what the compiler objected to. False if there is nothing more to leave out. */
bool switched_avoid_errors(struct switched *program, const struct buffer *messages);

#endif
