/* The scenes that need no search: a board as it is set, and someone's own route on it. */
#include "explain/scene_parts.h"

static void tell_bad_letter(struct scene *scene, unsigned char letter)
{
    size_t number = scene->move_count + 1;
    if (letter >= ' ' && letter <= '~') {
        scene_say(scene, tr_in(scene->language, "Character %zu of the route is '%c'."), number,
                  letter);
    } else {
        scene_say(scene,
                  tr_in(scene->language, "Character %zu of the route is not a plain letter."),
                  number);
    }
    scene_say(scene, "%s",
              tr_in(scene->language, "A route is made of the capitals U, D, L and R."));
}

static void tell_revisit(struct scene *scene, size_t step, const char *way, struct place place)
{
    size_t second = 0;
    while (!same_place(scene_place_after(scene, second), place)) {
        second++;
    }
    if (second == 0) {
        scene_say(scene, tr_in(scene->language, "Step %zu (%s) returns to S."), step, way);
    } else {
        scene_say(scene,
                  tr_in(scene->language,
                        "Step %zu (%s) enters row %d, column %d, which step %zu has used."),
                  step, way, place.row + 1, place.column + 1, second);
    }
    scene_say(scene, "%s", tr_in(scene->language, "No cell may be entered twice."));
}

static void tell_illegal_step(struct scene *scene)
{
    struct place place = scene_fault_place(scene);
    size_t step = scene->move_count + 1;
    const char *way = direction_name(scene->language, scene->illegal_letter);
    if (scene->verdict == THINICE_ROUTE_OFF_BOARD) {
        scene_say(scene, tr_in(scene->language, "Step %zu (%s) leaves the board."), step, way);
    } else if (scene->verdict == THINICE_ROUTE_BLOCKED) {
        scene_say(scene,
                  tr_in(scene->language, "Step %zu (%s) runs into the wall at row %d, column %d."),
                  step, way, place.row + 1, place.column + 1);
    } else if (scene->verdict == THINICE_ROUTE_REVISITS) {
        tell_revisit(scene, step, way, place);
    } else {
        scene_say(scene,
                  tr_in(scene->language,
                        "Step %zu (%s) walks on from D. No cell may be entered "
                        "twice, so a route ends the first time that it reaches D."),
                  step, way);
    }
}

static void tell_illegal_throw(struct scene *scene)
{
    struct place place = scene_fault_place(scene);
    size_t number = scene->move_count + 1;
    const char *way = direction_name(scene->language, scene->illegal_letter);
    if (scene->verdict == THINICE_ROUTE_OFF_BOARD) {
        scene_say(scene,
                  tr_in(scene->language, "Throw %zu (%s) meets no block, so the stone slides off "
                                         "the board and is lost."),
                  number, way);
    } else if (scene->verdict == THINICE_ROUTE_BLOCKED) {
        scene_say(scene,
                  tr_in(scene->language,
                        "Throw %zu (%s) is aimed at the block at row %d, column %d, right next to "
                        "the stone. A throw needs at least one cell to slide over."),
                  number, way, place.row + 1, place.column + 1);
    } else {
        scene_say(
            scene,
            tr_in(scene->language, "Throw %zu (%s) comes after the stone has reached the goal."),
            number, way);
    }
}

static void tell_illegal(struct scene *scene, const char *route)
{
    bool bone = scene->board.puzzle == THINICE_BONE;
    buffer_printf(&scene->headline,
                  bone ? tr_in(scene->language, "This route is illegal at step %zu")
                       : tr_in(scene->language, "This route is illegal at throw %zu"),
                  scene->move_count + 1);
    if (scene->verdict == THINICE_ROUTE_BAD_LETTER) {
        tell_bad_letter(scene, (unsigned char)route[scene->move_count]);
    } else if (bone) {
        tell_illegal_step(scene);
    } else {
        tell_illegal_throw(scene);
    }
}

static void tell_verdict(struct scene *scene, const char *route)
{
    thinice_language language = scene->language;
    bool bone = scene->board.puzzle == THINICE_BONE;
    long moves = (long)scene->move_count;
    struct place end = scene_place_after(scene, scene->move_count);
    if (scene->verdict == THINICE_ROUTE_WINS) {
        buffer_printf(&scene->headline,
                      bone ? tr_in(language, "This route wins, in %ld step%s")
                           : tr_in(language, "This route wins, in %ld throw%s"),
                      moves, PLURAL(moves));
    } else if (scene->verdict == THINICE_ROUTE_UNFINISHED) {
        buffer_add_text(&scene->headline, tr_in(language, "This route stops short"));
        scene_say(scene,
                  bone ? tr_in(language, "After %ld step%s the route ends at row %d, column %d, "
                                         "which is not D.")
                       : tr_in(language, "After %ld throw%s the route ends at row %d, column %d, "
                                         "which is not the goal."),
                  moves, PLURAL(moves), end.row + 1, end.column + 1);
    } else if (scene->verdict == THINICE_ROUTE_WRONG_TIME) {
        buffer_add_text(&scene->headline, moves < scene->board.steps
                                              ? tr_in(language, "This route arrives too early")
                                              : tr_in(language, "This route arrives too late"));
        scene_say(scene,
                  tr_in(language, "The route reaches D at second %ld, but the door opens only at "
                                  "second %ld."),
                  moves, scene->board.steps);
    } else {
        tell_illegal(scene, route);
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

thinice_status scene_unsolved(struct scene *scene, const thinice_board *board)
{
    thinice_status status = board->rows > 0 ? scene_begin(scene, board) : THINICE_ERROR_ARGUMENT;
    scene->unsolved = true;
    if (board->puzzle == THINICE_BONE) {
        buffer_printf(&scene->headline, tr_in(scene->language, "Reach D in exactly %ld step%s"),
                      board->steps, PLURAL(board->steps));
    } else {
        buffer_add_text(&scene->headline, tr_in(scene->language, "Reach G in the fewest throws"));
    }
    return scene_end(scene, status);
}
