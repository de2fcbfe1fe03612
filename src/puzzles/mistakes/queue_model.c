#include "puzzles/mistakes/queue_model.h"

#include "board/direction.h"
#include "board/problem.h"
#include "generate/cases/measures.h"

#include <string.h>

enum {
    BONE_CELLS = VARIANT_BONE_MAX_SIDE * VARIANT_BONE_MAX_SIDE,
    CURLING_CELLS = VARIANT_CURLING_MAX_SIDE * VARIANT_CURLING_MAX_SIDE
};

static int cell_at(const thinice_board *board, struct place place)
{
    return place.row * board->columns + place.column;
}

/* ---- Bone ------------------------------------------------------------------------------------ */

/* Moves every cell of `level` on by one step. Which branch takes a cell makes no difference. */
static void advance_level(const thinice_board *board, int style, bool *level, bool *marked)
{
    bool next[BONE_CELLS] = {false};
    for (int cell = 0; cell < board->rows * board->columns; cell++) {
        struct place from = {cell / board->columns, cell % board->columns};
        bool goes_on =
            level[cell] && (style & QUEUE_CROSSES_DOOR || !same_place(from, board->goal));
        for (int direction = 0; goes_on && direction < DIRECTIONS; direction++) {
            struct place to = place_toward(from, direction);
            if (place_is_open(board, to) && !marked[cell_at(board, to)]) {
                bool stays_free = style & QUEUE_MARKS_BY_TIME ||
                                  (style & QUEUE_DOOR_UNMARKED && same_place(to, board->goal));
                next[cell_at(board, to)] = true;
                marked[cell_at(board, to)] = !stays_free;
            }
        }
    }
    memcpy(level, next, sizeof next);
}

int queue_model_bone(const thinice_board *board, int style)
{
    if (style & QUEUE_COUNTS_CELLS && board->steps >= open_cells_of(board)) {
        return 0;
    }
    bool level[BONE_CELLS] = {false}, marked[BONE_CELLS] = {false};
    level[cell_at(board, board->start)] = true;
    marked[cell_at(board, board->start)] = !(style & QUEUE_START_UNMARKED);
    for (long second = 0; second < board->steps; second++) {
        advance_level(board, style, level, marked);
    }
    return level[cell_at(board, board->goal)];
}

bool find_bone_conflict(const thinice_board *board, const char *route,
                        struct queue_conflict *conflict)
{
    int first_seconds[BONE_CELLS] = {0};
    bool level[BONE_CELLS] = {false}, marked[BONE_CELLS] = {false};
    struct place at = board->start;
    level[cell_at(board, at)] = marked[cell_at(board, at)] = true;
    for (int second = 1; route[second - 1]; second++) {
        at = place_toward(at, direction_of_letter(route[second - 1]));
        if (marked[cell_at(board, at)]) {
            *conflict =
                (struct queue_conflict){second, at, true, first_seconds[cell_at(board, at)]};
            return true;
        }
        advance_level(board, 0, level, marked);
        for (int cell = 0; cell < cells_of(board); cell++) {
            first_seconds[cell] = level[cell] ? second : first_seconds[cell];
        }
    }
    return false;
}

/* ---- Curling --------------------------------------------------------------------------------- */

struct queued_throw {
    struct place stone, block;
    int throws, parent;
    bool on_route;                  /* its throws begin the route that is being followed */
    struct queue_conflict conflict; /* the first on its way, if `move` is not 0 */
};

/* A throw joins the queue by taking a mark, of which a cell has four at most, or else by hitting a
 * block. A search that would pass this many is cut short. */
enum { MOST_QUEUED = 512 };

struct throw_queue {
    const struct queue_search *search;
    thinice_board board;
    unsigned char marks[CURLING_CELLS]; /* a bit for each direction */
    struct queued_throw items[MOST_QUEUED];
    int count;

    const char *route; /* to follow; it may be empty */
    struct queue_conflict on_route, on_winner;
};

static void set_own_blocks(struct throw_queue *queue, int item, bool standing)
{
    for (; item > 0 && queue->search->style & QUEUE_OWN_BOARDS; item = queue->items[item].parent) {
        struct place block = queue->items[item].block;
        board_set_wall(&queue->board, block.row, block.column, standing);
    }
}

static bool has_broken(const struct throw_queue *queue, int item, struct place block)
{
    while (item > 0 && !same_place(queue->items[item].block, block)) {
        item = queue->items[item].parent;
    }
    return item > 0;
}

static void note_conflict(struct throw_queue *queue, struct queued_throw *next, struct place place,
                          bool at_mark)
{
    if (next->conflict.move == 0) {
        next->conflict = (struct queue_conflict){next->throws, place, at_mark, 0};
        queue->on_route = next->on_route ? next->conflict : queue->on_route;
    }
}

static void record_hit(struct throw_queue *queue, struct queued_throw *hit, int direction)
{
    int style = queue->search->style;
    unsigned char *marks = &queue->marks[cell_at(&queue->board, hit->stone)];
    unsigned char mark = style & QUEUE_MARKS_BY_DIRECTION ? (unsigned char)(1 << direction) : 1;
    bool seen = !(style & QUEUE_NO_MARKS) && *marks & mark;
    *marks |= mark;
    if (seen) {
        note_conflict(queue, hit, hit->stone, true);
    } else if (queue->count < MOST_QUEUED) {
        queue->items[queue->count++] = *hit;
    }
    if (!(style & (QUEUE_OWN_BOARDS | QUEUE_BREAKS_LATE)) &&
        !(seen && style & QUEUE_SEEN_KEEPS_BLOCK)) {
        board_set_wall(&queue->board, hit->block.row, hit->block.column, false);
    }
}

static bool throw_wins(struct throw_queue *queue, int item, int direction)
{
    const thinice_board *board = &queue->board;
    const struct queued_throw *from = &queue->items[item];
    struct queued_throw next = {from->stone,
                                place_toward(from->stone, direction),
                                from->throws + 1,
                                item,
                                from->on_route &&
                                    queue->route[from->throws] == DIRECTION_LETTERS[direction],
                                from->conflict};
    for (; place_is_open(board, next.block); next.block = place_toward(next.block, direction)) {
        if (same_place(next.block, board->goal)) {
            queue->on_winner = next.conflict;
            return true;
        }
        if (!place_is_open(queue->search->board, next.block) &&
            !has_broken(queue, item, next.block)) {
            note_conflict(queue, &next, next.block, false);
        }
        next.stone = next.block;
    }
    if (board_contains(board, next.block.row, next.block.column) &&
        !same_place(next.stone, from->stone)) {
        record_hit(queue, &next, direction);
    }
    return false;
}

static int run_queue(struct throw_queue *queue, const struct queue_search *search,
                     const char *route)
{
    const thinice_board *board = search->board;
    queue->search = search;
    queue->board = *board;
    queue->route = route;
    queue->on_route = queue->on_winner = (struct queue_conflict){0};
    queue->items[0] = (struct queued_throw){.stone = board->start, .on_route = true};
    queue->count = 1;
    memset(queue->marks, 0, (size_t)cells_of(board));
    queue->marks[cell_at(board, board->start)] =
        !(search->style & (QUEUE_START_UNMARKED | QUEUE_MARKS_BY_DIRECTION));
    for (int item = 0; item < queue->count && queue->items[item].throws < search->max_throws;
         item++) {
        const struct queued_throw *head = &queue->items[item];
        if (item > 0 && search->style & QUEUE_BREAKS_LATE) {
            board_set_wall(&queue->board, head->block.row, head->block.column, false);
        }
        set_own_blocks(queue, item, false);
        for (int turn = 0; turn < DIRECTIONS; turn++) {
            if (throw_wins(queue, item, direction_of_letter(search->order[turn]))) {
                return head->throws + 1;
            }
        }
        set_own_blocks(queue, item, true);
    }
    return -1;
}

int queue_model_curling(const struct queue_search *search)
{
    struct throw_queue queue;
    return run_queue(&queue, search, "");
}

bool find_curling_conflict(const struct queue_search *search, const char *route,
                           struct queue_conflict *conflict)
{
    struct throw_queue queue;
    run_queue(&queue, search, route);
    *conflict = queue.on_route;
    return conflict->move > 0;
}

bool find_false_route(const struct queue_search *search, struct queue_conflict *conflict)
{
    struct throw_queue queue;
    run_queue(&queue, search, "");
    *conflict = queue.on_winner;
    return conflict->move > 0;
}
