/* What the files that fill and render scenes share. */
#ifndef THINICE_EXPLAIN_SCENE_PARTS_H
#define THINICE_EXPLAIN_SCENE_PARTS_H

#include "board/direction.h"
#include "explain/scene.h"
#include "messages/messages.h"

/* Empties the scene and copies the board into it. */
thinice_status scene_begin(struct scene *scene, const thinice_board *board);

/* Replays the route and keeps its legal moves. */
thinice_status scene_set_route(struct scene *scene, const char *route, enum scene_role role);

/* Adds sentences to the explanation. */
void scene_say(struct scene *scene, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns `status`, unless memory ran out for the words. */
thinice_status scene_end(const struct scene *scene, thinice_status status);

/* Marks everything in the player's reach, or nothing if a curling board has too much to explore. */
thinice_status scene_mark_reach(struct scene *scene);

/* `letter` is U, D, L or R. */
const char *direction_name(thinice_language language, char letter);

static inline struct place place_beyond(struct place place, char letter)
{
    return place_toward(place, direction_of_letter(letter));
}

static inline bool is_sideways(char letter)
{
    return letter == 'L' || letter == 'R';
}

/* The start's colour is the light one, so that the light cells are those of even seconds. */
static inline bool scene_cell_is_dark(const struct scene *scene, int row, int column)
{
    const struct place start = scene->board.start;
    return scene->chessboard && ((row + column + start.row + start.column) & 1);
}

#endif
