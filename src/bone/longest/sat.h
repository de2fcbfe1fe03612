/* Whether any route has at least a given length, by SAT. For lengths near the longest.
 *
 * The models are the covers of factor.h. By the matching's duals, a cover falls short of the
 * factor's bound by a sum of small local terms, each a fine on a literal, and only so much may be
 * paid. The counting that SAT does badly is thus done beforehand. Loops are forbidden as they turn
 * up, by clauses that every route obeys, so a refutation holds for every route that long. */
#ifndef THINICE_BONE_LONGEST_SAT_H
#define THINICE_BONE_LONGEST_SAT_H

#include "bone/longest/cover.h"
#include "bone/longest/formula.h"
#include "bone/maze/junction_graph.h"

struct sat {
    const struct junction_graph *graph;
    struct formula formula;
};

/* `steps` is at most the factor's bound. False also if the junction graph is too large, or the
 * build has no SAT solver. */
bool sat_open(struct sat *sat, const struct junction_graph *graph, long steps);
void sat_close(struct sat *sat);

/* Puts another cover in `cover`, traced; or returns THINICE_IMPOSSIBLE if no route is long enough.
 * If memory is refused, it sets formula.failed and is of no more use. */
thinice_status sat_next_cover(struct sat *sat, struct cover *cover, uint64_t until);

/* Rules out each loop of a traced cover, and its like. */
void sat_forbid_loops(struct sat *sat, const struct cover *cover);

/* Makes the search for the next cover begin from this one. Finding any cover at all is a matching
 * problem, at which SAT solvers are poor; mending one in a few places is not. */
void sat_prefer_cover(struct sat *sat, const struct cover *cover);

#endif
