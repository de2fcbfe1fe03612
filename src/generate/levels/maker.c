#include "generate/levels/maker.h"

#include "generate/levels/attempts.h"

enum {
    TINY_CELLS = 16, /* up to this size, every board can be tried */
    MISSES_BEFORE_TRYING_ALL = 12,
    EXACT_KEY_CELLS = 32
};

bool level_maker_init(struct level_maker *maker, const struct level_request *request)
{
    *maker = (struct level_maker){0};
    board_init(&maker->turned);
    return level_context_init(&maker->context, request);
}

void level_maker_release(struct level_maker *maker)
{
    level_context_release(&maker->context);
    board_release(&maker->turned);
    case_set_release(&maker->made);
    *maker = (struct level_maker){0};
}

/* ---- Keeping levels distinct ----------------------------------------------------------------- */

/* A small board's key spells out its cells, so that trying all is a proof. A larger one's is a
 * hash, whose collision could only cost a level. */
static uint64_t key_of(const thinice_board *board)
{
    if (board->rows * board->columns > EXACT_KEY_CELLS) {
        return board_hash(board) | 1;
    }
    uint64_t key = 0;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            key = key << 2 | thinice_board_cell(board, row, column);
        }
    }
    return key;
}

/* Remembers the board. False if it, or an image of it, was there already. */
static bool claim_as_new(struct level_maker *maker, const thinice_board *board)
{
    struct level_context *context = &maker->context;
    uint64_t least = key_of(board);
    for (int symmetry = 1; symmetry < board_symmetry_count(board); symmetry++) {
        if (!level_context_check(context, board_turn(&maker->turned, board, symmetry))) {
            return false;
        }
        uint64_t key = key_of(&maker->turned);
        least = key < least ? key : least;
    }
    level_context_spend(context, 4 * (uint64_t)board->rows * (uint64_t)board->columns);
    bool is_new = false;
    if (case_set_add_key(&maker->made, least, &is_new) != THINICE_OK) {
        return level_context_close(context, LEVEL_OUT_OF_MEMORY);
    }
    return is_new;
}

static bool accept_level(struct level_maker *maker, const thinice_board *board)
{
    return level_context_verify(&maker->context, board) && claim_as_new(maker, board);
}

/* ---- Trying all ------------------------------------------------------------------------------ */

/* Every board has an image whose start is in the top left quarter, and on a square board one whose
 * start is also on or above the diagonal. */
static bool start_needs_trying(const struct level_request *request, int start)
{
    int row = start / request->columns;
    int column = start % request->columns;
    return 2 * row < request->rows && 2 * column < request->columns &&
           (request->rows != request->columns || row <= column);
}

/* Builds a board from its number. False if the number is not one that needs trying. */
static bool build_numbered(const struct level_request *request, uint64_t number,
                           thinice_board *board)
{
    int cells = request->rows * request->columns;
    int goal = (int)(number % (uint64_t)cells);
    int start = (int)(number / (uint64_t)cells % (uint64_t)cells);
    uint64_t walls = number / (uint64_t)(cells * cells);
    if (start == goal || !start_needs_trying(request, start)) {
        return false;
    }
    /* Boards this small have no memory of their own, so this cannot fail. */
    thinice_board_reset(board, request->puzzle, request->rows, request->columns);
    board->steps = request->puzzle == THINICE_BONE ? request->moves : 0;
    board->start = (struct place){start / request->columns, start % request->columns};
    board->goal = (struct place){goal / request->columns, goal % request->columns};
    for (int cell = 0; walls != 0; cell++) {
        if (cell != start && cell != goal) {
            board_set_wall(board, cell / request->columns, cell % request->columns, walls & 1);
            walls >>= 1;
        }
    }
    return true;
}

static bool go_on_trying_all(struct level_maker *maker, thinice_board *board)
{
    struct level_context *context = &maker->context;
    int cells = context->request.rows * context->request.columns;
    uint64_t total = (uint64_t)(cells * cells) << (cells - 2);
    while (maker->enumerated < total && level_context_is_open(context)) {
        if (build_numbered(&context->request, maker->enumerated++, board) &&
            accept_level(maker, board)) {
            return true;
        }
    }
    return level_context_close(context, LEVEL_ALL_TRIED);
}

/* ---- Making a level -------------------------------------------------------------------------- */

static bool find_level(struct level_maker *maker, thinice_board *level)
{
    struct level_context *context = &maker->context;
    const struct level_request *request = &context->request;
    if (!request_has_room(request)) {
        return level_context_close(context, LEVEL_NO_ROOM);
    }
    bool tiny = request->rows * request->columns <= TINY_CELLS;
    for (level_context_begin_level(context); level_context_spend(context, 1); context->misses++) {
        if (tiny && (maker->enumerated > 0 || context->misses >= MISSES_BEFORE_TRYING_ALL)) {
            return go_on_trying_all(maker, level);
        }
        bool found = request->puzzle == THINICE_BONE ? attempt_bone_level(context, level)
                                                     : attempt_curling_level(context, level);
        if (found && accept_level(maker, level)) {
            return true;
        }
    }
    return false;
}

enum level_outcome level_maker_next(struct level_maker *maker, thinice_board *level)
{
    bool found = level_context_is_open(&maker->context) && find_level(maker, level);
    return found ? LEVEL_MADE : maker->context.stop;
}
