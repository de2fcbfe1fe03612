#include "puzzles/plan/plan.h"

#include <stdlib.h>

long plan_light_nodes(thinice_puzzle puzzle)
{
    return puzzle == THINICE_BONE ? 200000 : 40000; /* a throw costs more than a step */
}

void plan_free(struct plan *plan)
{
    if (plan) {
        case_list_release(&plan->cases);
        free(plan);
    }
}

static struct batch all_cases(const struct plan *plan)
{
    return (struct batch){plan->cases.boards, plan->expected, plan->cases.count};
}

struct batch plan_file(const struct plan *plan, size_t index)
{
    return batch_slice(all_cases(plan), plan->files[index].first, plan->files[index].count);
}

struct batch plan_probes(const struct plan *plan)
{
    return batch_slice(all_cases(plan), 0, PLAN_PROBES);
}
