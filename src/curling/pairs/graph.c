/* The start's first table allows just the board as it is given. Say that a cell's table allows
 * every real position there within n throws, and take a real throw from one of them. It needs each
 * block that it crosses to be gone, and the one that it hits to be present. Every other fact of
 * that position is allowed beside each of these, so narrowing by them keeps it, and keeps every
 * pair of such facts. The throw changes only the block that it hits, and that block is allowed to
 * be gone beside all that was kept. So the next layer allows the position after the throw.
 *
 * By induction no route is shorter than the arrival, and there is none if the graph is complete
 * without one. Unlike the forward pass, the graph knows that a block cannot stop the stone twice,
 * nor stand while another that lay behind it is gone. */
#include "curling/pairs/graph.h"

#include "core/bits.h"
#include "core/cpu.h"

#include <string.h>

enum {
    TABLES_IN_FIRST_CHUNK = 16,
    LARGEST_CHUNK_BYTES = 4 << 20,
    TABLE_ALIGNMENT = 32,
    WORDS_PER_WORK = 48
};

struct table_chunk {
    struct table_chunk *earlier;
    size_t used, capacity;
    uint32_t *tables;
    struct table_version versions[];
};

bool graph_fits(const thinice_board *board)
{
    return min_int(board->rows, board->columns) <= PAIRS_MOST_COLUMNS &&
           max_int(board->rows, board->columns) <= PAIRS_MOST_LINES;
}

static bool add_chunk(struct planning_graph *graph)
{
    size_t table_bytes = graph->shape.words * sizeof(uint32_t);
    size_t bytes = graph->bytes < LARGEST_CHUNK_BYTES ? graph->bytes : LARGEST_CHUNK_BYTES;
    size_t capacity = TABLES_IN_FIRST_CHUNK + bytes / table_bytes;
    size_t head_bytes = sizeof(struct table_chunk) + capacity * sizeof(struct table_version);
    bytes = head_bytes + TABLE_ALIGNMENT + capacity * table_bytes;
    struct table_chunk *chunk = budget_try_resize(graph->budget, NULL, bytes, 1);
    if (chunk) {
        char *tables = (char *)chunk + head_bytes;
        tables += (0 - (uintptr_t)tables) % TABLE_ALIGNMENT;
        *chunk = (struct table_chunk){graph->chunks, 0, capacity, (void *)tables};
        graph->chunks = chunk;
        graph->bytes += bytes;
    }
    return chunk != NULL;
}

/* Its table holds anything. NULL if memory was refused. */
static struct table_version *new_version(struct planning_graph *graph)
{
    if ((!graph->chunks || graph->chunks->used == graph->chunks->capacity) && !add_chunk(graph)) {
        return NULL;
    }
    struct table_chunk *chunk = graph->chunks;
    struct table_version *version = &chunk->versions[chunk->used];
    *version = (struct table_version){.table = chunk->tables + chunk->used++ * graph->shape.words};
    graph->budget->work += graph->shape.words / (WORDS_PER_WORK / 4); /* new pages are slow */
    return version;
}

static struct table_version **latest_of(const struct planning_graph *graph, struct place cell)
{
    return &graph->latest[cell.row * graph->shape.columns + cell.column];
}

static struct place oriented(const struct planning_graph *graph, struct place place)
{
    return graph->transposed ? (struct place){place.column, place.row} : place;
}

bool graph_init(struct planning_graph *graph, struct budget *budget, const thinice_board *board,
                int radius, bool avx2)
{
    *graph = (struct planning_graph){.budget = budget,
                                     .merge = CPU_CHOOSE(table_merge, avx2),
                                     .transposed = board->columns > PAIRS_MOST_COLUMNS};
    struct place size = oriented(graph, (struct place){board->rows, board->columns});
    graph->shape = pair_shape_of(size.row, size.column, radius);
    graph->start = oriented(graph, board->start);
    graph->goal = oriented(graph, board->goal);
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            struct place cell = oriented(graph, (struct place){row, column});
            graph->blocks[cell.row] |= board_is_wall(board, row, column) ? column_bit(cell) : 0;
        }
    }
    size_t cells = (size_t)size.row * (size_t)size.column;
    graph->latest = budget_try_alloc(budget, cells, sizeof(struct table_version *));
    struct table_version *first = graph->latest ? new_version(graph) : NULL;
    graph->empty = first ? new_version(graph) : NULL;
    if (!graph->empty) {
        return false;
    }
    memset(graph->empty->table, 0, graph->shape.words * sizeof(uint32_t));
    table_allow_all_present(&graph->shape, first->table, graph->blocks);
    *latest_of(graph, graph->start) = first;
    graph->changed[graph->start.row] = column_bit(graph->start);
    return true;
}

void graph_release(struct planning_graph *graph)
{
    while (graph->chunks) {
        struct table_chunk *chunk = graph->chunks;
        graph->chunks = chunk->earlier;
        budget_free(graph->budget, chunk);
    }
    budget_free(graph->budget, graph->latest);
    graph->latest = NULL;
}

const uint32_t *graph_table(const struct planning_graph *graph, struct place cell, int throws)
{
    const struct table_version *version = *latest_of(graph, cell);
    while (version && version->layer > throws) {
        version = version->earlier;
    }
    return version ? version->table : NULL;
}

/* Adds the positions after a hit to the table of the cell where the stone lands. */
static bool land(struct planning_graph *graph, const uint32_t *source, struct allowed *allowed,
                 struct place landing, struct place block)
{
    struct table_version **latest = latest_of(graph, landing);
    struct table_version *before = *latest ? *latest : graph->empty;
    bool is_current = before->layer == graph->layers;
    if (!is_current && !graph->spare && !(graph->spare = new_version(graph))) {
        return false;
    }
    struct table_version *after = is_current ? before : graph->spare;
    allowed->present[block.row] &= ~column_bit(block);
    bool changed = graph->merge(&graph->shape, after->table, before->table, source, allowed);
    changed |= table_allow_gone(&graph->shape, after->table, block, allowed);
    if (changed && !is_current) {
        after->earlier = *latest;
        after->layer = graph->layers;
        *latest = after;
        graph->spare = NULL;
        graph->changed[landing.row] |= column_bit(landing);
    }
    return budget_spend(graph->budget, 8 + graph->shape.words / WORDS_PER_WORK);
}

static bool throw_stone(struct planning_graph *graph, const uint32_t *table, struct place origin,
                        int direction)
{
    struct allowed crossing;
    table_read_allowed(&graph->shape, table, &crossing);
    for (struct place at = origin, next; graph_contains(graph, next = place_toward(at, direction));
         at = next) {
        if (same_place(next, graph->goal)) {
            graph->arrival = graph->arrival ? graph->arrival : graph->layers;
            break;
        }
        if (!lines_have(graph->blocks, next)) {
            continue;
        }
        if (!same_place(at, origin) && lines_have(crossing.present, next)) {
            struct allowed hitting = crossing;
            hitting.gone[next.row] &= ~column_bit(next);
            if (graph_narrow(graph, table, &hitting) && !land(graph, table, &hitting, at, next)) {
                return false;
            }
        }
        crossing.present[next.row] &= ~column_bit(next);
        if (!lines_have(crossing.gone, next) || !graph_narrow(graph, table, &crossing)) {
            break;
        }
    }
    return true;
}

bool graph_add_layer(struct planning_graph *graph)
{
    uint32_t origins[PAIRS_MOST_LINES];
    memcpy(origins, graph->changed, sizeof origins);
    memset(graph->changed, 0, sizeof graph->changed);
    graph->layers++;
    for (int line = 0; line < graph->shape.lines; line++) {
        for (uint64_t left = origins[line]; left; left = without_lowest_bit(left)) {
            struct place origin = {line, lowest_bit_index(left)};
            const uint32_t *table = graph_table(graph, origin, graph->layers - 1);
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                if (!throw_stone(graph, table, origin, direction)) {
                    return false;
                }
            }
        }
    }
    graph->is_complete = true;
    for (int line = 0; line < graph->shape.lines; line++) {
        graph->is_complete &= graph->changed[line] == 0;
    }
    return budget_spend(graph->budget, 1);
}
