/* The odds of a small bone level, by a search that remembers the odds from each position. Games
 * that differ only in cells that no longer matter share a position. */
#include "core/bits.h"
#include "core/random.h"
#include "rate/estimate.h"
#include "rate/odds.h"

#include <stdlib.h>

enum {
    MOST_CELLS = 64,
    POSITION_WORK = 10,
    POSITIONS_WORK = 12000000,
    SAMPLING_WORK = 6000000,
    EXACT_STEPS = 12, /* at the end of a sampled game */
    MOST_SLOTS = 1 << 24,
    SOLUTIONS_FOR_A_UNIT = 10 /* of that work; a level with more would not be finished */
};

typedef uint64_t cell_set; /* bit row * columns + column */

struct position_odds {
    cell_set open;
    double odds;
    unsigned char head, steps_left; /* no steps are left in a free slot */
};

struct position_search {
    struct rater *rater;
    int columns;
    cell_set door, not_first_column, not_last_column, light;
    struct position_odds *slots;
    size_t slot_count, used; /* a power of two, and at most three quarters of it */
    bool stopped;
};

/* The cells next to any of these, with perhaps some past the last row. */
static cell_set beside(const struct position_search *search, cell_set cells)
{
    return (cells & search->not_last_column) << 1 | (cells & search->not_first_column) >> 1 |
           cells << search->columns | cells >> search->columns;
}

static cell_set beside_two(const struct position_search *search, cell_set cells)
{
    cell_set left = (cells & search->not_last_column) << 1;
    cell_set right = (cells & search->not_first_column) >> 1;
    cell_set above = cells << search->columns, below = cells >> search->columns;
    return (left & right) | (above & below) | ((left | right) & (above | below));
}

/* The open cells that a route of `steps` might cross. Such a cell's distances from the head and
 * from the door add up to no more than that, and it has two neighbours on the route. */
static cell_set usable_cells(const struct position_search *search, cell_set head, cell_set open,
                             int steps)
{
    cell_set near_door[MOST_CELLS] = {search->door}; /* within so many steps, up to `farthest` */
    int farthest = 0;
    for (; farthest + 1 < steps; farthest++) {
        near_door[farthest + 1] =
            near_door[farthest] | (beside(search, near_door[farthest]) & open);
        if (near_door[farthest + 1] == near_door[farthest]) {
            break;
        }
    }
    cell_set usable = 0;
    for (cell_set front = head; front != 0 && --steps > 0; usable |= front) {
        front = beside(search, front) & open & ~usable & near_door[min_int(steps, farthest)];
    }
    for (cell_set before = 0; usable != before;) {
        before = usable;
        usable &= beside_two(search, usable | head | search->door);
    }
    return usable;
}

/* Steps alternate between the chessboard's colours, and all but the last end on a usable cell. */
static bool colours_suffice(const struct position_search *search, cell_set head, cell_set usable,
                            int steps)
{
    cell_set own_colour = head & search->light ? search->light : ~search->light;
    return count_bits(usable & ~own_colour) >= steps / 2 &&
           count_bits(usable & own_colour) >= (steps - 1) / 2;
}

static struct position_odds *find_slot(const struct position_search *search,
                                       const struct position_odds *position)
{
    uint64_t place = (uint64_t)position->head << 8 | position->steps_left;
    size_t index = (size_t)random_mix(position->open + place * RANDOM_INCREMENT);
    for (;; index++) {
        struct position_odds *slot = &search->slots[index & (search->slot_count - 1)];
        if (slot->steps_left == 0 ||
            (slot->open == position->open && slot->head == position->head &&
             slot->steps_left == position->steps_left)) {
            return slot;
        }
    }
}

/* `open` is the floor that has not been entered, without the door. */
static double odds_from(struct position_search *search, cell_set head, cell_set open, int steps)
{
    cell_set legal = beside(search, head) & (open | search->door);
    if (steps == 1) {
        return legal & search->door ? 1.0 / count_bits(legal) : 0;
    }
    search->stopped = search->stopped || !rater_spend(search->rater, POSITION_WORK);
    cell_set usable = search->stopped ? 0 : usable_cells(search, head, open, steps);
    if (!colours_suffice(search, head, usable, steps)) {
        return 0;
    }
    /* Any other cell is neither on a winning route nor a choice along one. */
    open &= usable | beside(search, usable | head);
    struct position_odds position = {open, 0, (unsigned char)lowest_bit_index(head),
                                     (unsigned char)steps};
    const struct position_odds *known = find_slot(search, &position);
    if (known->steps_left != 0) {
        return known->odds;
    }
    for (cell_set moves = legal & usable; moves != 0; moves = without_lowest_bit(moves)) {
        position.odds += odds_from(search, lowest_bit(moves), open & ~lowest_bit(moves), steps - 1);
    }
    position.odds /= count_bits(legal);
    if (!search->stopped && search->used < search->slot_count / 4 * 3) {
        search->used++;
        *find_slot(search, &position) = position;
    }
    return position.odds;
}

/* Knuth's estimate of that: it follows one of the moves that may still win, picked at random, and
 * counts it as many times as there are such moves. */
static double sample_odds_from(struct position_search *search, struct random *random, cell_set head,
                               cell_set open, int steps)
{
    double weight = 1;
    for (; steps > EXACT_STEPS; steps--) {
        cell_set legal = beside(search, head) & (open | search->door);
        cell_set hopeful[DIRECTIONS];
        int count = 0;
        for (cell_set moves = legal & open; moves != 0; moves = without_lowest_bit(moves)) {
            cell_set next = lowest_bit(moves);
            cell_set usable = usable_cells(search, next, open & ~next, steps - 1);
            hopeful[count] = next;
            count += colours_suffice(search, next, usable, steps - 1);
            rater_spend(search->rater, POSITION_WORK);
        }
        if (count == 0) {
            return 0;
        }
        weight = weight * count / count_bits(legal);
        head = hopeful[random_below(random, count)];
        open &= ~head;
    }
    return weight * odds_from(search, head, open, steps);
}

static struct figure estimate_odds(struct position_search *search, cell_set start, cell_set open)
{
    struct rater *rater = search->rater;
    struct random random = {0};
    struct sample_sums sums = {0};
    search->stopped = false;
    rater_begin_stage(rater, SAMPLING_WORK);
    while (rater_spend(rater, 1)) {
        double odds = sample_odds_from(search, &random, start, open, (int)rater->moves);
        if (!search->stopped) {
            add_sample(&sums, magnitude_of(odds));
        }
    }
    return estimate_from(&sums);
}

static cell_set cell_bit(const thinice_board *board, struct place place)
{
    return bit_at(place.row * board->columns + place.column);
}

/* Sets the search's masks, and returns the open cells. */
static cell_set read_board(struct position_search *search, const thinice_board *board)
{
    cell_set open = 0;
    search->columns = board->columns;
    search->door = cell_bit(board, board->goal);
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            cell_set cell = cell_bit(board, (struct place){row, column});
            open |= thinice_board_cell(board, row, column) == THINICE_FLOOR ? cell : 0;
            search->not_first_column |= column > 0 ? cell : 0;
            search->not_last_column |= column + 1 < board->columns ? cell : 0;
            search->light |= (row + column) % 2 == 0 ? cell : 0;
        }
    }
    return open;
}

bool odds_by_positions(struct rater *rater)
{
    const thinice_board *level = rater->level;
    struct figure *figures = rater->rating->figures;
    rater_begin_stage(rater, POSITIONS_WORK);
    double work = (double)(rater->stage_end - rater->spent);
    double solutions = magnitude_value(figures[THINICE_FIGURE_SOLUTIONS].value);
    if (level->puzzle != THINICE_BONE || level->rows * level->columns > MOST_CELLS ||
        level->columns == MOST_CELLS) {
        return false;
    }
    struct position_search search = {.rater = rater, .slot_count = MOST_CELLS};
    while (search.slot_count < MOST_SLOTS && (double)search.slot_count < work / POSITION_WORK / 4 &&
           (double)search.slot_count < 4 * solutions * (double)rater->moves) {
        search.slot_count *= 2;
    }
    search.slots = calloc(search.slot_count, sizeof *search.slots);
    if (!search.slots) {
        return rater_check(rater, THINICE_ERROR_MEMORY);
    }
    cell_set open = read_board(&search, level);
    cell_set start = cell_bit(level, level->start);
    search.stopped = solutions > work * SOLUTIONS_FOR_A_UNIT;
    double odds = odds_from(&search, start, open, (int)rater->moves);
    figures[THINICE_FIGURE_ODDS] = search.stopped
                                       ? estimate_odds(&search, start, open)
                                       : (struct figure){THINICE_FIGURE_EXACT, magnitude_of(odds)};
    free(search.slots);
    return figures[THINICE_FIGURE_ODDS].certainty != THINICE_FIGURE_UNKNOWN;
}
