/* A curling level is annealed from a board that takes one throw. Small changes are kept if they
 * bring the fewest throws nearer to the request, or leave fewer solutions, and now and then if they
 * do not. A board with no solution, or too long a one, is never kept. */
#include "core/bits.h"
#include "judge/levels_workshop.h"

enum {
    BLOCK_PERCENT = 18,
    MOST_GAIN = 4, /* throws that one change may add; looking further costs more than it finds */
    MOST_ROUTES = 16,
    THROW_WEIGHT = 5,
    PATIENCE = 4000, /* changes without a new best, before starting afresh */
    POLISH_CHANGES = 200
};

struct draft {
    thinice_board board;
    int blocks, throws, routes;
};

struct smithy {
    struct workshop *workshop;
    struct random *random;
    struct draft kept, trial;
    int usual_blocks;
};

static const struct place DIRECTIONS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static struct place shifted(struct place place, struct place direction, int distance)
{
    return (struct place){place.row + direction.row * distance,
                          place.column + direction.column * distance};
}

static thinice_cell cell_at(const struct draft *draft, struct place place)
{
    return thinice_board_cell(&draft->board, place.row, place.column);
}

static bool is_block(const struct draft *draft, struct place place)
{
    return board_contains(&draft->board, place.row, place.column) &&
           cell_at(draft, place) == THINICE_WALL;
}

static struct place any_place(const struct smithy *smithy)
{
    int row = random_below(smithy->random, smithy->kept.board.rows);
    return (struct place){row, random_below(smithy->random, smithy->kept.board.columns)};
}

static struct place any_direction(const struct smithy *smithy)
{
    return DIRECTIONS[random_below(smithy->random, 4)];
}

/* Each of the changes below is false if it does not apply. */

static bool add_block(struct draft *draft, struct place place)
{
    if (cell_at(draft, place) != THINICE_FLOOR) {
        return false;
    }
    board_set_wall(&draft->board, place.row, place.column, true);
    draft->blocks++;
    return true;
}

static bool remove_block(struct draft *draft, struct place place)
{
    if (!is_block(draft, place)) {
        return false;
    }
    board_set_wall(&draft->board, place.row, place.column, false);
    draft->blocks--;
    return true;
}

/* The first cell that is not plain ice in a direction. It may be just off the board. */
static struct place first_obstacle(const struct draft *draft, struct place place,
                                   struct place direction, int *ice)
{
    *ice = 0;
    while (cell_at(draft, shifted(place, direction, *ice + 1)) == THINICE_FLOOR) {
        ++*ice;
    }
    return shifted(place, direction, *ice + 1);
}

/* Plays a throw backward: puts a block beside the start, and draws the start away from it. That
 * throw restores the old board, so the new one is solvable, often with one throw more. */
static bool take_run_up(struct smithy *smithy)
{
    struct draft *draft = &smithy->trial;
    struct place direction = any_direction(smithy);
    struct place start = draft->board.start;
    int ice = 0;
    first_obstacle(draft, start, direction, &ice);
    if (ice == 0 || !add_block(draft, shifted(start, direction, -1))) {
        return false;
    }
    draft->board.start = shifted(start, direction, random_between(smithy->random, 1, ice));
    return true;
}

/* Moves the start or the goal along its row or column. */
static bool move_end(struct smithy *smithy, struct place *end)
{
    struct place place = any_place(smithy);
    if (random_below(smithy->random, 2)) {
        place.row = end->row;
    } else {
        place.column = end->column;
    }
    remove_block(&smithy->trial, place);
    if (cell_at(&smithy->trial, place) != THINICE_FLOOR) {
        return false;
    }
    *end = place;
    return true;
}

/* Some block, or else a place off the board. Half the time it is one that the start can see. */
static struct place some_block(struct smithy *smithy)
{
    bool near_start = random_below(smithy->random, 4) == 0;
    struct place from = near_start ? smithy->trial.board.start : any_place(smithy);
    if (is_block(&smithy->trial, from)) {
        return from;
    }
    int ice = 0;
    return first_obstacle(&smithy->trial, from, any_direction(smithy), &ice);
}

static bool nudge_block(struct smithy *smithy)
{
    struct place block = some_block(smithy);
    struct place direction = any_direction(smithy);
    return remove_block(&smithy->trial, block) &&
           add_block(&smithy->trial, shifted(block, direction, 1));
}

/* Leans toward the usual number of blocks. */
static bool add_or_remove_block(struct smithy *smithy)
{
    int adding_percent = smithy->trial.blocks < smithy->usual_blocks ? 75 : 25;
    if (random_below(smithy->random, 100) < adding_percent) {
        return add_block(&smithy->trial, any_place(smithy));
    }
    return remove_block(&smithy->trial, some_block(smithy));
}

static bool change_trial(struct smithy *smithy)
{
    bool too_short = smithy->kept.throws < smithy->workshop->request.moves;
    int choice = random_below(smithy->random, too_short ? 12 : 8);
    return choice == 0   ? move_end(smithy, &smithy->trial.board.start)
           : choice == 1 ? move_end(smithy, &smithy->trial.board.goal)
           : choice < 4  ? nudge_block(smithy)
           : choice < 8  ? add_or_remove_block(smithy)
                         : take_run_up(smithy);
}

static int merit(int throws, int routes)
{
    return THROW_WEIGHT * throws - 2 * highest_bit_index((uint64_t)(2 * routes - 1));
}

/* Tries one change, and keeps it if the board then has at least this merit. */
static void try_change(struct smithy *smithy, int least_merit)
{
    struct workshop *workshop = smithy->workshop;
    struct draft *trial = &smithy->trial;
    trial->blocks = smithy->kept.blocks;
    if (!workshop_check(workshop, thinice_board_copy(&trial->board, &smithy->kept.board)) ||
        !workshop_spend(workshop, 4) || !change_trial(smithy)) {
        return;
    }
    int most = min_int(smithy->kept.throws + MOST_GAIN, (int)workshop->request.moves);
    trial->throws = workshop_throws(workshop, &trial->board, most);
    trial->routes = 1;
    if (trial->throws == 0 || merit(trial->throws, 1) < least_merit) {
        return;
    }
    if (workshop->request.unique) {
        trial->routes = workshop_routes(workshop, &trial->board, trial->throws, MOST_ROUTES);
    }
    if (trial->routes > 0 && merit(trial->throws, trial->routes) >= least_merit) {
        struct draft old = smithy->kept;
        smithy->kept = *trial;
        *trial = old;
    }
}

/* Blocks make shortcuts as well as detours, so a level of many throws wants few to begin with. */
static int choose_block_count(const struct smithy *smithy)
{
    const struct level_request *request = &smithy->workshop->request;
    int64_t usual = (int64_t)request->rows * request->columns * BLOCK_PERCENT / 100;
    int64_t sparse = usual * 100 / ((int64_t)request->moves * request->moves);
    int64_t least = (request->rows + request->columns) / 2 + request->moves;
    return (int)(sparse > usual ? usual : sparse > least ? sparse : least < usual ? least : usual);
}

static bool begin_draft(struct smithy *smithy)
{
    const struct level_request *request = &smithy->workshop->request;
    struct draft *draft = &smithy->kept;
    if (!workshop_check(smithy->workshop, thinice_board_reset(&draft->board, THINICE_CURLING,
                                                              request->rows, request->columns))) {
        return false;
    }
    draft->board.goal = any_place(smithy);
    do {
        draft->board.start = shifted(draft->board.goal, any_direction(smithy), 1);
    } while (!board_contains(&draft->board, draft->board.start.row, draft->board.start.column));
    smithy->usual_blocks = choose_block_count(smithy);
    for (int i = 0; i < smithy->usual_blocks; i++) {
        add_block(draft, any_place(smithy));
    }
    draft->throws = draft->routes = 1;
    return workshop_spend(smithy->workshop, (uint64_t)smithy->usual_blocks);
}

static bool anneal(struct smithy *smithy)
{
    struct workshop *workshop = smithy->workshop;
    int target = merit((int)workshop->request.moves, 1);
    int best = 0;
    for (int stalled = 0; stalled < PATIENCE && workshop_is_open(workshop); stalled++) {
        int now = merit(smithy->kept.throws, smithy->kept.routes);
        if (now == target) {
            return true;
        }
        if (now > best) {
            best = now;
            stalled = 0;
        }
        int loss = 0;
        while (workshop_tolerates(workshop, 1)) {
            loss++;
        }
        try_change(smithy, now - loss);
    }
    return false;
}

/* Changes that lose nothing blur the traces of how the level was built, and add decoys. */
static void polish(struct smithy *smithy)
{
    for (int i = 0; i < POLISH_CHANGES; i++) {
        try_change(smithy, merit(smithy->kept.throws, 1));
    }
}

bool attempt_curling_level(struct workshop *workshop, thinice_board *board)
{
    struct smithy smithy = {.workshop = workshop, .random = &workshop->random};
    board_init(&smithy.kept.board);
    board_init(&smithy.trial.board);
    bool made = begin_draft(&smithy) && anneal(&smithy);
    if (made) {
        polish(&smithy);
        made = workshop_check(workshop, thinice_board_copy(board, &smithy.kept.board));
    }
    board_release(&smithy.kept.board);
    board_release(&smithy.trial.board);
    return made;
}
