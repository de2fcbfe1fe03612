/* Why a curling board is -1. */
#include "explain/reasons.h"

thinice_status explain_no_route(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    buffer_add_text(&scene->headline, tr_in(scene->language, "-1, with any number of throws"));
    inquiry_quote_solver(inquiry);
    thinice_status status = scene_mark_reach(scene);
    if (scene->marks) {
        scene_say(scene, "%s",
                  tr_in(scene->language, "Every cell that the stone can ever touch is marked."));
    }
    return status;
}

static void tell_fewest_throws(struct scene *scene, unsigned long long limit)
{
    thinice_language language = scene->language;
    buffer_printf(&scene->headline, tr_in(language, "-1, as this needs %ld throw%s"), scene->lower,
                  PLURAL(scene->lower));
    scene_say(scene,
              scene->role == SCENE_OVER_LIMIT
                  ? tr_in(language, "The shortest route, drawn here, takes %ld throw%s, and the "
                                    "limit is %llu.")
                  : tr_in(language, "The shortest route takes %ld throw%s, and the limit is %llu."),
              scene->lower, PLURAL(scene->lower), limit);
}

static void tell_bounds(struct scene *scene, unsigned long long limit)
{
    thinice_language language = scene->language;
    buffer_printf(&scene->headline, tr_in(language, "-1, as this needs more than %llu throw%s"),
                  limit, PLURAL(limit));
    if (scene->upper > 0) {
        scene_say(scene,
                  scene->role == SCENE_OVER_LIMIT
                      ? tr_in(language, "The shortest route takes from %ld to %ld throws; the best "
                                        "found is drawn here.")
                      : tr_in(language, "The shortest route takes from %ld to %ld throws."),
                  scene->lower, scene->upper);
    } else {
        scene_say(scene,
                  tr_in(language, "A quick search could not tell whether there is a route at all. "
                                  "Any takes at least %ld throw%s."),
                  scene->lower, PLURAL(scene->lower));
    }
}

thinice_status explain_throw_limit(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    thinice_solver *solver = inquiry->solver;
    thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, THINICE_UNLIMITED);
    thinice_status status = inquiry_ask(inquiry, thinice_solve);
    if (status < THINICE_OK) {
        return status;
    }
    if (status == THINICE_IMPOSSIBLE) {
        scene->reason_kind = result_reason(solver);
        return explain_no_route(inquiry);
    }
    /* Either search may have the better of each bound, but only the second keeps its route. */
    long lower = thinice_result_lower(solver);
    long upper = thinice_result_upper(solver);
    scene->lower = lower > scene->lower ? lower : scene->lower;
    if (upper > 0 && (scene->upper < 0 || upper <= scene->upper)) {
        scene->upper = upper;
        status = inquiry_take_route(inquiry, SCENE_OVER_LIMIT);
    }
    (scene->lower == scene->upper ? tell_fewest_throws : tell_bounds)(scene,
                                                                      inquiry->limits->max_throws);
    if (inquiry->limits->lift_advice) {
        scene_say(scene, "%s", inquiry->limits->lift_advice);
    }
    return status;
}
