/* The scene of a solver's result. Where there is no route, further searches look for something to
 * draw in its place. They may fail, and the scene then claims only what is proven. */
#include "explain/scene_parts.h"

#include <string.h>

/* The work for all the further searches together: enough to walk any board a few times. */
enum { SPARE_WORK = 16000000, SPARE_WORK_PER_CELL = 64, MOST_LENGTHS_LISTED = 12 };

struct inquiry {
    struct scene *scene;
    thinice_solver *solver;
    const struct scene_limits *limits;
    uint64_t work_left;
};

static void quote_solver(const struct inquiry *inquiry)
{
    const char *text = thinice_result_reason_text(inquiry->solver);
    if (text) {
        scene_say(inquiry->scene, "%s", text);
    }
}

static thinice_status take_route(const struct inquiry *inquiry, enum scene_role role)
{
    const char *route = thinice_result_route(inquiry->solver);
    return route ? scene_set_route(inquiry->scene, route, role) : THINICE_OK;
}

/* Runs `search` on the scene's board with half of the work that is left. */
static thinice_status ask(struct inquiry *inquiry,
                          thinice_status (*search)(thinice_solver *, const thinice_board *))
{
    uint64_t share = inquiry->work_left / 2 + 1;
    thinice_solver_set(inquiry->solver, THINICE_OPTION_WORK_LIMIT, share);
    thinice_status status = search(inquiry->solver, &inquiry->scene->board);
    uint64_t work = thinice_result_work(inquiry->solver);
    inquiry->work_left -= status != THINICE_UNKNOWN && work < share ? work : share - 1;
    return status;
}

/* ---- bone ------------------------------------------------------------------------------------ */

/* Solves the board for another T, and puts any route in the scene. */
static thinice_status ask_for_length(struct inquiry *inquiry, long length, enum scene_role role)
{
    thinice_board *board = &inquiry->scene->board;
    long steps = board->steps;
    board->steps = length;
    thinice_status status = ask(inquiry, thinice_solve);
    board->steps = steps;
    return status == THINICE_SOLVED ? take_route(inquiry, role) : status;
}

static void explain_parity(struct scene *scene)
{
    bool odd = scene_cell_is_dark(scene, scene->board.goal.row, scene->board.goal.column);
    scene_say(scene,
              "Shade the cells like a chessboard, and every step changes colour. S and D are on "
              "%s, so every route takes an %s number of steps, and %ld is %s.",
              odd ? "different colours" : "the same colour", odd ? "odd" : "even",
              scene->board.steps, odd ? "even" : "odd");
}

static thinice_status explain_too_far(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    thinice_status status = ask_for_length(inquiry, scene->lower, SCENE_SHORTEST);
    scene_say(scene, "D is too far away: the shortest route%s takes %ld step%s.",
              scene->role == SCENE_SHORTEST ? ", drawn here," : "", scene->lower,
              PLURAL(scene->lower));
    return status;
}

/* Draws the longest route that it can find with fewer steps than T. That is the longest of all
 * only if every length above it, up to the solver's bound, has been refuted. */
static thinice_status draw_long_route(struct inquiry *inquiry)
{
    enum { MOST_TRIES = 64 };
    struct scene *scene = inquiry->scene;
    long length = scene->board.steps - 2;
    bool proven = scene->upper >= 0 && scene->upper <= scene->board.steps;
    if (scene->upper >= 0 && scene->upper < length) {
        length = scene->upper - ((scene->upper ^ length) & 1);
    }
    long stride = 2;
    for (int tries = 0; tries < MOST_TRIES && length >= scene->lower && length > 0; tries++) {
        thinice_status status =
            ask_for_length(inquiry, length, proven ? SCENE_LONGEST : SCENE_NEAR_MISS);
        if (status != THINICE_IMPOSSIBLE && status != THINICE_UNKNOWN) {
            return status;
        }
        if (status == THINICE_UNKNOWN) {
            proven = false;
            stride *= stride < length ? 2 : 1;
        }
        length -= stride;
    }
    return THINICE_OK;
}

static void list_lengths(struct scene *scene, const long *lengths, size_t count)
{
    scene_say(scene, count == 1 ? "The only T that works is" : "The values of T that work are");
    for (size_t i = 0; i < count; i++) {
        scene_say(scene, "%ld%s", lengths[i], i + 1 == count ? "." : i + 2 == count ? " and" : ",");
    }
}

/* T lies within the solver's bounds, so it may be in a gap between lengths that work. */
static thinice_status find_gap(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    thinice_status status = ask(inquiry, thinice_find_lengths);
    if (status != THINICE_SOLVED) {
        return status;
    }
    size_t count = 0;
    const long *lengths = thinice_result_lengths(inquiry->solver, &count);
    scene->upper = lengths[count - 1];
    if (count <= MOST_LENGTHS_LISTED) {
        list_lengths(scene, lengths, count);
    }
    return THINICE_OK;
}

static thinice_status explain_length(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    quote_solver(inquiry);
    thinice_status status =
        (scene->reason_kind == REASON_TOO_LONG) ? THINICE_OK : find_gap(inquiry);
    if (status >= THINICE_OK) {
        status = draw_long_route(inquiry);
    }
    long moves = (long)scene->move_count;
    if (scene->role == SCENE_LONGEST) {
        scene->upper = moves;
        scene_say(scene, "The longest route, drawn here, takes %ld step%s.", moves, PLURAL(moves));
    } else if (scene->role == SCENE_NEAR_MISS) {
        scene_say(scene, "The route drawn here takes %ld step%s.", moves, PLURAL(moves));
    }
    return status;
}

static thinice_status explain_no(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    buffer_printf(&scene->headline, "NO, not in exactly %ld step%s", scene->board.steps,
                  PLURAL(scene->board.steps));
    if ((scene->reason_kind == REASON_WALLED_OFF)) {
        scene_say(scene, "Walls cut D off from S. The marked cells are all that can be reached, "
                         "whatever T is.");
        return scene_mark_reach(scene);
    }
    if ((scene->reason_kind == REASON_PARITY)) {
        scene->chessboard = true;
        explain_parity(scene);
        return THINICE_OK;
    }
    return (scene->reason_kind == REASON_TOO_FAR) ? explain_too_far(inquiry)
                                                  : explain_length(inquiry);
}

/* ---- curling --------------------------------------------------------------------------------- */

static thinice_status explain_hopeless(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    buffer_add_text(&scene->headline, "-1, with any number of throws");
    quote_solver(inquiry);
    thinice_status status = scene_mark_reach(scene);
    if (scene->marks) {
        scene_say(scene, "Every cell that the stone can ever touch is marked.");
    }
    return status;
}

static void tell_throws_needed(struct scene *scene, const struct scene_limits *limits)
{
    unsigned long long limit = limits->max_throws;
    if (scene->lower == scene->upper) {
        buffer_printf(&scene->headline, "-1, as this needs %ld throw%s", scene->lower,
                      PLURAL(scene->lower));
        scene_say(scene, "The shortest route%s takes %ld throw%s, and the limit is %llu.",
                  scene->role == SCENE_OVER_LIMIT ? ", drawn here," : "", scene->lower,
                  PLURAL(scene->lower), limit);
    } else {
        buffer_printf(&scene->headline, "-1, as this needs more than %llu throw%s", limit,
                      PLURAL(limit));
        if (scene->upper > 0) {
            scene_say(scene, "The shortest route takes from %ld to %ld throws%s.", scene->lower,
                      scene->upper,
                      scene->role == SCENE_OVER_LIMIT ? "; the best found is drawn here" : "");
        } else {
            scene_say(scene,
                      "A quick search could not tell whether there is a route at all. Any takes at "
                      "least %ld throw%s.",
                      scene->lower, PLURAL(scene->lower));
        }
    }
    if (limits->lift_advice) {
        scene_say(scene, "%s", limits->lift_advice);
    }
}

static thinice_status explain_minus_one(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    thinice_solver *solver = inquiry->solver;
    if (!(scene->reason_kind == REASON_THROW_LIMIT)) {
        return explain_hopeless(inquiry);
    }
    thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, THINICE_UNLIMITED);
    thinice_status status = ask(inquiry, thinice_solve);
    if (status < THINICE_OK) {
        return status;
    }
    if (status == THINICE_IMPOSSIBLE) {
        scene->reason_kind = result_reason(solver);
        return explain_hopeless(inquiry);
    }
    /* Either search may have the better of each bound, but only the second keeps its route. */
    long lower = thinice_result_lower(solver);
    long upper = thinice_result_upper(solver);
    scene->lower = lower > scene->lower ? lower : scene->lower;
    if (upper > 0 && (scene->upper < 0 || upper <= scene->upper)) {
        scene->upper = upper;
        status = take_route(inquiry, SCENE_OVER_LIMIT);
    }
    tell_throws_needed(scene, inquiry->limits);
    return status;
}

/* ---- Both ------------------------------------------------------------------------------------ */

static thinice_status explain_solved(const struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    long moves = thinice_result_moves(inquiry->solver);
    if (scene->board.puzzle == THINICE_BONE) {
        buffer_printf(&scene->headline, "YES, in exactly %ld step%s", moves, PLURAL(moves));
    } else {
        buffer_printf(&scene->headline, "%ld throw%s, and no fewer", moves, PLURAL(moves));
    }
    return take_route(inquiry, SCENE_SOLUTION);
}

static thinice_status explain_unknown(const struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    const char *move = scene->board.puzzle == THINICE_BONE ? "step" : "throw";
    buffer_add_text(&scene->headline, "UNKNOWN");
    quote_solver(inquiry);
    if (scene->board.puzzle == THINICE_BONE && scene->lower > 0 && scene->upper > 0) {
        scene_say(scene, "Any route takes from %ld to %ld steps, and T is %ld.", scene->lower,
                  scene->upper, scene->board.steps);
    } else if (scene->lower > 0) {
        scene_say(scene, "Any route takes at least %ld %s%s.", scene->lower, move,
                  PLURAL(scene->lower));
    }
    thinice_status status = take_route(inquiry, SCENE_BEST_SO_FAR);
    if (scene->role == SCENE_BEST_SO_FAR) {
        scene_say(scene, "The best found so far, drawn here, takes %zu.", scene->move_count);
    }
    return status;
}

static thinice_status explain(struct inquiry *inquiry)
{
    const struct scene *scene = inquiry->scene;
    if (scene->status == THINICE_SOLVED) {
        return explain_solved(inquiry);
    }
    if (scene->status == THINICE_UNKNOWN) {
        return explain_unknown(inquiry);
    }
    return scene->board.puzzle == THINICE_BONE ? explain_no(inquiry) : explain_minus_one(inquiry);
}

static void set_limits(thinice_solver *solver, const struct scene_limits *limits)
{
    thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, limits->max_throws);
    thinice_solver_set(solver, THINICE_OPTION_WORK_LIMIT, limits->work_limit);
    thinice_solver_set(solver, THINICE_OPTION_ROUTE, 1);
    thinice_solver_set(solver, THINICE_OPTION_REASON, 1);
}

thinice_status scene_solve(struct scene *scene, const thinice_board *board, thinice_solver *solver,
                           const struct scene_limits *limits)
{
    set_limits(solver, limits);
    thinice_solver_set(solver, THINICE_OPTION_LANGUAGE, scene->language);
    thinice_status status = scene_begin(scene, board);
    if (status == THINICE_OK) {
        status = thinice_solve(solver, board);
    }
    if (status < THINICE_OK) {
        return status;
    }
    scene->status = status;
    scene->reason_kind = result_reason(solver);
    scene->lower = thinice_result_lower(solver);
    scene->upper = thinice_result_upper(solver);

    uint64_t cells = (uint64_t)board->rows * (uint64_t)board->columns;
    struct inquiry inquiry = {scene, solver, limits, SPARE_WORK + SPARE_WORK_PER_CELL * cells};
    status = explain(&inquiry);
    set_limits(solver, limits);
    return scene_end(scene, status < THINICE_OK ? status : scene->status);
}
