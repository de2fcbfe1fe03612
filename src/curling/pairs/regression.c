/* A subgoal is a cell for the stone, with some blocks that must be present and some that must be
 * gone. The last throw of any line that meets it ended there by hitting a neighbour, which was
 * present until then, after crossing only blocks that were gone. Trying every such throw gives the
 * subgoals of one throw earlier, and one that the board meets as it is given completes a route.
 *
 * A subgoal is dropped only if the cell's table rules it out within the throws that are left, or if
 * it has been refuted before. It is remembered by all that the table then allows of each block,
 * which describes just the same real positions, and forgets what no longer matters. */
#include "curling/pairs/regression.h"

#include "core/bits.h"
#include "core/random.h"
#include "curling/rink/rink.h"

struct regression {
    const struct planning_graph *graph;
    struct memo *refuted;
    struct buffer *route;
    uint64_t until;
    uint32_t needs_present[PAIRS_MOST_LINES], needs_gone[PAIRS_MOST_LINES];
    int gone_count;
    int depth;
    struct allowed allowed; /* of the latest subgoal */
};

static thinice_status meet_subgoal(struct regression *search, struct place cell, int throws);

static bool narrow_by_needs(struct regression *search, const uint32_t *table)
{
    const struct pair_shape *shape = &search->graph->shape;
    const uint32_t *may_be_present = table + PLANE_PRESENT * shape->padded_lines;
    const uint32_t *may_be_gone = table + PLANE_GONE * shape->padded_lines;
    uint32_t unmet = 0;
    for (int line = 0; line < shape->lines; line++) {
        unmet |= (search->needs_gone[line] & ~may_be_gone[line]) |
                 (search->needs_present[line] & ~may_be_present[line]);
    }
    if (unmet) {
        return false;
    }
    table_read_allowed(shape, table, &search->allowed);
    for (int line = 0; line < shape->lines; line++) {
        search->allowed.present[line] &= ~search->needs_gone[line];
        search->allowed.gone[line] &= ~search->needs_present[line];
    }
    return graph_narrow(search->graph, table, &search->allowed);
}

static struct key key_of_subgoal(const struct regression *search, struct place cell)
{
    struct key key =
        key_with((struct key){0}, FACT_STONE, cell.row * PAIRS_MOST_COLUMNS + cell.column);
    for (int line = 0; line < search->graph->shape.lines; line++) {
        uint64_t word = (uint64_t)search->allowed.present[line] << 32 | search->allowed.gone[line];
        key.low = random_mix(key.low + word);
        key.high = random_mix(key.high ^ word * RANDOM_INCREMENT);
    }
    return key;
}

/* A stone that went in `direction` ended its slide on `last`. Tries each cell that it may have come
 * from. */
static thinice_status try_origins(struct regression *search, struct place last, int direction,
                                  int throws)
{
    const struct planning_graph *graph = search->graph;
    thinice_status status = THINICE_IMPOSSIBLE;
    uint64_t added = 0; /* to the needs, by distance from `last` */
    int distance = 0;
    for (struct place at = last;
         status == THINICE_IMPOSSIBLE && graph_contains(graph, at) &&
         !lines_have(search->needs_present, at) && (distance == 0 || !same_place(at, graph->goal));
         at = place_toward(at, direction ^ 1), distance++) {
        if (lines_have(graph->blocks, at) && !lines_have(search->needs_gone, at)) {
            search->needs_gone[at.row] |= column_bit(at);
            search->gone_count++;
            added |= bit_at(distance);
        }
        status = distance > 0 ? meet_subgoal(search, at, throws - (throws != NEVER)) : status;
    }
    for (struct place at = last; added; at = place_toward(at, direction ^ 1), added >>= 1) {
        search->needs_gone[at.row] ^= added & 1 ? column_bit(at) : 0;
        search->gone_count -= (int)(added & 1);
    }
    if (status == THINICE_SOLVED) {
        buffer_add_char(search->route,
                        DIRECTION_LETTERS[graph->transposed ? direction ^ 2 : direction]);
    }
    return status;
}

static thinice_status undo_hit(struct regression *search, struct place cell, int direction,
                               int throws)
{
    struct place block = place_toward(cell, direction);
    uint32_t was_needed = search->needs_gone[block.row] & column_bit(block);
    search->needs_present[block.row] ^= column_bit(block);
    search->needs_gone[block.row] ^= was_needed;
    search->gone_count -= was_needed != 0;
    search->depth++;
    thinice_status status = try_origins(search, cell, direction, throws);
    search->depth--;
    search->gone_count += was_needed != 0;
    search->needs_gone[block.row] ^= was_needed;
    search->needs_present[block.row] ^= column_bit(block);
    return status;
}

/* Each throw breaks one block, so no more blocks can be needed gone than there are throws. */
static thinice_status meet_subgoal(struct regression *search, struct place cell, int throws)
{
    const struct planning_graph *graph = search->graph;
    struct budget *budget = graph->budget;
    if (same_place(cell, graph->start) && search->gone_count == 0) {
        buffer_clear(search->route);
        return THINICE_SOLVED;
    }
    if (!budget_spend(budget, 2) || budget->work > search->until ||
        search->depth == REGRESSION_MOST_THROWS) {
        return THINICE_UNKNOWN;
    }
    const uint32_t *table = graph_table(graph, cell, throws);
    if (!table || throws == 0 || search->gone_count > throws || !narrow_by_needs(search, table)) {
        return THINICE_IMPOSSIBLE;
    }
    struct key key = key_of_subgoal(search, cell);
    route_count routes = 0;
    uint64_t work_before = budget->work;
    budget->work += 8;
    if (memo_find(search->refuted, key, throws, &routes)) {
        return THINICE_IMPOSSIBLE;
    }
    bool may_have_hit[DIRECTIONS];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct place block = place_toward(cell, direction);
        may_have_hit[direction] =
            graph_contains(graph, block) && lines_have(search->allowed.gone, block);
    }
    thinice_status status = THINICE_IMPOSSIBLE;
    for (int direction = 0; direction < DIRECTIONS && status == THINICE_IMPOSSIBLE; direction++) {
        status = may_have_hit[direction] ? undo_hit(search, cell, direction, throws) : status;
    }
    if (status == THINICE_IMPOSSIBLE) {
        memo_add(search->refuted, key, throws, 0, budget->work - work_before);
    }
    return status;
}

thinice_status regress(const struct planning_graph *graph, struct memo *refuted, int limit,
                       uint64_t allowance, struct buffer *route)
{
    struct regression search = {.graph = graph,
                                .refuted = refuted,
                                .route = route,
                                .until = graph->budget->work + allowance};
    thinice_status status = THINICE_IMPOSSIBLE;
    for (int direction = 0; direction < DIRECTIONS && status == THINICE_IMPOSSIBLE; direction++) {
        status = try_origins(&search, graph->goal, direction, limit);
    }
    return status;
}
