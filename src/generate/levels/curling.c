/* A curling level is annealed from a board that takes one throw. Small changes are kept if they
 * bring the fewest throws nearer to the request, or leave fewer solutions, and now and then if they
 * do not. A board with no solution, or too long a one, is never kept. The cheapest way to add
 * throws is a heap of blocks to dig through, which is dull, so blocks that touch count against a
 * board. */
#include "core/bits.h"
#include "generate/levels/context.h"

enum {
    BLOCK_PERCENT = 18,
    DECOY_PERCENT = 12, /* of the cells: blocks that the solution does not break */
    MOST_GAIN = 4, /* throws that one change may add; looking further costs more than it finds */
    MOST_ROUTES = 16,
    THROW_WEIGHT = 6, /* these three are in halvings of the chance that a worse board is kept */
    ROUTE_WEIGHT = 3,
    CLUTTER_WEIGHT = 4,
    LUCKY_STREAK =
        12, /* after a new best, this many changes are all run-ups, which gain most often */
    PATIENCE = 4000, /* changes without a new best, before starting afresh */
    POLISH_CHANGES = 200,
    POLISH_COST = 100000 /* large levels, which are slow to solve, get fewer changes */
};

struct draft {
    thinice_board board;
    int blocks, throws, routes;
    int clutter; /* two for each pair of blocks side by side, and one for each corner to corner */
};

struct smithy {
    struct workshop *workshop;
    struct random *random;
    struct draft kept, trial;
    int usual_blocks;
    int clutter_weight;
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

static int clutter_round(const struct draft *draft, struct place place)
{
    int clutter = 0;
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            if ((down || across) &&
                is_block(draft, (struct place){place.row + down, place.column + across})) {
                clutter += down && across ? 1 : 2;
            }
        }
    }
    return clutter;
}

/* Each of the changes below is false if it does not apply. */

static bool add_block(struct draft *draft, struct place place)
{
    if (cell_at(draft, place) != THINICE_FLOOR) {
        return false;
    }
    board_set_wall(&draft->board, place.row, place.column, true);
    draft->blocks++;
    draft->clutter += clutter_round(draft, place);
    return true;
}

static bool remove_block(struct draft *draft, struct place place)
{
    if (!is_block(draft, place)) {
        return false;
    }
    board_set_wall(&draft->board, place.row, place.column, false);
    draft->blocks--;
    draft->clutter -= clutter_round(draft, place);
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
    struct place obstacle = first_obstacle(draft, start, direction, &ice);
    /* From an edge, every later run-up would have to follow that edge. */
    ice -= ice > 1 && !board_contains(&draft->board, obstacle.row, obstacle.column);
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

/* Usually a block, and often one that the start can see. */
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

static bool add_any_block(struct smithy *smithy)
{
    return add_block(&smithy->trial, any_place(smithy));
}

/* Leans toward the usual number of blocks. */
static bool add_or_remove_block(struct smithy *smithy)
{
    int spare_blocks = smithy->trial.blocks - smithy->kept.throws;
    int adding_percent = spare_blocks < smithy->usual_blocks ? 75 : 25;
    if (random_below(smithy->random, 100) < adding_percent) {
        return add_any_block(smithy);
    }
    return remove_block(&smithy->trial, some_block(smithy));
}

static bool change_anything(struct smithy *smithy)
{
    int choice = random_below(smithy->random, 8);
    return choice == 0   ? move_end(smithy, &smithy->trial.board.start)
           : choice == 1 ? move_end(smithy, &smithy->trial.board.goal)
           : choice < 4  ? nudge_block(smithy)
                         : add_or_remove_block(smithy);
}

static int merit(const struct smithy *smithy, const struct draft *draft)
{
    int doublings = highest_bit_index((uint64_t)(2 * draft->routes - 1));
    return THROW_WEIGHT * draft->throws - ROUTE_WEIGHT * doublings -
           smithy->clutter_weight * draft->clutter / 2;
}

static bool meets_request(const struct smithy *smithy, const struct draft *draft)
{
    return draft->throws == smithy->workshop->request.moves && draft->routes == 1;
}

/* Tries one change, and keeps it if it loses no more merit than `loss`. Once the board meets the
 * request, it goes on doing so. */
static void try_change(struct smithy *smithy, bool (*change)(struct smithy *), int loss)
{
    struct workshop *workshop = smithy->workshop;
    struct draft *trial = &smithy->trial;
    int least_merit = merit(smithy, &smithy->kept) - loss;
    trial->blocks = smithy->kept.blocks;
    trial->clutter = smithy->kept.clutter;
    if (!workshop_check(workshop, thinice_board_copy(&trial->board, &smithy->kept.board)) ||
        !workshop_spend(workshop, 4) || !change(smithy)) {
        return;
    }
    int most = min_int(smithy->kept.throws + MOST_GAIN, (int)workshop->request.moves);
    trial->throws = workshop_throws(workshop, &trial->board, most);
    trial->routes = 1;
    if (trial->throws == 0 || merit(smithy, trial) < least_merit) {
        return;
    }
    if (workshop->request.unique) {
        trial->routes = workshop_routes(workshop, &trial->board, trial->throws, MOST_ROUTES);
    }
    if (trial->routes > 0 && merit(smithy, trial) >= least_merit &&
        (meets_request(smithy, trial) || !meets_request(smithy, &smithy->kept))) {
        struct draft old = smithy->kept;
        smithy->kept = *trial;
        *trial = old;
    }
}

/* Blocks make shortcuts as well as detours, so a level of many throws wants few to begin with. */
static int choose_block_count(const struct smithy *smithy)
{
    const struct level_request *request = &smithy->workshop->request;
    int usual = request->rows * request->columns * BLOCK_PERCENT / 100;
    int moves = (int)request->moves;
    int few = min_int((request->rows + request->columns) / 8, usual);
    for (int throws = 10; throws < moves && usual > few; throws += 3) {
        usual /= 2;
    }
    return max_int(usual, few);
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
    int best = merit(smithy, &smithy->kept);
    for (int stalled = 0; stalled < PATIENCE && workshop_is_open(workshop); stalled++) {
        int now = merit(smithy, &smithy->kept);
        if (meets_request(smithy, &smithy->kept)) {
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
        bool too_short = smithy->kept.throws < workshop->request.moves;
        bool run_up =
            too_short && random_below(smithy->random, 3) < (stalled < LUCKY_STREAK ? 3 : 1);
        try_change(smithy, run_up ? take_run_up : change_anything, loss);
    }
    return false;
}

/* Changes that lose nothing blur the traces of how the level was built. Then come decoys. */
static void polish(struct smithy *smithy)
{
    const thinice_board *board = &smithy->kept.board;
    int solve_cost = min_int(smithy->kept.throws, POLISH_COST) * (board->rows + board->columns);
    int changes = min_int(POLISH_CHANGES, POLISH_COST / solve_cost);
    for (int i = 0; i < changes; i++) {
        try_change(smithy, change_anything, 0);
    }
    int wanted = smithy->kept.throws + board->rows * board->columns * DECOY_PERCENT / 100;
    for (int i = 0; i < changes && smithy->kept.blocks < wanted; i++) {
        try_change(smithy, add_any_block, CLUTTER_WEIGHT);
    }
}

bool attempt_curling_level(struct workshop *workshop, thinice_board *board)
{
    struct smithy smithy = {.workshop = workshop, .random = &workshop->random};
    /* A crowded request cannot afford to be choosy. */
    smithy.clutter_weight = max_int(CLUTTER_WEIGHT - workshop->misses, 0);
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
