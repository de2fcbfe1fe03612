/* Why a bone board is NO. */
#include "explain/reasons.h"

enum { MOST_LENGTHS_LISTED = 12 };

/* Solves the board for another T, and puts any route in the scene. */
static thinice_status ask_for_length(struct inquiry *inquiry, long length, enum scene_role role)
{
    thinice_board *board = &inquiry->scene->board;
    long steps = board->steps;
    board->steps = length;
    thinice_status status = inquiry_ask(inquiry, thinice_solve);
    board->steps = steps;
    return status == THINICE_SOLVED ? inquiry_take_route(inquiry, role) : status;
}

thinice_status explain_walled_off(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    scene_say(scene, "%s",
              tr_in(scene->language, "Walls cut D off from S. The marked cells are all that can be "
                                     "reached, whatever T is."));
    return scene_mark_reach(scene);
}

thinice_status explain_parity(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    scene->chessboard = true;
    scene_say(scene, "%s",
              tr_in(scene->language,
                    "Shade the cells like a chessboard, and every step changes colour."));
    scene_say(scene,
              scene_cell_is_dark(scene, scene->board.goal.row, scene->board.goal.column)
                  ? tr_in(scene->language, "S and D are on different colours, so every route takes "
                                           "an odd number of steps, and %ld is even.")
                  : tr_in(scene->language, "S and D are on the same colour, so every route takes "
                                           "an even number of steps, and %ld is odd."),
              scene->board.steps);
    return THINICE_OK;
}

thinice_status explain_too_far(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    thinice_status status = ask_for_length(inquiry, scene->lower, SCENE_SHORTEST);
    scene_say(
        scene,
        scene->role == SCENE_SHORTEST
            ? tr_in(scene->language,
                    "D is too far away: the shortest route, drawn here, takes %ld step%s.")
            : tr_in(scene->language, "D is too far away: the shortest route takes %ld step%s."),
        scene->lower, PLURAL(scene->lower));
    return status;
}

/* Takes the longest route that it can find with fewer steps than T. That is the longest of all
 * only if every length above it, up to the solver's bound, has been refuted. */
static thinice_status find_long_route(struct inquiry *inquiry)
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

static thinice_status tell_long_route(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    thinice_status status = find_long_route(inquiry);
    long moves = (long)scene->move_count;
    if (scene->role == SCENE_LONGEST) {
        scene->upper = moves;
        scene_say(scene, tr_in(scene->language, "The longest route, drawn here, takes %ld step%s."),
                  moves, PLURAL(moves));
    } else if (scene->role == SCENE_NEAR_MISS) {
        scene_say(scene, tr_in(scene->language, "The route drawn here takes %ld step%s."), moves,
                  PLURAL(moves));
    }
    return status;
}

thinice_status explain_too_long(struct inquiry *inquiry)
{
    inquiry_quote_solver(inquiry);
    return tell_long_route(inquiry);
}

static void list_lengths(struct scene *scene, const long *lengths, size_t count)
{
    if (count == 1) {
        scene_say(scene, tr_in(scene->language, "The only T that works is %ld."), lengths[0]);
        return;
    }
    struct buffer others = {0};
    const char *comma = scene->language == THINICE_CHINESE ? "、" : ", ";
    for (size_t i = 0; i + 1 < count; i++) {
        buffer_printf(&others, "%s%ld", i > 0 ? comma : "", lengths[i]);
    }
    scene_say(scene, tr_in(scene->language, "The values of T that work are %s and %ld."),
              buffer_text(&others), lengths[count - 1]);
    scene->explanation.failed |= others.failed;
    buffer_release(&others);
}

/* T lies within the solver's bounds, so it may be in a gap between lengths that work. */
thinice_status explain_gap(struct inquiry *inquiry)
{
    struct scene *scene = inquiry->scene;
    inquiry_quote_solver(inquiry);
    thinice_status status = inquiry_ask(inquiry, thinice_find_lengths);
    if (status == THINICE_SOLVED) {
        size_t count = 0;
        const long *lengths = thinice_result_lengths(inquiry->solver, &count);
        scene->upper = lengths[count - 1];
        if (count <= MOST_LENGTHS_LISTED) {
            list_lengths(scene, lengths, count);
        }
    }
    return status < THINICE_OK ? status : tell_long_route(inquiry);
}
