#include "judge/mistakes/queue_model.h"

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

/* ---- Curling --------------------------------------------------------------------------------- */

struct queued_throw {
    struct place stone, block;
    int throws, parent;
};

/* A throw joins the queue by taking a mark, of which a cell has four at most, or else by hitting a
 * block. A search that would pass this many is cut short. */
enum { MOST_QUEUED = 1024 };

struct throw_queue {
    thinice_board board;
    int style;
    unsigned char marks[CURLING_CELLS]; /* a bit for each direction */
    struct queued_throw items[MOST_QUEUED];
    int count;
};

static void set_own_blocks(struct throw_queue *queue, int item, bool standing)
{
    for (; item > 0 && queue->style & QUEUE_OWN_BOARDS; item = queue->items[item].parent) {
        struct place block = queue->items[item].block;
        board_set_wall(&queue->board, block.row, block.column, standing);
    }
}

static void record_hit(struct throw_queue *queue, struct queued_throw hit, int direction)
{
    int style = queue->style;
    unsigned char *marks = &queue->marks[cell_at(&queue->board, hit.stone)];
    unsigned char mark = style & QUEUE_MARKS_BY_DIRECTION ? (unsigned char)(1 << direction) : 1;
    bool seen = !(style & QUEUE_NO_MARKS) && *marks & mark;
    *marks |= mark;
    if (!seen && queue->count < MOST_QUEUED) {
        queue->items[queue->count++] = hit;
    }
    if (!(style & (QUEUE_OWN_BOARDS | QUEUE_BREAKS_LATE)) &&
        !(seen && style & QUEUE_SEEN_KEEPS_BLOCK)) {
        board_set_wall(&queue->board, hit.block.row, hit.block.column, false);
    }
}

static bool throw_wins(struct throw_queue *queue, int item, int direction)
{
    const thinice_board *board = &queue->board;
    const struct queued_throw *from = &queue->items[item];
    struct place stone = from->stone, ahead = place_toward(stone, direction);
    for (; place_is_open(board, ahead); ahead = place_toward(ahead, direction)) {
        if (same_place(ahead, board->goal)) {
            return true;
        }
        stone = ahead;
    }
    if (board_contains(board, ahead.row, ahead.column) && !same_place(stone, from->stone)) {
        record_hit(queue, (struct queued_throw){stone, ahead, from->throws + 1, item}, direction);
    }
    return false;
}

int queue_model_curling(const thinice_board *board, int style, const char *order, int max_throws)
{
    struct throw_queue queue;
    queue.board = *board;
    queue.style = style;
    queue.items[0] = (struct queued_throw){.stone = board->start};
    queue.count = 1;
    memset(queue.marks, 0, (size_t)board->rows * (size_t)board->columns);
    queue.marks[cell_at(board, board->start)] =
        !(style & (QUEUE_START_UNMARKED | QUEUE_MARKS_BY_DIRECTION));
    for (int item = 0; item < queue.count && queue.items[item].throws < max_throws; item++) {
        const struct queued_throw *head = &queue.items[item];
        if (item > 0 && style & QUEUE_BREAKS_LATE) {
            board_set_wall(&queue.board, head->block.row, head->block.column, false);
        }
        set_own_blocks(&queue, item, false);
        for (int turn = 0; turn < DIRECTIONS; turn++) {
            if (throw_wins(&queue, item, direction_of_letter(order[turn]))) {
                return head->throws + 1;
            }
        }
        set_own_blocks(&queue, item, true);
    }
    return -1;
}
