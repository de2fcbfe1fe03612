#include "bone/longest/factor.h"

static int seat_count(const struct junction *node)
{
    return node->partner == NONE ? 2 : 1;
}

/* A node's ports follow its seats. */
static int port_of(const struct factor *factor, int index, int link)
{
    const struct junction *node = &factor->graph->nodes[index];
    int i = 0;
    while (node->links[i] != link) {
        i++;
    }
    return factor->first_seat[index] + seat_count(node) + i;
}

static void add_edge(struct factor *factor, int vertex, int other_vertex, int cells, int meaning)
{
    factor->meanings[factor->matching.edge_count] = meaning;
    matching_add_edge(&factor->matching, vertex, other_vertex, FACTOR_CELL_COST * cells);
    factor->cells += cells;
}

static void add_edges_at(struct factor *factor, int index)
{
    const struct junction_graph *graph = factor->graph;
    const struct junction *node = &graph->nodes[index];
    int seat = factor->first_seat[index];
    if (node->partner == NONE) {
        add_edge(factor, seat, seat + 1, 1, -node_variable(graph, index));
    }
    for (int i = 0; i < node->degree; i++) {
        int link = node->links[i];
        int port = seat + seat_count(node) + i;
        add_edge(factor, port, seat, 0, link_variable(link));
        if (node->partner == NONE) {
            add_edge(factor, port, seat + 1, 0, 0);
        }
        if (graph->links[link].ends[0] == index) {
            add_edge(factor, port, port_of(factor, graph->links[link].ends[1], link),
                     graph->links[link].cells, -link_variable(link));
        }
    }
}

bool factor_open(struct factor *factor, const struct junction_graph *graph)
{
    struct budget *budget = graph->maze->budget;
    *factor = (struct factor){.graph = graph, .cells = 2};
    int vertices = 2 * graph->node_count - 2 + 2 * graph->link_count;
    int edges = graph->node_count + 5 * graph->link_count;
    if (!matching_open(&factor->matching, budget, vertices, edges)) {
        return false;
    }
    factor->first_seat = arena_take(&factor->matching.arena, graph->node_count, sizeof(int));
    factor->meanings = arena_take(&factor->matching.arena, edges, sizeof(int));
    if (factor->matching.arena.failed) {
        return false;
    }
    for (int node = 1; node < graph->node_count; node++) {
        const struct junction *previous = &graph->nodes[node - 1];
        factor->first_seat[node] =
            factor->first_seat[node - 1] + seat_count(previous) + previous->degree;
    }
    for (int node = 0; node < graph->node_count; node++) {
        add_edges_at(factor, node);
        if (!budget_spend(budget, 8)) {
            return false;
        }
    }
    return matching_solve(&factor->matching);
}

void factor_close(struct factor *factor)
{
    matching_close(&factor->matching);
}

long factor_bound(const struct factor *factor)
{
    return factor->cells - 1 - (long)(factor->matching.dual_sum / FACTOR_CELL_COST);
}

bool factor_seats_agree(const struct factor *factor)
{
    for (int node = 0; node < factor->graph->node_count; node++) {
        const struct odd_set *seats = &factor->matching.sets[factor->first_seat[node]];
        if (factor->graph->nodes[node].partner == NONE &&
            (seats[0].dual != seats[1].dual || seats[0].parent != seats[1].parent)) {
            return false;
        }
    }
    return true;
}

bool factor_draw(struct factor *factor, uint8_t *edges)
{
    if (!matching_unfold(&factor->matching)) {
        return false;
    }
    for (int edge = 0; edge < factor->matching.edge_count; edge++) {
        int link = -factor->meanings[edge] - link_variable(0);
        if (link >= 0 && link < factor->graph->link_count &&
            !matching_has_edge(&factor->matching, edge)) {
            junction_graph_draw(factor->graph, link, true, edges);
        }
    }
    return budget_spend(factor->graph->maze->budget, (uint64_t)factor->cells);
}
