/* A curling level is annealed from a board that takes one throw. Small changes are kept if they
 * bring the fewest throws nearer to the request, or leave fewer solutions, and now and then if they
 * do not. A board with no solution, or too long a one, is never kept. The cheapest way to add
 * throws is a heap of blocks to dig through, which is dull, so blocks that touch count against a
 * board. */
#include "board/direction.h"
#include "core/bits.h"
#include "generate/levels/attempts.h"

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

struct candidate_level {
    thinice_board board;
    int blocks, throws, routes;
    int clutter; /* two for each pair of blocks side by side, and one for each corner to corner */
};

struct level_search {
    struct level_context *context;
    struct random *random;
    struct candidate_level kept, trial;
    int usual_blocks;
    int clutter_weight;
};

static struct place shifted(struct place place, struct place direction, int distance)
{
    return (struct place){place.row + direction.row * distance,
                          place.column + direction.column * distance};
}

static thinice_cell cell_at(const struct candidate_level *candidate, struct place place)
{
    return thinice_board_cell(&candidate->board, place.row, place.column);
}

static bool is_block(const struct candidate_level *candidate, struct place place)
{
    return board_contains(&candidate->board, place.row, place.column) &&
           cell_at(candidate, place) == THINICE_WALL;
}

static struct place any_place(const struct level_search *search)
{
    int row = random_below(search->random, search->kept.board.rows);
    return (struct place){row, random_below(search->random, search->kept.board.columns)};
}

static struct place any_direction(const struct level_search *search)
{
    return direction_step(random_below(search->random, DIRECTIONS));
}

static int clutter_round(const struct candidate_level *candidate, struct place place)
{
    int clutter = 0;
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            if ((down || across) &&
                is_block(candidate, (struct place){place.row + down, place.column + across})) {
                clutter += down && across ? 1 : 2;
            }
        }
    }
    return clutter;
}

/* Each of the changes below is false if it does not apply. */

static bool add_block(struct candidate_level *candidate, struct place place)
{
    if (cell_at(candidate, place) != THINICE_FLOOR) {
        return false;
    }
    board_set_wall(&candidate->board, place.row, place.column, true);
    candidate->blocks++;
    candidate->clutter += clutter_round(candidate, place);
    return true;
}

static bool remove_block(struct candidate_level *candidate, struct place place)
{
    if (!is_block(candidate, place)) {
        return false;
    }
    board_set_wall(&candidate->board, place.row, place.column, false);
    candidate->blocks--;
    candidate->clutter -= clutter_round(candidate, place);
    return true;
}

/* The first cell that is not plain ice in a direction. It may be just off the board. */
static struct place first_obstacle(const struct candidate_level *candidate, struct place place,
                                   struct place direction, int *ice)
{
    *ice = 0;
    while (cell_at(candidate, shifted(place, direction, *ice + 1)) == THINICE_FLOOR) {
        ++*ice;
    }
    return shifted(place, direction, *ice + 1);
}

/* Plays a throw backward: puts a block beside the start, and draws the start away from it. That
 * throw restores the old board, so the new one is solvable, often with one throw more. */
static bool take_run_up(struct level_search *search)
{
    struct candidate_level *candidate = &search->trial;
    struct place direction = any_direction(search);
    struct place start = candidate->board.start;
    int ice = 0;
    struct place obstacle = first_obstacle(candidate, start, direction, &ice);
    /* From an edge, every later run-up would have to follow that edge. */
    ice -= ice > 1 && !board_contains(&candidate->board, obstacle.row, obstacle.column);
    if (ice == 0 || !add_block(candidate, shifted(start, direction, -1))) {
        return false;
    }
    candidate->board.start = shifted(start, direction, random_between(search->random, 1, ice));
    return true;
}

/* Moves the start or the goal along its row or column. */
static bool move_end(struct level_search *search, struct place *end)
{
    struct place place = any_place(search);
    if (random_below(search->random, 2)) {
        place.row = end->row;
    } else {
        place.column = end->column;
    }
    remove_block(&search->trial, place);
    if (cell_at(&search->trial, place) != THINICE_FLOOR) {
        return false;
    }
    *end = place;
    return true;
}

/* Usually a block, and often one that the start can see. */
static struct place some_block(struct level_search *search)
{
    bool near_start = random_below(search->random, 4) == 0;
    struct place from = near_start ? search->trial.board.start : any_place(search);
    if (is_block(&search->trial, from)) {
        return from;
    }
    int ice = 0;
    return first_obstacle(&search->trial, from, any_direction(search), &ice);
}

static bool nudge_block(struct level_search *search)
{
    struct place block = some_block(search);
    struct place direction = any_direction(search);
    return remove_block(&search->trial, block) &&
           add_block(&search->trial, shifted(block, direction, 1));
}

static bool add_any_block(struct level_search *search)
{
    return add_block(&search->trial, any_place(search));
}

/* Leans toward the usual number of blocks. */
static bool add_or_remove_block(struct level_search *search)
{
    int spare_blocks = search->trial.blocks - search->kept.throws;
    int adding_percent = spare_blocks < search->usual_blocks ? 75 : 25;
    if (random_below(search->random, 100) < adding_percent) {
        return add_any_block(search);
    }
    return remove_block(&search->trial, some_block(search));
}

static bool change_anything(struct level_search *search)
{
    int choice = random_below(search->random, 8);
    return choice == 0   ? move_end(search, &search->trial.board.start)
           : choice == 1 ? move_end(search, &search->trial.board.goal)
           : choice < 4  ? nudge_block(search)
                         : add_or_remove_block(search);
}

static int merit(const struct level_search *search, const struct candidate_level *candidate)
{
    int doublings = highest_bit_index((uint64_t)(2 * candidate->routes - 1));
    return THROW_WEIGHT * candidate->throws - ROUTE_WEIGHT * doublings -
           search->clutter_weight * candidate->clutter / 2;
}

static bool meets_request(const struct level_search *search,
                          const struct candidate_level *candidate)
{
    return candidate->throws == search->context->request.moves && candidate->routes == 1;
}

/* Tries one change, and keeps it if it loses no more merit than `loss`. Once the board meets the
 * request, it goes on doing so. */
static void try_change(struct level_search *search, bool (*change)(struct level_search *), int loss)
{
    struct level_context *context = search->context;
    struct candidate_level *trial = &search->trial;
    int least_merit = merit(search, &search->kept) - loss;
    trial->blocks = search->kept.blocks;
    trial->clutter = search->kept.clutter;
    if (!level_context_check(context, thinice_board_copy(&trial->board, &search->kept.board)) ||
        !level_context_spend(context, 4) || !change(search)) {
        return;
    }
    int most = min_int(search->kept.throws + MOST_GAIN, (int)context->request.moves);
    trial->throws = level_context_moves(context, &trial->board, most);
    trial->routes = 1;
    if (trial->throws == 0 || merit(search, trial) < least_merit) {
        return;
    }
    if (context->request.unique) {
        trial->routes = level_context_routes(context, &trial->board, trial->throws, MOST_ROUTES);
    }
    if (trial->routes > 0 && merit(search, trial) >= least_merit &&
        (meets_request(search, trial) || !meets_request(search, &search->kept))) {
        struct candidate_level old = search->kept;
        search->kept = *trial;
        *trial = old;
    }
}

/* Blocks make shortcuts as well as detours, so a level of many throws wants few to begin with. */
static int choose_block_count(const struct level_search *search)
{
    const struct level_request *request = &search->context->request;
    int usual = request->rows * request->columns * BLOCK_PERCENT / 100;
    int moves = (int)request->moves;
    int few = min_int((request->rows + request->columns) / 8, usual);
    for (int throws = 10; throws < moves && usual > few; throws += 3) {
        usual /= 2;
    }
    return max_int(usual, few);
}

static bool begin_candidate(struct level_search *search)
{
    const struct level_request *request = &search->context->request;
    struct candidate_level *candidate = &search->kept;
    if (!level_context_check(search->context,
                             thinice_board_reset(&candidate->board, THINICE_CURLING, request->rows,
                                                 request->columns))) {
        return false;
    }
    candidate->board.goal = any_place(search);
    do {
        candidate->board.start = shifted(candidate->board.goal, any_direction(search), 1);
    } while (!board_contains(&candidate->board, candidate->board.start.row,
                             candidate->board.start.column));
    search->usual_blocks = choose_block_count(search);
    for (int i = 0; i < search->usual_blocks; i++) {
        add_block(candidate, any_place(search));
    }
    candidate->throws = candidate->routes = 1;
    return level_context_spend(search->context, (uint64_t)search->usual_blocks);
}

static bool anneal(struct level_search *search)
{
    struct level_context *context = search->context;
    int best = merit(search, &search->kept);
    for (int stalled = 0; stalled < PATIENCE && level_context_is_open(context); stalled++) {
        int now = merit(search, &search->kept);
        if (meets_request(search, &search->kept)) {
            return true;
        }
        if (now > best) {
            best = now;
            stalled = 0;
        }
        int loss = 0;
        while (level_context_tolerates(context, 1)) {
            loss++;
        }
        bool too_short = search->kept.throws < context->request.moves;
        bool run_up =
            too_short && random_below(search->random, 3) < (stalled < LUCKY_STREAK ? 3 : 1);
        try_change(search, run_up ? take_run_up : change_anything, loss);
    }
    return false;
}

/* Changes that lose nothing blur the traces of how the level was built. Then come decoys. */
static void polish(struct level_search *search)
{
    const thinice_board *board = &search->kept.board;
    int solve_cost = min_int(search->kept.throws, POLISH_COST) * (board->rows + board->columns);
    int changes = min_int(POLISH_CHANGES, POLISH_COST / solve_cost);
    for (int i = 0; i < changes; i++) {
        try_change(search, change_anything, 0);
    }
    int wanted = search->kept.throws + board->rows * board->columns * DECOY_PERCENT / 100;
    for (int i = 0; i < changes && search->kept.blocks < wanted; i++) {
        try_change(search, add_any_block, CLUTTER_WEIGHT);
    }
}

bool attempt_curling_level(struct level_context *context, thinice_board *board)
{
    struct level_search search = {.context = context, .random = &context->random};
    /* A crowded request cannot afford to be choosy. */
    search.clutter_weight = max_int(CLUTTER_WEIGHT - context->misses, 0);
    board_init(&search.kept.board);
    board_init(&search.trial.board);
    bool made = begin_candidate(&search) && anneal(&search);
    if (made) {
        polish(&search);
        made = level_context_check(context, thinice_board_copy(board, &search.kept.board));
    }
    board_release(&search.kept.board);
    board_release(&search.trial.board);
    return made;
}
