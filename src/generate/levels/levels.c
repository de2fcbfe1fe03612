/* The maker of levels: what it can rule out, how it keeps them distinct, and its last resort. */
#include "core/buffer.h"
#include "generate/cases/cases.h"
#include "generate/levels/context.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    CENSUS_CELLS = 16, /* up to this size, every board can be tried */
    MISSES_BEFORE_CENSUS = 12,
    EXACT_KEY_CELLS = 32
};

struct level_maker {
    struct level_context context;
    struct case_set made;
    thinice_board turned;
    uint64_t census; /* how many boards the census has been through */
    char message[256];
};

struct level_maker *level_maker_new(const struct level_request *request)
{
    struct level_maker *maker = calloc(1, sizeof *maker);
    if (!maker || !level_context_init(&maker->context, request)) {
        free(maker);
        return NULL;
    }
    board_init(&maker->turned);
    return maker;
}

void level_maker_free(struct level_maker *maker)
{
    if (maker) {
        level_context_release(&maker->context);
        board_release(&maker->turned);
        case_set_release(&maker->made);
        free(maker);
    }
}

const char *level_maker_message(const struct level_maker *maker)
{
    return maker->message;
}

/* ---- Keeping levels distinct ----------------------------------------------------------------- */

/* A small board's key spells out its cells, so that the census is a proof. A larger one's is a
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

/* A quarter turn of a board that is not square has the wrong shape to be one of our levels. */
static int symmetry_count(const struct level_request *request)
{
    return request->rows == request->columns ? BOARD_SYMMETRIES : BOARD_SYMMETRIES / 2;
}

/* Remembers the board. False if it, or an image of it, was there already. */
static bool claim_as_new(struct level_maker *maker, const thinice_board *board)
{
    struct level_context *context = &maker->context;
    uint64_t least = key_of(board);
    for (int symmetry = 1; symmetry < symmetry_count(&context->request); symmetry++) {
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

/* ---- The census ------------------------------------------------------------------------------ */

/* Every board has an image whose start is in the top left quarter, and on a square board one whose
 * start is also on or above the diagonal. */
static bool start_needs_trying(const struct level_request *request, int start)
{
    int row = start / request->columns;
    int column = start % request->columns;
    return 2 * row < request->rows && 2 * column < request->columns &&
           (request->rows != request->columns || row <= column);
}

/* Builds a board from its number. False if the number is not one that the census needs. */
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

static bool continue_census(struct level_maker *maker, thinice_board *board)
{
    struct level_context *context = &maker->context;
    int cells = context->request.rows * context->request.columns;
    uint64_t total = (uint64_t)(cells * cells) << (cells - 2);
    while (maker->census < total && level_context_is_open(context)) {
        if (build_numbered(&context->request, maker->census++, board) &&
            accept_level(maker, board)) {
            return true;
        }
    }
    return level_context_close(context, LEVEL_IMPOSSIBLE);
}

/* ---- Making a level -------------------------------------------------------------------------- */

/* In bone each step takes a new cell. In curling each throw but the last breaks a block, and if
 * there are two the first also needs a free cell to stop on, besides the start and the goal. */
static long most_moves(const struct level_request *request)
{
    long cells = (long)request->rows * request->columns;
    return request->puzzle == THINICE_BONE || cells <= 2 ? cells - 1 : cells - 2;
}

static bool is_valid(const struct level_request *request)
{
    return (request->puzzle == THINICE_BONE || request->puzzle == THINICE_CURLING) &&
           request->rows >= 1 && request->rows <= BOARD_MAX_SIDE && request->columns >= 1 &&
           request->columns <= BOARD_MAX_SIDE && request->moves >= 0;
}

static bool find_level(struct level_maker *maker, thinice_board *level)
{
    struct level_context *context = &maker->context;
    const struct level_request *request = &context->request;
    if (!is_valid(request)) {
        return level_context_close(context, LEVEL_BAD_REQUEST);
    }
    if (request->moves == 0 || request->moves > most_moves(request)) {
        return level_context_close(context, LEVEL_IMPOSSIBLE);
    }
    bool tiny = request->rows * request->columns <= CENSUS_CELLS;
    for (level_context_begin_level(context); level_context_spend(context, 1); context->misses++) {
        if (tiny && (maker->census > 0 || context->misses >= MISSES_BEFORE_CENSUS)) {
            return continue_census(maker, level);
        }
        bool found = request->puzzle == THINICE_BONE ? attempt_bone_level(context, level)
                                                     : attempt_curling_level(context, level);
        if (found && accept_level(maker, level)) {
            return true;
        }
    }
    return false;
}

static void tell_impossible(struct level_maker *maker, const char *wanted)
{
    const struct level_request *request = &maker->context.request;
    unsigned long long made = maker->context.progress.made;
    if (made > 0) {
        snprintf(maker->message, sizeof maker->message,
                 "impossible: every board was tried, and apart from rotations and mirror images "
                 "only %llu make%s a %s",
                 made, made == 1 ? "s" : "", wanted);
    } else if (maker->census > 0) {
        snprintf(maker->message, sizeof maker->message,
                 "impossible: every board was tried, and none is a %s", wanted);
    } else if (request->moves == 0 || most_moves(request) == 0) {
        snprintf(maker->message, sizeof maker->message,
                 "impossible: there is no %s, as the start and the goal are different cells",
                 wanted);
    } else {
        snprintf(maker->message, sizeof maker->message,
                 "impossible: there is no %s, as such a board has room for at most %ld", wanted,
                 most_moves(request));
    }
}

static void tell_outcome(struct level_maker *maker)
{
    const struct level_context *context = &maker->context;
    const struct level_request *request = &context->request;
    char wanted[96];
    snprintf(wanted, sizeof wanted, "%s%s level of %ld %s%s at size %dx%d",
             request->unique ? "unique " : "", puzzle_name(request->puzzle), request->moves,
             request->puzzle == THINICE_BONE ? "step" : "throw", PLURAL(request->moves),
             request->rows, request->columns);
    if (context->stop == LEVEL_IMPOSSIBLE) {
        tell_impossible(maker, wanted);
    } else if (context->stop == LEVEL_GAVE_UP) {
        snprintf(maker->message, sizeof maker->message,
                 "gave up looking for %s %s; one may still exist, so try another seed, a larger "
                 "board or fewer moves",
                 context->progress.made > 0 ? "another" : "a", wanted);
    } else {
        snprintf(maker->message, sizeof maker->message, "%s",
                 context->stop == LEVEL_CANCELLED       ? "the search for levels was cancelled"
                 : context->stop == LEVEL_OUT_OF_MEMORY ? "out of memory"
                                                        : "the size or the moves are out of range");
    }
}

enum level_outcome level_maker_next(struct level_maker *maker, thinice_board *level)
{
    if (level_context_is_open(&maker->context) && find_level(maker, level)) {
        maker->context.progress.made++;
        return LEVEL_MADE;
    }
    tell_outcome(maker);
    return maker->context.stop;
}
