/* The scene of someone's own route: how far it is legal, and what stops it. */
#include "explain/scene_parts.h"

static void tell_bad_letter(struct scene *scene, unsigned char letter)
{
    size_t number = scene->move_count + 1;
    if (letter >= ' ' && letter <= '~') {
        scene_say(scene, "Character %zu of the route is '%c'.", number, letter);
    } else {
        scene_say(scene, "Character %zu of the route is not a plain letter.", number);
    }
    scene_say(scene, "A route is made of the capitals U, D, L and R.");
}

static void tell_revisit(struct scene *scene, struct place place)
{
    size_t second = 0;
    while (!same_place(scene_place_after(scene, second), place)) {
        second++;
    }
    if (second == 0) {
        scene_say(scene, "returns to S.");
    } else {
        scene_say(scene, "enters row %d, column %d, which step %zu has used.", place.row + 1,
                  place.column + 1, second);
    }
    scene_say(scene, "No cell may be entered twice.");
}

static void tell_illegal_step(struct scene *scene)
{
    struct place place = scene_fault_place(scene);
    scene_say(scene, "Step %zu (%s)", scene->move_count + 1, direction_name(scene->illegal_letter));
    if (scene->verdict == THINICE_ROUTE_OFF_BOARD) {
        scene_say(scene, "leaves the board.");
    } else if (scene->verdict == THINICE_ROUTE_BLOCKED) {
        scene_say(scene, "runs into the wall at row %d, column %d.", place.row + 1,
                  place.column + 1);
    } else if (scene->verdict == THINICE_ROUTE_REVISITS) {
        tell_revisit(scene, place);
    } else {
        scene_say(scene, "walks on from D. No cell may be entered twice, so a route ends the first "
                         "time that it reaches D.");
    }
}

static void tell_illegal_throw(struct scene *scene)
{
    struct place place = scene_fault_place(scene);
    scene_say(scene, "Throw %zu (%s)", scene->move_count + 1,
              direction_name(scene->illegal_letter));
    if (scene->verdict == THINICE_ROUTE_OFF_BOARD) {
        scene_say(scene, "meets no block, so the stone slides off the board and is lost.");
    } else if (scene->verdict == THINICE_ROUTE_BLOCKED) {
        scene_say(scene,
                  "is aimed at the block at row %d, column %d, right next to the stone. A throw "
                  "needs at least one cell to slide over.",
                  place.row + 1, place.column + 1);
    } else {
        scene_say(scene, "comes after the stone has reached the goal.");
    }
}

static void tell_verdict(struct scene *scene, const char *route)
{
    bool bone = scene->board.puzzle == THINICE_BONE;
    const char *move = bone ? "step" : "throw";
    long moves = (long)scene->move_count;
    struct place end = scene_place_after(scene, scene->move_count);
    switch (scene->verdict) {
    case THINICE_ROUTE_WINS:
        buffer_printf(&scene->headline, "This route wins, in %ld %s%s", moves, move, PLURAL(moves));
        break;
    case THINICE_ROUTE_UNFINISHED:
        buffer_add_text(&scene->headline, "This route stops short");
        scene_say(scene, "After %ld %s%s the route ends at row %d, column %d, which is not %s.",
                  moves, move, PLURAL(moves), end.row + 1, end.column + 1, bone ? "D" : "the goal");
        break;
    case THINICE_ROUTE_WRONG_TIME:
        buffer_printf(&scene->headline, "This route arrives too %s",
                      moves < scene->board.steps ? "early" : "late");
        scene_say(scene,
                  "The route reaches D at second %ld, but the door opens only at second %ld.",
                  moves, scene->board.steps);
        break;
    default:
        buffer_printf(&scene->headline, "This route is illegal at %s %ld", move, moves + 1);
        if (scene->verdict == THINICE_ROUTE_BAD_LETTER) {
            tell_bad_letter(scene, (unsigned char)route[moves]);
        } else if (bone) {
            tell_illegal_step(scene);
        } else {
            tell_illegal_throw(scene);
        }
    }
}

thinice_status scene_replay(struct scene *scene, const thinice_board *board, const char *route)
{
    thinice_status status = scene_begin(scene, board);
    if (status == THINICE_OK) {
        status = scene_set_route(scene, route, SCENE_GIVEN);
    }
    if (status == THINICE_OK) {
        tell_verdict(scene, route);
    }
    return scene_end(scene, status);
}
