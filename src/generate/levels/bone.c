/* A bone level is built round its solution. A path of the right length is annealed until, if the
 * level must be unique, it is the only way through its own cells. Then the walls round it are
 * opened as far as they can be, to hide it among shortcuts, detours and dead ends. */
#include "core/bits.h"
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
static bool carve(struct workshop *workshop, const struct path *path, thinice_board *board)
{
    const struct level_request *request = &workshop->request;
    if (!workshop_check(
            workshop, thinice_board_reset(board, THINICE_BONE, request->rows, request->columns))) {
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
    return workshop_spend(workshop, (uint64_t)path->cell_count / 2);
}

/* How many routes, up to `most`, the path's own cells hold. It leaves them carved in the board. */
static int routes_within(struct workshop *workshop, const struct path *path, thinice_board *board,
                         int most)
{
    if (!carve(workshop, path, board)) {
        return most;
    }
    int routes =
        path_contacts(path) == 0 ? 1 : workshop_routes(workshop, board, path->size - 1, most);
    return routes > 0 ? routes : most;
}

/* Shakes the path at a temperature, and leaves it with the right length. */
static bool shake(struct workshop *workshop, struct path *path, int coldness, int changes)
{
    struct path_weights weights = {coldness, coldness / 2 + 1};
    return path_wriggle(path, workshop, weights, min_int(changes, MOST_CHANGES)) &&
           path_settle(path, workshop, coldness);
}

/* For a board so full that the path must touch itself often: anneals on the number of routes. */
static bool remove_rivals(struct workshop *workshop, struct path *path, thinice_board *board)
{
    struct path trial;
    int routes = routes_within(workshop, path, board, MOST_RIVALS);
    bool running = path_init(&trial, workshop);
    for (int round = 0; running && routes > 1 && round < RIVAL_ROUNDS; round++) {
        path_copy(&trial, path);
        running = shake(workshop, &trial, 2, 20);
        int allowed = routes;
        while (workshop_tolerates(workshop, 3)) {
            allowed += (allowed + 1) / 2;
        }
        int found = routes_within(workshop, &trial, board, min_int(allowed + 1, MOST_RIVALS));
        if (running && found <= allowed) {
            path_copy(path, &trial);
            routes = found;
        }
    }
    path_release(&trial);
    return routes == 1;
}

/* Other routes need contacts, so the path is cooled until it has few enough. */
static bool make_unrivalled(struct workshop *workshop, struct path *path, thinice_board *board)
{
    int warmest = path->size > LONG_PATH ? COLDEST - 2 : 1;
    for (int coldness = warmest; coldness <= COLDEST; coldness++) {
        if (!shake(workshop, path, coldness, SWEEPS * path->size)) {
            return false;
        }
        if (routes_within(workshop, path, board, 2) == 1) {
            return true;
        }
    }
    return remove_rivals(workshop, path, board);
}

/* A good level tempts the player with a door that is too near, but not next to the start. */
static bool is_tempting(const struct path *path, const thinice_board *board)
{
    int distance =
        abs(board->start.row - board->goal.row) + abs(board->start.column - board->goal.column);
    return path->size <= 5 || (path_contacts(path) > 0 && distance > 1);
}

static void scatter_walls(struct workshop *workshop, thinice_board *board)
{
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            if (board_is_wall(board, row, column) &&
                random_below(&workshop->random, 100) >= WALL_PERCENT) {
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
static int regions_beside(const thinice_board *board, int *regions, int cell, int found[4])
{
    static const struct place STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int count = 0;
    for (int i = 0; i < 4; i++) {
        int row = cell / board->columns + STEPS[i].row;
        int column = cell % board->columns + STEPS[i].column;
        if (board_contains(board, row, column) && !board_is_wall(board, row, column)) {
            found[count++] = region_of(regions, row * board->columns + column);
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
static void try_opening(struct workshop *workshop, thinice_board *board, int *regions, int cell)
{
    int cells = board->rows * board->columns;
    int beside[4];
    int count = regions_beside(board, regions, cell, beside);
    bool loops = has_repeat(beside, count);
    if (loops && random_below(&workshop->random, cells) > LOOP_TRIAL_CELLS / cells) {
        return;
    }
    board_set_wall(board, cell / board->columns, cell % board->columns, false);
    if (loops && workshop_routes(workshop, board, (int)board->steps, 2) != 1) {
        board_set_wall(board, cell / board->columns, cell % board->columns, true);
        return;
    }
    for (int i = 0; i < count; i++) {
        regions[beside[i]] = cell;
    }
}

static bool open_walls(struct workshop *workshop, thinice_board *board)
{
    int cells = board->rows * board->columns;
    int *regions = malloc(2 * (size_t)cells * sizeof *regions);
    if (!regions) {
        return workshop_close(workshop, LEVEL_OUT_OF_MEMORY);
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
    int kept = workshop->misses < FUSSY_ATTEMPTS ? 0 : random_below(&workshop->random, count + 1);
    while (count > kept && workshop_spend(workshop, 4)) {
        int *pick = &walls[random_below(&workshop->random, count)];
        try_opening(workshop, board, regions, *pick);
        *pick = walls[--count];
    }
    free(regions);
    return workshop_is_open(workshop);
}

static bool lay_solution(struct workshop *workshop, struct path *path, thinice_board *board)
{
    if (!path_init(path, workshop) || !path_settle(path, workshop, 1)) {
        return false;
    }
    if (workshop->request.unique) {
        return make_unrivalled(workshop, path, board);
    }
    return shake(workshop, path, 1, SWEEPS * path->size) && carve(workshop, path, board);
}

bool attempt_bone_level(struct workshop *workshop, thinice_board *board)
{
    struct path path;
    bool laid = lay_solution(workshop, &path, board) &&
                (workshop->misses >= FUSSY_ATTEMPTS || is_tempting(&path, board));
    path_release(&path);
    if (laid && workshop->request.unique) {
        return open_walls(workshop, board);
    }
    if (laid) {
        scatter_walls(workshop, board);
    }
    return laid;
}
