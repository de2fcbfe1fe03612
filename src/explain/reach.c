/* Finds every cell that the player can get to, on a board whose goal is not among them. */
#include "board/rules.h"
#include "explain/scene_parts.h"

#include <stdlib.h>

/* Exploring a curling board is given up after about a millisecond, as the answer is waiting. */
enum { LONGEST_LINE = 64, MOST_CELLS_PASSED = 200000 };

static unsigned char *mark_of(struct scene *scene, struct place place)
{
    return &scene->marks[place.row * scene->board.columns + place.column];
}

static thinice_status flood_floor(struct scene *scene, size_t cells)
{
    struct place *queue = malloc(cells * sizeof *queue);
    if (!queue) {
        return THINICE_ERROR_MEMORY;
    }
    size_t count = 0;
    queue[count++] = scene->board.start;
    for (size_t taken = 0; taken < count; taken++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            struct place next = place_toward(queue[taken], direction);
            if (thinice_board_cell(&scene->board, next.row, next.column) != THINICE_WALL &&
                *mark_of(scene, next) == SCENE_UNMARKED) {
                *mark_of(scene, next) = SCENE_IN_REACH;
                queue[count++] = next;
            }
        }
    }
    free(queue);
    return THINICE_OK;
}

/* Marks the cells after `place` up to `end`, or to the edge if `end` is not on the way. Returns how
 * many there are. */
static int mark_slide(struct scene *scene, struct place place, int direction, struct place end)
{
    int count = 0;
    while (!same_place(place, end)) {
        place = place_toward(place, direction);
        if (!board_contains(&scene->board, place.row, place.column)) {
            break;
        }
        *mark_of(scene, place) = SCENE_IN_REACH;
        count++;
    }
    return count;
}

/* Tries every line of play, and leaves the board as it was. False if there are too many. */
static bool explore_throws(struct scene *scene, struct place from, int throws, long *work_left)
{
    bool complete = throws<LONGEST_LINE && * work_left> 0;
    for (int direction = 0; complete && direction < DIRECTIONS; direction++) {
        struct move_effect effect = {.broken = {NOWHERE, NOWHERE}};
        thinice_verdict verdict = judge_move(&scene->board, from, direction, &effect);
        if (verdict != THINICE_ROUTE_BLOCKED) {
            *work_left -= mark_slide(scene, from, direction, effect.broken);
        }
        if (verdict == THINICE_ROUTE_UNFINISHED) {
            toggle_broken(&scene->board, &effect);
            complete = explore_throws(scene, effect.to, throws + 1, work_left);
            toggle_broken(&scene->board, &effect);
        }
    }
    return complete;
}

thinice_status scene_mark_reach(struct scene *scene)
{
    size_t cells = (size_t)scene->board.rows * (size_t)scene->board.columns;
    scene->marks = calloc(cells, 1);
    if (!scene->marks) {
        return THINICE_ERROR_MEMORY;
    }
    *mark_of(scene, scene->board.start) = SCENE_IN_REACH;
    if (scene->board.puzzle == THINICE_BONE) {
        return flood_floor(scene, cells);
    }
    long work_left = MOST_CELLS_PASSED + (long)cells;
    if (!explore_throws(scene, scene->board.start, 0, &work_left)) {
        free(scene->marks);
        scene->marks = NULL;
    }
    return THINICE_OK;
}
