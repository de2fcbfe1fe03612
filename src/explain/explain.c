/* The scene of a solver's result. */
#include "explain/reasons.h"
#include "solver/options.h"

/* The work for the further searches: enough to walk any board a few times. Past its limit on throws
 * even a small curling board may be hard, and gets less, as its answer is waiting. */
enum { BONE_SPARE_WORK = 16000000, CURLING_SPARE_WORK = 1000000, SPARE_WORK_PER_CELL = 64 };

static thinice_status explain_solved(const struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    long moves = thinice_result_moves(inquiry->solver);
    buffer_printf(&scene->headline,
                  scene->board.puzzle == THINICE_BONE
                      ? tr_in(scene->language, "YES, in exactly %ld step%s")
                      : tr_in(scene->language, "%ld throw%s, and no fewer"),
                  moves, PLURAL(moves));
    return inquiry_take_route(inquiry, SCENE_SOLUTION);
}

static thinice_status explain_unknown(const struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    bool bone = scene->board.puzzle == THINICE_BONE;
    buffer_add_text(&scene->headline, "UNKNOWN");
    inquiry_quote_solver(inquiry);
    if (bone && scene->lower > 0 && scene->upper > 0) {
        scene_say(scene,
                  tr_in(scene->language, "Any route takes from %ld to %ld steps, and T is %ld."),
                  scene->lower, scene->upper, scene->board.steps);
    } else if (scene->lower > 0) {
        scene_say(scene,
                  bone ? tr_in(scene->language, "Any route takes at least %ld step%s.")
                       : tr_in(scene->language, "Any route takes at least %ld throw%s."),
                  scene->lower, PLURAL(scene->lower));
    }
    thinice_status status = inquiry_take_route(inquiry, SCENE_BEST_SO_FAR);
    if (scene->role == SCENE_BEST_SO_FAR) {
        scene_say(scene, tr_in(scene->language, "The best found so far, drawn here, takes %zu."),
                  scene->move_count);
    }
    return status;
}

static thinice_status explain(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    if (scene->status == THINICE_IMPOSSIBLE && scene->board.puzzle == THINICE_BONE) {
        buffer_printf(&scene->headline, tr_in(scene->language, "NO, not in exactly %ld step%s"),
                      scene->board.steps, PLURAL(scene->board.steps));
    }
    switch (scene->reason_kind) {
    case REASON_NONE:
        return scene->status == THINICE_SOLVED ? explain_solved(inquiry) : THINICE_OK;
    case REASON_WALLED_OFF:
        return explain_walled_off(inquiry);
    case REASON_PARITY:
        return explain_parity(inquiry);
    case REASON_TOO_FAR:
        return explain_too_far(inquiry);
    case REASON_TOO_LONG:
        return explain_too_long(inquiry);
    case REASON_RESIDUE:
    case REASON_NO_SUCH_LENGTH:
        return explain_gap(inquiry);
    case REASON_STUCK:
    case REASON_UNREACHABLE:
    case REASON_EXHAUSTED:
        return explain_no_route(inquiry);
    case REASON_THROW_LIMIT:
        return explain_throw_limit(inquiry);
    case REASON_CANCELLED:
    case REASON_WORK_LIMIT:
    case REASON_MEMORY_LIMIT:
        return explain_unknown(inquiry);
    }
    return THINICE_ERROR_INTERNAL;
}

static thinice_status solve_and_explain(struct scene *scene, thinice_solver *solver,
                                        const struct scene_limits *limits)
{
    const thinice_board *board = &scene->board;
    scene->status = thinice_solve(solver, board);
    if (scene->status < THINICE_OK) {
        return scene->status;
    }
    scene->reason_kind = result_reason(solver);
    scene->lower = thinice_result_lower(solver);
    scene->upper = thinice_result_upper(solver);

    uint64_t spare = board->puzzle == THINICE_BONE ? BONE_SPARE_WORK : CURLING_SPARE_WORK;
    uint64_t cells = (uint64_t)board->rows * (uint64_t)board->columns;
    struct inquiry inquiry = {scene, solver, limits, spare + SPARE_WORK_PER_CELL * cells};
    thinice_status status = explain(&inquiry);
    return status < THINICE_OK ? status : scene->status;
}

thinice_status scene_solve(struct scene *scene, const thinice_board *board, thinice_solver *solver,
                           const struct scene_limits *limits)
{
    const struct solver_options before = solver_options_of(solver);
    solver_set_options(solver, &(struct solver_options){.max_throws = limits->max_throws,
                                                        .work_limit = limits->work_limit,
                                                        .route = true,
                                                        .reason = true,
                                                        .language = scene->language});
    thinice_status status = scene_begin(scene, board);
    if (status == THINICE_OK) {
        status = solve_and_explain(scene, solver, limits);
    }
    solver_set_options(solver, &before);
    return scene_end(scene, status);
}
