#include "curling/bounds/bounds.h"

#include "curling/rink/switches.h"

enum { BUILDS_AVERAGED = 8 };

void bounds_init(struct bounds *bounds, struct rink *rink, uint64_t switched_off)
{
    *bounds = (struct bounds){.rink = rink};
    if (!(switched_off & CURLING_FORWARD_PASS) && forward_init(&bounds->forward_storage, rink)) {
        bounds->forward = &bounds->forward_storage;
    }
    if (!(switched_off & CURLING_CHAIN_BOUND) && chain_init(&bounds->chain_storage, rink)) {
        bounds->chain = &bounds->chain_storage;
    }
}

void bounds_release(struct bounds *bounds)
{
    if (bounds->forward) {
        forward_release(bounds->forward);
    }
    if (bounds->chain) {
        chain_release(bounds->chain);
    }
}

int bounds_first(struct bounds *bounds, int limit)
{
    struct forward *forward = bounds->forward;
    if (!forward) {
        return 1;
    }
    uint64_t work_before = bounds->rink->budget->work;
    forward_run_to_goal(forward, bounds->rink->start, limit);
    bounds->cost = bounds->rink->budget->work - work_before;
    bounds->start_limit = forward->now;
    return forward->arrival != NEVER || forward->died_out ? forward->arrival : limit + 1;
}

bool bounds_build(struct bounds *bounds, int limit)
{
    struct forward *forward = bounds->forward;
    if (forward && bounds->start_limit != limit) {
        uint64_t work_before = bounds->rink->budget->work;
        forward_run(forward, bounds->rink->start, limit);
        bounds->cost = bounds->rink->budget->work - work_before;
        bounds->start_limit = limit;
    }
    if (forward && forward->arrival == NEVER) {
        return false;
    }
    if (bounds->chain) {
        chain_build(bounds->chain, forward, limit);
    }
    return true;
}

enum rebuild bounds_rebuild(struct bounds *bounds, int cell, int throws_left)
{
    uint64_t work_before = bounds->rink->budget->work;
    enum rebuild outcome = REBUILD_KEPT_TABLE;
    bounds->start_limit = 0;
    if (bounds->forward) {
        forward_run(bounds->forward, cell, throws_left);
    }
    if (bounds->forward && bounds->forward->arrival == NEVER) {
        outcome = REBUILD_REFUTED;
    } else if (bounds->chain && chain_push(bounds->chain, bounds->forward, throws_left)) {
        outcome = REBUILD_PUSHED_TABLE;
    }
    uint64_t cost = bounds->rink->budget->work - work_before;
    bounds->cost = (bounds->cost * (BUILDS_AVERAGED - 1) + cost) / BUILDS_AVERAGED;
    return outcome;
}
