/* A forward pass begins with the board as it is given, at the start. Say that a cell's table allows
 * a real position there, and take a real throw from it. The throw needs each block that it crosses
 * to be gone, and the one that it hits to be present. Every other fact of the position is allowed
 * beside each of these, so narrowing by them keeps it, and keeps every pair of such facts. The
 * throw changes only the block that it hits, and that block's new fact is allowed beside all that
 * was kept. So the next layer allows the position after the throw, and by induction no route is
 * shorter than the arrival.
 *
 * A backward pass takes throws back in the same way. It begins with every position from which one
 * throw wins, so it allows every position from which the goal can be reached.
 *
 * A position on a winning line is of both kinds, and so is the one before or after it. So each pass
 * may keep to what the pass before it allowed, and still allows all such positions. That is what
 * refutes a board on which the only way to the last stop breaks the block that makes that stop. */
#include "curling/pairs/moves.h"

#include <string.h>

enum { WORDS_PER_WORK = 24 };

/* Drops from `allowed` whatever the table does not allow beside a block that is left with one fact,
 * and so on. False if some block is left with none. */
static bool narrow(const struct planning_graph *graph, const uint64_t *table, struct facts *allowed)
{
    const int words = graph->words;
    uint64_t open[MOST_FACT_WORDS];
    for (int i = 0; i < words; i++) {
        open[i] = table[i] & table[i] >> 1 & PRESENT_FACTS;
        allowed->words[i] &= table[i];
    }
    for (int i = 0; i < words;) {
        uint64_t word = allowed->words[i], settled = open[i] & ~(word & word >> 1);
        if (((word | word >> 1) & PRESENT_FACTS) != graph->given.words[i]) {
            return false;
        }
        if (settled == 0) {
            i++;
            continue;
        }
        int bit = lowest_bit_index(settled);
        const uint64_t *row = table + (64 * i + bit + !(word >> bit & 1)) * words;
        open[i] = open[i] & ~bit_at(bit);
        for (i = words; i > 0; i--) {
            allowed->words[i - 1] &= row[i - 1];
        }
        graph->budget->work++;
    }
    return true;
}

static bool assume(const struct planning_graph *graph, const uint64_t *table, struct facts *allowed,
                   int fact)
{
    facts_remove(allowed, fact_opposite(fact));
    return facts_have(allowed, fact) && narrow(graph, table, allowed);
}

/* Allows at a cell each pair within `allowed` that `source` has and the pass before had there. */
static void merge(struct planning_graph *graph, struct graph_cell *cell, const uint64_t *source,
                  const struct facts *allowed)
{
    const uint64_t *mask = graph->pass > 0 ? cell->earlier : source;
    const int words = graph->words;
    uint64_t *target = cell->growing;
    uint16_t list[MOST_FACTS];
    int count = facts_list(allowed->words, words, list);
    for (int word = 0; word < words; word += 2) {
        const uint64_t low = allowed->words[word], high = allowed->words[word + 1];
        for (int i = 0; i < count; i++) {
            int at = list[i] * words + word;
            uint64_t first = target[at] | (source[at] & mask[at] & low);
            uint64_t second = target[at + 1] | (source[at + 1] & mask[at + 1] & high);
            target[at] = first;
            target[at + 1] = second;
        }
    }
    cell->has_grown = true;
    graph->budget->work += (uint64_t)(count * (graph->words + 4) / WORDS_PER_WORK);
}

/* The stone moves to `target` from positions that `source` allows within `allowed`, and `fact`
 * takes the place of its opposite. */
static void move_stone(struct planning_graph *graph, const uint64_t *source, struct facts allowed,
                       int fact, int target)
{
    struct graph_cell *cell = &graph->at[target];
    facts_remove(&allowed, fact_opposite(fact));
    facts_add(&allowed, fact);
    if (!cell->growing || (graph->pass > 0 && !narrow(graph, cell->earlier, &allowed))) {
        return;
    }
    const int words = graph->words;
    for (int i = 0; i < words; i++) {
        uint64_t added = allowed.words[i] & ~cell->growing[fact * words + i];
        cell->growing[fact * words + i] |= added;
        for (; added; added = without_lowest_bit(added)) {
            cell->growing[(64 * i + lowest_bit_index(added)) * words + fact / 64] |=
                bit_at(fact % 64);
        }
    }
    facts_remove(&allowed, fact);
    merge(graph, cell, source, &allowed);
}

static struct facts allowed_by(const struct planning_graph *graph, const uint64_t *table)
{
    struct facts allowed = {0};
    memcpy(allowed.words, table, (size_t)graph->words * sizeof *table);
    return allowed;
}

static void throw_stone(struct planning_graph *graph, int origin, int step)
{
    const uint64_t *table = graph->at[origin].reached;
    struct facts crossing = allowed_by(graph, table);
    int next = origin + step;
    for (; graph->sites[next] >= SITE_ICE; next += step) {
        int block = graph->sites[next];
        if (block == SITE_ICE) {
            continue;
        }
        struct facts hitting = crossing;
        if (next != origin + step && assume(graph, table, &hitting, fact_present(block))) {
            move_stone(graph, table, hitting, fact_gone(block), next - step);
        }
        if (!assume(graph, table, &crossing, fact_gone(block))) {
            return;
        }
    }
    if (next == graph->goal && graph->arrival == 0) {
        graph->arrival = graph->layer + 1;
    }
}

static void take_throw_back(struct planning_graph *graph, int landing, int step)
{
    const uint64_t *table = graph->at[landing].reached;
    struct facts allowed = allowed_by(graph, table);
    int hit = graph->sites[landing + step];
    if (hit <= SITE_ICE || !assume(graph, table, &allowed, fact_gone(hit))) {
        return;
    }
    for (int origin = landing - step; graph->sites[origin] >= SITE_ICE; origin -= step) {
        int block = graph->sites[origin];
        if (block != SITE_ICE && !assume(graph, table, &allowed, fact_gone(block))) {
            return;
        }
        move_stone(graph, table, allowed, fact_present(hit), origin);
    }
}

static void allow_winning_throws(struct planning_graph *graph, int step)
{
    struct facts clear;
    memset(&clear, UINT8_MAX, sizeof clear);
    for (int origin = graph->goal - step; graph->sites[origin] >= SITE_ICE; origin -= step) {
        struct graph_cell *cell = &graph->at[origin];
        if (graph->sites[origin] != SITE_ICE) {
            facts_remove(&clear, fact_present(graph->sites[origin]));
        }
        struct facts allowed = clear;
        if (table_allows_any(cell->earlier) && narrow(graph, cell->earlier, &allowed)) {
            merge(graph, cell, cell->earlier, &allowed);
        }
    }
}

static void allow_start(struct planning_graph *graph)
{
    struct graph_cell *cell = &graph->at[graph->start];
    struct facts allowed = graph->given;
    if (graph->pass == 0 || narrow(graph, cell->earlier, &allowed)) {
        for (int fact = ALWAYS; fact < graph->facts; fact += 2) {
            memcpy(cell->growing + fact * graph->words, allowed.words,
                   (size_t)graph->words * sizeof *allowed.words);
        }
        cell->has_grown = true;
    }
}

void allow_first_positions(struct planning_graph *graph)
{
    if (!graph_is_backward(graph)) {
        allow_start(graph);
        return;
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        allow_winning_throws(graph, graph->step[direction]);
    }
}

void allow_moves_from(struct planning_graph *graph, int cell)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        (graph_is_backward(graph) ? take_throw_back : throw_stone)(graph, cell,
                                                                   graph->step[direction]);
    }
}
