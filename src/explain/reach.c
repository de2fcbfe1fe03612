/* Finds every cell that the player can get to, on a board whose goal is not among them. */
#include "explain/scene_parts.h"

#include <stdlib.h>
#include <string.h>

static const char LETTERS[] = "UDLR";

/* Exploring a curling board replays each line of play from its start, which this bounds. */
enum { LONGEST_LINE = 64, REPLAY_WORK = 2000000 };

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
    *mark_of(scene, scene->board.start) = SCENE_IN_REACH;
    for (size_t taken = 0; taken < count; taken++) {
        for (const char *letter = LETTERS; *letter; letter++) {
            struct place next = place_beyond(queue[taken], *letter);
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

/* The last legal throw of a line of play. */
struct last_throw {
    struct place from, to, broken;
};

static void keep_throw(void *context, const thinice_move *move)
{
    struct last_throw *last = context;
    *last = (struct last_throw){
        last->to, {move->row, move->column}, {move->broken_row, move->broken_column}};
}

/* Marks the cells from `place` to `end`, or to the edge if `end` is not on the way. */
static void mark_slide(struct scene *scene, struct place place, char letter, struct place end)
{
    while (board_contains(&scene->board, place.row, place.column)) {
        *mark_of(scene, place) = SCENE_IN_REACH;
        if (same_place(place, end)) {
            break;
        }
        place = place_beyond(place, letter);
    }
}

/* Moves on to the next line of play in depth-first order, and returns its length; 0 at the end. */
static size_t next_line(char *line, size_t length)
{
    while (length > 0 && line[length - 1] == 'R') {
        length--;
    }
    if (length > 0) {
        line[length - 1] = strchr(LETTERS, line[length - 1])[1];
    }
    return length;
}

/* Tries every line of play. Returns THINICE_UNKNOWN if there are too many. */
static thinice_status explore_throws(struct scene *scene, size_t cells)
{
    const thinice_board *board = &scene->board;
    char line[LONGEST_LINE + 1] = "U";
    size_t work = 0;
    *mark_of(scene, board->start) = SCENE_IN_REACH;
    for (size_t length = 1; length > 0;) {
        line[length] = '\0';
        work += length + cells / 512;
        if (work > REPLAY_WORK || length == LONGEST_LINE) {
            return THINICE_UNKNOWN;
        }
        struct last_throw last = {.to = board->start};
        thinice_verdict verdict;
        thinice_status status = thinice_replay(board, line, &verdict, keep_throw, &last);
        if (status != THINICE_OK) {
            return status;
        }
        if (verdict == THINICE_ROUTE_UNFINISHED) {
            mark_slide(scene, last.from, line[length - 1], last.broken);
            line[length++] = LETTERS[0];
            continue;
        }
        if (verdict == THINICE_ROUTE_OFF_BOARD) {
            mark_slide(scene, last.to, line[length - 1], (struct place){NOWHERE, NOWHERE});
        }
        length = next_line(line, length);
    }
    return THINICE_OK;
}

thinice_status scene_mark_reach(struct scene *scene)
{
    size_t cells = (size_t)scene->board.rows * (size_t)scene->board.columns;
    scene->marks = calloc(cells, 1);
    if (!scene->marks) {
        return THINICE_ERROR_MEMORY;
    }
    thinice_status status = scene->board.puzzle == THINICE_BONE ? flood_floor(scene, cells)
                                                                : explore_throws(scene, cells);
    if (status != THINICE_OK) {
        free(scene->marks);
        scene->marks = NULL;
    }
    return status == THINICE_UNKNOWN ? THINICE_OK : status;
}
