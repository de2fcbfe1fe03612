/* Small curling, written once and compiled for each kind of processor: which limits to search. */
#ifndef THINICE_CURLING_SMALL_KERNEL_H
#define THINICE_CURLING_SMALL_KERNEL_H

#include "curling/small/search.h"
#include "curling/small/transpose.h"

/* Most boards take just as many throws as the bound says, so search to that limit first. If that
 * fails, the bound is most often far too low, and every further limit would search the same few
 * lines of play. So leap to the highest, which the search lowers with each route that it finds. */
static ALWAYS_INLINE void deepen(struct play *play, int max_throws)
{
    struct small_position *first = &play->line[FIRST_POSITION];
    struct throws throws = real_throws(&first->stops);
    const uint32_t *masks = throws.masks;
    if (!(masks[RIGHT] | masks[LEFT] | masks[DOWN] | masks[UP])) {
        return;
    }
    struct chain_bound bound;
    struct bound_level *level = bound_start(&bound, &first->rink, play->goal, play->bands);
    int last = max_throws - 1;
    while (level->cost < last) {
        level = bound_extend(&bound, level, last, &throws);
        play->refuted = level->cost;
        throw_set ways = ways_in(level, &throws);
        if (!ways || descend_from(play, first, ways, level - 1)) {
            return;
        }
        if (RULE_IS_ON(RULE_LEAP) && level->cost < last) {
            play->refuted++;
            /* The last level would weigh only the first throws, and seldom rule one out. */
            ways = way_bits(masks[RIGHT] != 0, masks[LEFT] != 0, masks[DOWN] != 0, masks[UP] != 0);
            descend_from(play, first, ways, bound_extend(&bound, level, last - 1, NULL));
            return;
        }
    }
}

/* With no branch, as which way round a board lies cannot be foreseen. */
static ALWAYS_INLINE struct cell cell_turned(struct place place, bool turned)
{
    int difference = (place.row ^ place.column) & -(int)turned;
    return (struct cell){(unsigned)(place.row ^ difference), (unsigned)(place.column ^ difference)};
}

static ALWAYS_INLINE int solve_small_curling(const thinice_board *board, int max_throws, int *nodes,
                                             char *route)
{
    /* A level costs less with fewer rows. Turning the board would change which route comes first.
     */
    bool turned = (board->columns < board->rows) & (route == NULL);
    struct play play;
    struct small_position *first = &play.line[FIRST_POSITION];
    copy_lines(first->rink.lines[turned], board->lanes);
    transpose_lanes(board, first->rink.lines[!turned]);
    size_t rows = cell_turned((struct place){board->rows, board->columns}, turned).row;
    play.bands = (int)((rows + BAND_ROWS - 1) / BAND_ROWS);
    play.goal = cell_turned(board->goal, turned);
    play.route = route;
    play.fewest = SMALL_CURLING_TOO_FEW;
    play.nodes_left = *nodes;
    play.rebuilds_below =
        RULE_IS_ON(RULE_REBUILD) ? max_int(*nodes - NODES_BEFORE_REBUILDING, 0) : 0;

    struct cell stone = cell_turned(board->start, turned);
    struct free_run row = free_run_around(first->rink.lines[ACROSS][stone.row], stone.column);
    struct free_run column = free_run_around(first->rink.lines[UPRIGHT][stone.column], stone.row);
    bool in_line = (stone.row == play.goal.row) | (stone.column == play.goal.column);
    bool reaches_column = free_run_holds(row, play.goal.column);
    bool reaches_row = free_run_holds(column, play.goal.row);
    if (in_line & reaches_column & reaches_row & (max_throws > 0)) {
        keep_route(&play, first + 1, stone);
        return play.fewest;
    }
    first->reversal = 0;
    set_stops_across(&first->stops, stone, row);
    set_stops_upright(&first->stops, stone, column);
    deepen(&play, max_throws);
    *nodes = max_int(play.nodes_left, 0);
    return play.nodes_left < 0 ? SMALL_CURLING_GAVE_UP : play.fewest;
}

#endif
