/* A bone level is built round its solution. A path of the right length is annealed until, if the
 * level must be unique, it is the only way through its own cells. Then the walls round it are
 * opened as far as they can be, to hide it among shortcuts, detours and dead ends. */
#include "board/direction.h"
#include "core/bits.h"
#include "generate/levels/attempts.h"
#include "generate/levels/path.h"

#include <stdlib.h>

enum {
    FUSSY_ATTEMPTS = 6,
    WALL_PERCENT = 28, /* of the cells off the path, where there may be several solutions */
    SWEEPS = 60,       /* changes tried for each step of the path, at each temperature */
    MOST_CHANGES = 4000000,
    COLDEST = 8,
    LONG_PATH = 2500, /* longer paths begin cold: they cannot be cooled as thoroughly */
    RIVAL_ROUNDS = 1500,
    MOST_RIVALS = 64,
    LOOP_TRIAL_CELLS = 1 << 19 /* a trial takes time for each cell, so large boards get few */
};

/* Makes the path's cells the only floor. */
static bool carve(struct level_context *context, const struct path *path, thinice_board *board)
{
    const struct level_request *request = &context->request;
    if (!level_context_check(
            context, thinice_board_reset(board, THINICE_BONE, request->rows, request->columns))) {
        return false;
    }
    board->steps = request->moves;
    board->start = path_place(path, path->end[0]);
    board->goal = path_place(path, path->end[1]);
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            if (!path_holds(path, row, column)) {
                board_set_wall(board, row, column, true);
            }
        }
    }
    return level_context_spend(context, (uint64_t)path->cell_count / 2);
}

/* How many routes, up to `most`, the path's own cells hold. It leaves them carved in the board. */
static int routes_within(struct level_context *context, const struct path *path,
                         thinice_board *board, int most)
{
    if (!carve(context, path, board)) {
        return most;
    }
    int routes =
        path_contacts(path) == 0 ? 1 : level_context_routes(context, board, path->size - 1, most);
    return routes > 0 ? routes : most;
}

/* Shakes the path at a temperature, and leaves it with the right length. */
static bool shake(struct level_context *context, struct path *path, int coldness, int changes)
{
    struct path_weights weights = {coldness, coldness / 2 + 1};
    return path_wriggle(path, context, weights, min_int(changes, MOST_CHANGES)) &&
           path_settle(path, context, coldness);
}

/* For a board so full that the path must touch itself often: anneals on the number of routes. */
static bool remove_rivals(struct level_context *context, struct path *path, thinice_board *board)
{
    struct path trial;
    int routes = routes_within(context, path, board, MOST_RIVALS);
    bool running = path_init(&trial, context);
    for (int round = 0; running && routes > 1 && round < RIVAL_ROUNDS; round++) {
        path_copy(&trial, path);
        running = shake(context, &trial, 2, 20);
        int allowed = routes;
        while (level_context_tolerates(context, 3)) {
            allowed += (allowed + 1) / 2;
        }
        int found = routes_within(context, &trial, board, min_int(allowed + 1, MOST_RIVALS));
        if (running && found <= allowed) {
            path_copy(path, &trial);
            routes = found;
        }
    }
    path_release(&trial);
    return routes == 1;
}

/* Other routes need contacts, so the path is cooled until it has few enough. */
static bool make_unrivalled(struct level_context *context, struct path *path, thinice_board *board)
{
    int warmest = path->size > LONG_PATH ? COLDEST - 2 : 1;
    for (int coldness = warmest; coldness <= COLDEST; coldness++) {
        if (!shake(context, path, coldness, SWEEPS * path->size)) {
            return false;
        }
        if (routes_within(context, path, board, 2) == 1) {
            return true;
        }
    }
    return remove_rivals(context, path, board);
}

/* A good level tempts the player with a door that is too near, but not next to the start. */
static bool is_tempting(const struct path *path, const thinice_board *board)
{
    int distance =
        abs(board->start.row - board->goal.row) + abs(board->start.column - board->goal.column);
    return path->size <= 5 || (path_contacts(path) > 0 && distance > 1);
}

static void open_walls_at_random(struct level_context *context, thinice_board *board)
{
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            if (board_is_wall(board, row, column) &&
                random_below(&context->random, 100) >= WALL_PERCENT) {
                board_set_wall(board, row, column, false);
            }
        }
    }
}

/* `regions` is a union-find forest of the cells, in which each points to one of its region. */
static int region_of(int *regions, int cell)
{
    while (regions[cell] != cell) {
        regions[cell] = regions[regions[cell]];
        cell = regions[cell];
    }
    return cell;
}

/* Stores the regions of the floor beside a cell, and returns how many it stored. */
static int regions_beside(const thinice_board *board, int *regions, int cell, int found[DIRECTIONS])
{
    const struct place place = {cell / board->columns, cell % board->columns};
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct place next = place_toward(place, direction);
        if (thinice_board_cell(board, next.row, next.column) != THINICE_WALL) {
            found[count++] = region_of(regions, next.row * board->columns + next.column);
        }
    }
    return count;
}

static bool has_repeat(const int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            if (numbers[i] == numbers[j]) {
                return true;
            }
        }
    }
    return false;
}

/* Opens the wall unless that would give the level a second solution. S and D are joined already, so
 * a new route would close a loop; where there is none, the solver need not be asked. */
static void try_opening(struct level_context *context, thinice_board *board, int *regions, int cell)
{
    int cells = board->rows * board->columns;
    int beside[DIRECTIONS];
    int count = regions_beside(board, regions, cell, beside);
    bool loops = has_repeat(beside, count);
    if (loops && random_below(&context->random, cells) > LOOP_TRIAL_CELLS / cells) {
        return;
    }
    board_set_wall(board, cell / board->columns, cell % board->columns, false);
    if (loops && level_context_routes(context, board, (int)board->steps, 2) != 1) {
        board_set_wall(board, cell / board->columns, cell % board->columns, true);
        return;
    }
    for (int i = 0; i < count; i++) {
        regions[beside[i]] = cell;
    }
}

static bool open_walls(struct level_context *context, thinice_board *board)
{
    int cells = board->rows * board->columns;
    int *regions = malloc(2 * (size_t)cells * sizeof *regions);
    if (!regions) {
        return level_context_close(context, LEVEL_OUT_OF_MEMORY);
    }
    int *walls = regions + cells;
    int count = 0;
    for (int cell = 0; cell < cells; cell++) {
        bool wall = board_is_wall(board, cell / board->columns, cell % board->columns);
        regions[cell] = wall ? cell : board->start.row * board->columns + board->start.column;
        walls[count] = cell;
        count += wall;
    }
    /* Once levels begin to repeat, leaving some walls shut gives more of them. */
    int kept = context->misses < FUSSY_ATTEMPTS ? 0 : random_below(&context->random, count + 1);
    while (count > kept && level_context_spend(context, 4)) {
        int *pick = &walls[random_below(&context->random, count)];
        try_opening(context, board, regions, *pick);
        *pick = walls[--count];
    }
    free(regions);
    return level_context_is_open(context);
}

static bool lay_solution(struct level_context *context, struct path *path, thinice_board *board)
{
    if (!path_init(path, context) || !path_settle(path, context, 1)) {
        return false;
    }
    if (context->request.unique) {
        return make_unrivalled(context, path, board);
    }
    return shake(context, path, 1, SWEEPS * path->size) && carve(context, path, board);
}

bool attempt_bone_level(struct level_context *context, thinice_board *board)
{
    struct path path;
    bool laid = lay_solution(context, &path, board) &&
                (context->misses >= FUSSY_ATTEMPTS || is_tempting(&path, board));
    path_release(&path);
    if (laid && context->request.unique) {
        return open_walls(context, board);
    }
    if (laid) {
        open_walls_at_random(context, board);
    }
    return laid;
}
