/* A scene's memory, its route and its words. */
#include "explain/scene_parts.h"

#include <stdlib.h>
#include <string.h>

void scene_release(struct scene *scene)
{
    board_release(&scene->board);
    buffer_release(&scene->headline);
    buffer_release(&scene->explanation);
    buffer_release(&scene->route);
    free(scene->moves);
    free(scene->marks);
    *scene = (struct scene){0};
}

thinice_status scene_begin(struct scene *scene, const thinice_board *board)
{
    buffer_clear(&scene->headline);
    buffer_clear(&scene->explanation);
    buffer_clear(&scene->route);
    free(scene->marks);
    *scene = (struct scene){.language = scene->language,
                            .board = scene->board,
                            .lower = -1,
                            .upper = -1,
                            .headline = scene->headline,
                            .explanation = scene->explanation,
                            .route = scene->route,
                            .moves = scene->moves,
                            .move_capacity = scene->move_capacity};
    return thinice_board_copy(&scene->board, board);
}

thinice_status scene_end(const struct scene *scene, thinice_status status)
{
    bool failed = scene->headline.failed || scene->explanation.failed || scene->route.failed;
    return failed ? THINICE_ERROR_MEMORY : status;
}

static void keep_move(void *context, const thinice_move *move)
{
    struct scene *scene = context;
    scene->moves[scene->move_count++] = *move;
}

thinice_status scene_set_route(struct scene *scene, const char *route, enum scene_role role)
{
    /* Each legal move but the last uses up a cell or a block. */
    size_t cells = (size_t)scene->board.rows * (size_t)scene->board.columns;
    size_t letters = strlen(route);
    size_t most = letters < cells ? letters : cells;
    if (most > scene->move_capacity) {
        thinice_move *moves = realloc(scene->moves, most * sizeof *moves);
        if (!moves) {
            return THINICE_ERROR_MEMORY;
        }
        scene->moves = moves;
        scene->move_capacity = most;
    }
    scene->move_count = 0;
    thinice_status status = thinice_replay(&scene->board, route, &scene->verdict, keep_move, scene);
    if (status == THINICE_OK) {
        scene->role = role;
        buffer_clear(&scene->route);
        buffer_add(&scene->route, route, scene->move_count);
        scene->illegal_letter = route[scene->move_count];
        if (scene->verdict == THINICE_ROUTE_BAD_LETTER) {
            scene->illegal_letter = 0;
        }
    }
    return status;
}

struct place scene_fault_place(const struct scene *scene)
{
    struct place place = scene_place_after(scene, scene->move_count);
    bool slides =
        scene->board.puzzle == THINICE_CURLING && scene->verdict == THINICE_ROUTE_OFF_BOARD;
    do {
        place = place_beyond(place, scene->illegal_letter);
    } while (slides && board_contains(&scene->board, place.row, place.column));
    return place;
}

bool scene_has_mark(const struct scene *scene, enum scene_mark mark)
{
    size_t cells = (size_t)scene->board.rows * (size_t)scene->board.columns;
    return scene->marks && memchr(scene->marks, (int)mark, cells) != NULL;
}

void scene_say(struct scene *scene, const char *format, ...)
{
    if (scene->explanation.size > 0 && scene->language != THINICE_CHINESE) {
        buffer_add_char(&scene->explanation, ' ');
    }
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&scene->explanation, format, arguments);
    va_end(arguments);
}

const char *scene_role_name(enum scene_role role)
{
    static const char *const NAMES[] = {
        [SCENE_NO_ROUTE] = "none",         [SCENE_SOLUTION] = "solution",
        [SCENE_GIVEN] = "given",           [SCENE_SHORTEST] = "shortest",
        [SCENE_LONGEST] = "longest",       [SCENE_NEAR_MISS] = "near-miss",
        [SCENE_OVER_LIMIT] = "over-limit", [SCENE_BEST_SO_FAR] = "best-so-far"};
    return NAMES[role];
}

const char *direction_name(thinice_language language, char letter)
{
    static const char *const NAMES[DIRECTIONS] = {TR_LATER("up"), TR_LATER("down"),
                                                  TR_LATER("left"), TR_LATER("right")};
    return tr_in(language, NAMES[direction_of_letter(letter)]);
}
