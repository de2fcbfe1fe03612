/* Anneals a board toward the request under a limit on its changes. The limit rises while the search
 * is stalled, and drops to one under the best each time that a board meets the request. */
#include "board/direction.h"
#include "core/bits.h"
#include "generate/levels/changes.h"

#include <stdlib.h>

enum {
    UNSOLVED = 1 << 24, /* the shortfall of a board that has no route, or far too long a one */
    THROW_WEIGHT = 4,
    MOST_ROUTES = 64,
    THROWS_OVER = 2,
    RISE_PATIENCE = 80,  /* trials without a new best, before the limit rises */
    PATIENCE = 2000,     /* the same, before starting afresh */
    BONE_TRIALS = 25000, /* once there is a best; a curling trial is several times cheaper */
    CURLING_TRIALS = 100000,
    TRIALS_BEFORE_GIVING_UP = 8, /* times those */
    WORK_ONCE_FOUND = 60000000,
    END_TRIES = 200
};

struct change_annealer {
    struct change_search *search;
    struct random *random;
    thinice_board kept, trial;
    int shortfall; /* of the kept board */
    uint64_t trials;
};

/* How far a board is from meeting the request, in halvings of the chance that it is kept. */
static int shortfall_of(struct change_search *search, const thinice_board *board)
{
    struct level_context *context = &search->context;
    int wanted = (int)context->request.moves;
    bool one_length = board->puzzle == THINICE_BONE || search->any_moves;
    int moves = level_context_moves(context, board, one_length ? wanted : wanted + THROWS_OVER);
    if (moves == 0) {
        return UNSOLVED;
    }
    if (moves != wanted && !one_length) {
        return THROW_WEIGHT * abs(moves - wanted) + 2 * context->request.unique;
    }
    int routes =
        context->request.unique ? level_context_routes(context, board, moves, MOST_ROUTES) : 1;
    routes = routes > 0 ? routes : MOST_ROUTES;
    return highest_bit_index((uint64_t)routes * (uint64_t)routes);
}

static int changes_in(const struct change_annealer *annealer, const thinice_board *board)
{
    return board_distance(board, &annealer->search->drawn);
}

static struct place any_place(const struct change_annealer *annealer)
{
    return annealer->search->cells[random_below(annealer->random, annealer->search->cell_count)];
}

/* Does nothing if the other end is there. The cell that it leaves gets back any wall that it had.
 */
static void move_end(const struct change_annealer *annealer, thinice_board *board, thinice_cell end,
                     struct place to)
{
    struct place from = end == THINICE_START ? board->start : board->goal;
    if (board_contains(board, to.row, to.column) && !same_place(to, board->start) &&
        !same_place(to, board->goal)) {
        thinice_board_set_cell(board, to.row, to.column, end);
        board_set_wall(board, from.row, from.column,
                       board_is_wall(&annealer->search->drawn, from.row, from.column));
    }
}

/* Designers place the ends with care, so they seldom move, and then mostly by one cell. */
static void move_any_end(const struct change_annealer *annealer, thinice_board *board)
{
    bool start = random_below(annealer->random, 2);
    int direction = random_below(annealer->random, DIRECTIONS + 2);
    struct place to = direction < DIRECTIONS
                          ? place_toward(start ? board->start : board->goal, direction)
                          : any_place(annealer);
    move_end(annealer, board, start ? THINICE_START : THINICE_GOAL, to);
}

static void make_change(const struct change_annealer *annealer, thinice_board *board)
{
    struct place place = any_place(annealer);
    thinice_cell cell = thinice_board_cell(board, place.row, place.column);
    if (random_below(annealer->random, 12) == 0 || cell == THINICE_START || cell == THINICE_GOAL) {
        move_any_end(annealer, board);
    } else {
        board_set_wall(board, place.row, place.column, cell == THINICE_FLOOR);
    }
}

static void undo_change_at(const struct change_annealer *annealer, thinice_board *board,
                           struct place place)
{
    const thinice_board *drawn = &annealer->search->drawn;
    thinice_cell now = thinice_board_cell(board, place.row, place.column);
    thinice_cell was = thinice_board_cell(drawn, place.row, place.column);
    if (now == THINICE_START || was == THINICE_START) {
        move_end(annealer, board, THINICE_START, drawn->start);
    } else if (now == THINICE_GOAL || was == THINICE_GOAL) {
        move_end(annealer, board, THINICE_GOAL, drawn->goal);
    } else {
        board_set_wall(board, place.row, place.column, was == THINICE_WALL);
    }
}

/* An end cannot go home while the other stands there, so this may do nothing. */
static void undo_any_change(const struct change_annealer *annealer, thinice_board *board)
{
    const struct change_search *search = annealer->search;
    int skipped = random_below(annealer->random, max_int(changes_in(annealer, board), 1));
    for (int i = 0; i < search->cell_count; i++) {
        struct place place = search->cells[i];
        if (thinice_board_cell(board, place.row, place.column) !=
                thinice_board_cell(&search->drawn, place.row, place.column) &&
            skipped-- == 0) {
            undo_change_at(annealer, board, place);
            break;
        }
    }
}

static bool copy_board(struct change_annealer *annealer, thinice_board *target,
                       const thinice_board *source)
{
    struct level_context *context = &annealer->search->context;
    return level_context_check(context, thinice_board_copy(target, source)) &&
           level_context_spend(context, (uint64_t)annealer->search->cell_count / 2);
}

static void keep_trial(struct change_annealer *annealer, int shortfall)
{
    const thinice_board old = annealer->kept;
    annealer->kept = annealer->trial;
    annealer->trial = old;
    annealer->shortfall = shortfall;
}

/* Adds a change or trades one for another. A board over the limit takes whatever is within it. */
static void try_change(struct change_annealer *annealer, int limit)
{
    thinice_board *trial = &annealer->trial;
    annealer->trials++;
    if (!copy_board(annealer, trial, &annealer->kept)) {
        return;
    }
    int before = changes_in(annealer, trial);
    if (before >= limit || random_below(annealer->random, 2) == 0) {
        undo_any_change(annealer, trial);
    }
    if (before <= limit) {
        make_change(annealer, trial);
    }
    if (changes_in(annealer, trial) > limit) {
        undo_any_change(annealer, trial);
    }
    if (changes_in(annealer, trial) <= max_int(limit, before - 1)) {
        int shortfall = shortfall_of(annealer->search, trial);
        if (before > limit ||
            level_context_tolerates(&annealer->search->context, shortfall - annealer->shortfall)) {
            keep_trial(annealer, shortfall);
        }
    }
}

static bool has_route(struct change_annealer *annealer, const thinice_board *board)
{
    struct level_context *context = &annealer->search->context;
    annealer->trials++;
    return level_context_moves(context, board, (int)context->request.moves) > 0;
}

/* Nothing tells an unsolvable bone board from a worse one, so the search begins from one that has a
 * route: all walls are opened, the ends move if they must, and the walls that can go back do so. */
static void open_a_route(struct change_annealer *annealer)
{
    const struct change_search *search = annealer->search;
    thinice_board *board = &annealer->kept;
    bool solvable = false;
    for (int tries = 0;
         !solvable && tries < END_TRIES && copy_board(annealer, board, &search->drawn); tries++) {
        for (int moved = 0; moved < (tries > 0) + (tries > END_TRIES / 4); moved++) {
            move_any_end(annealer, board);
        }
        for (int i = 0; i < search->cell_count; i++) {
            board_set_wall(board, search->cells[i].row, search->cells[i].column, false);
        }
        solvable = has_route(annealer, board);
    }
    int first = random_below(annealer->random, search->cell_count);
    for (int i = 0; solvable && i < search->cell_count; i++) {
        struct place place = search->cells[(first + i) % search->cell_count];
        if (board_is_wall(&search->drawn, place.row, place.column) &&
            thinice_board_cell(board, place.row, place.column) == THINICE_FLOOR) {
            board_set_wall(board, place.row, place.column, true);
            board_set_wall(board, place.row, place.column, has_route(annealer, board));
        }
    }
}

/* Takes back each change that the kept board can do without, and keeps it if it is the best. */
static void offer_kept(struct change_annealer *annealer)
{
    struct change_search *search = annealer->search;
    for (int i = 0; i < search->cell_count; i++) {
        struct place place = search->cells[i];
        if (thinice_board_cell(&annealer->kept, place.row, place.column) !=
                thinice_board_cell(&search->drawn, place.row, place.column) &&
            copy_board(annealer, &annealer->trial, &annealer->kept)) {
            undo_change_at(annealer, &annealer->trial, place);
            if (shortfall_of(search, &annealer->trial) == 0) {
                keep_trial(annealer, 0);
            }
        }
    }
    int changes = changes_in(annealer, &annealer->kept);
    if (changes < search->best_changes &&
        level_context_check(&search->context, thinice_board_copy(search->best, &annealer->kept))) {
        search->best_changes = changes;
    }
}

static bool is_worth_going_on(const struct change_annealer *annealer)
{
    const struct change_search *search = annealer->search;
    const struct level_request *request = &search->context.request;
    uint64_t trials =
        at_effort(request, request->puzzle == THINICE_BONE ? BONE_TRIALS : CURLING_TRIALS);
    if (!level_context_is_open(&search->context) || search->best_changes <= search->least_changes) {
        return false;
    }
    if (!change_search_has_best(search)) {
        return annealer->trials < TRIALS_BEFORE_GIVING_UP * trials;
    }
    return annealer->trials < trials && search->context.spent < at_effort(request, WORK_ONCE_FOUND);
}

static void anneal_once(struct change_annealer *annealer)
{
    struct change_search *search = annealer->search;
    if (!copy_board(annealer, &annealer->kept, &search->drawn)) {
        return;
    }
    if (search->drawn.puzzle == THINICE_BONE && !has_route(annealer, &search->drawn)) {
        open_a_route(annealer);
    }
    annealer->shortfall = shortfall_of(search, &annealer->kept);
    int limit = max_int(search->least_changes, changes_in(annealer, &annealer->kept));
    int nearest = annealer->shortfall;
    for (int stalled = 0; stalled < PATIENCE; stalled++) {
        if (annealer->shortfall == 0) {
            offer_kept(annealer);
            nearest = annealer->shortfall = UNSOLVED;
        }
        if (!is_worth_going_on(annealer)) {
            break;
        }
        bool rises = stalled >= RISE_PATIENCE && limit < search->best_changes - 1;
        if (annealer->shortfall < nearest || rises) {
            nearest = annealer->shortfall;
            stalled = 0;
        }
        limit = min_int(rises ? limit + 1 + limit / 8 : limit, search->best_changes - 1);
        try_change(annealer, limit);
    }
}

void anneal_changes(struct change_search *search)
{
    struct change_annealer annealer = {.search = search, .random = &search->context.random};
    board_init(&annealer.kept);
    board_init(&annealer.trial);
    while (is_worth_going_on(&annealer)) {
        anneal_once(&annealer);
    }
    board_release(&annealer.kept);
    board_release(&annealer.trial);
}
