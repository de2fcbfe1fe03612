/* Where a board has no route, further searches look for something to draw in its place. They may
 * fail, and the scene then claims only what is proven. */
#ifndef THINICE_EXPLAIN_INQUIRY_H
#define THINICE_EXPLAIN_INQUIRY_H

#include "explain/scene_parts.h"

struct inquiry {
    struct scene *scene;
    thinice_solver *solver;
    const struct scene_limits *limits;
    uint64_t work_left; /* for all the further searches together */
};

/* Runs `search` on the scene's board with half of the work that is left. */
thinice_status inquiry_ask(struct inquiry *inquiry,
                           thinice_status (*search)(thinice_solver *, const thinice_board *));

/* These two put the solver's latest reason, or route, in the scene, if there is one. */
void inquiry_quote_solver(const struct inquiry *inquiry);
thinice_status inquiry_take_route(const struct inquiry *inquiry, enum scene_role role);

#endif
