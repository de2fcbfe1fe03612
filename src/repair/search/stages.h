/* A program with several faults is mended in stages. Each stage parses one revision anew, and so
 * can change a declaration's consequences, or a statement that an earlier stage has changed. */
#ifndef THINICE_REPAIR_SEARCH_STAGES_H
#define THINICE_REPAIR_SEARCH_STAGES_H

#include "repair/search/candidates.h"

struct stage_plan {
    struct revision revision;
    const struct case_group *fails_on; /* NULL for the user's own program */
    int remoteness;                    /* from a fix; the nearest is taken first */
    bool is_second_visit; /* its stage was left for a better one, before the last of the schedule */
};

enum { MOST_PLANS = 16 };

/* All zeros is an empty list. */
struct stage_plans {
    struct stage_plan items[MOST_PLANS];
    size_t count;
    uint64_t known[2 * MOST_PLANS]; /* hashes of the texts that have been planned */
    size_t known_count;
};

void plans_release(struct stage_plans *plans);

/* Takes over the plan's revision. */
void plans_add(struct stage_plans *plans, struct stage_plan *plan);

/* Takes out the nearest. False if none is left. */
bool plans_take(struct stage_plans *plans, struct stage_plan *plan);

/* The nearest candidate that still fails and has not been extended, or NULL. */
struct candidate *nearest_unextended(const struct subject *subject, struct candidates *candidates);

/* Marks it as extended, with those that answer just as it does. */
void mark_extended(struct candidates *candidates, const struct candidate *extended);

/* Adds plans for the best two candidates of the present stage, whose remoteness is given. Returns
 * whether any plan is nearer than that. */
bool plan_next_stages(struct subject *subject, struct candidates *candidates,
                      struct stage_plans *plans, int remoteness);

#endif
