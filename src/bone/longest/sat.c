#include "bone/longest/sat.h"

#ifdef THINICE_HAVE_CADICAL

#include "bone/longest/factor.h"

#include <string.h>

/* Past this, one call takes long to stop and seldom decides anything. */
enum { MOST_NODES = 20000 };

/* Adds the clause of `extra`, unless it is 0, and some of a node's links with a sign. */
static void add_link_clause(struct formula *formula, const struct junction *node, unsigned chosen,
                            int sign, int extra)
{
    for (int i = 0; i < node->degree; i++) {
        if (has_way(chosen, i)) {
            formula_add(formula, sign * link_variable(node->links[i]));
        }
    }
    formula_add_clause(formula, extra, 0, 0);
}

/* A used node has exactly two links, or one at the start and the door; an unused node has none. */
static void demand_degree(struct sat *sat, int index)
{
    const struct junction *node = &sat->graph->nodes[index];
    int used = node_variable(sat->graph, index);
    int links = node->partner == NONE ? 2 : 1;
    if (node->partner != NONE) {
        formula_add_clause(&sat->formula, used, 0, 0);
    }
    for (unsigned chosen = 0; chosen < 1U << node->degree; chosen++) {
        if (count_ways(chosen) == 1) {
            add_link_clause(&sat->formula, node, chosen, -1, used);
        }
        if (count_ways(chosen) == links + 1) {
            add_link_clause(&sat->formula, node, chosen, -1, 0);
        }
        if (count_ways(chosen) == node->degree - links + 1) {
            add_link_clause(&sat->formula, node, chosen, 1, -used);
        }
    }
}

/* The matching's duals, by literal. */
struct weights {
    struct arena arena;
    int *slack;   /* for each literal, counted from -variables */
    int *left_by; /* scratch: the sets that one edge leaves */
    int *cut_end; /* for each set, the end of its stretch of `cuts` so far */
    int *cuts;    /* the literals of the edges that leave each set */
};

/* The first pass, while there are no `cuts`, sums the slacks and sizes the cuts. */
static bool read_edges(struct weights *weights, struct factor *factor, int variables)
{
    for (int edge = 0; edge < factor->matching.edge_count; edge++) {
        int literal = factor->meanings[edge];
        int slack = 0;
        int count =
            literal ? matching_sets_left_by(&factor->matching, edge, weights->left_by, &slack) : 0;
        weights->slack[variables + literal] += weights->cuts ? 0 : slack;
        for (int i = 0; i < count; i++) {
            int at = weights->cut_end[weights->left_by[i]]++;
            if (weights->cuts) {
                weights->cuts[at] = literal;
            }
        }
        if (!budget_spend(weights->arena.budget, 4 + (uint64_t)count)) {
            return false;
        }
    }
    return true;
}

/* A perfect matching leaves an odd set by an odd number of edges, so the surplus comes in twos. */
static void weigh_cuts(struct sat *sat, struct weights *weights, const struct matching *matching)
{
    for (int set = matching->vertex_count; set < matching->set_count; set++) {
        int first = weights->cut_end[set - 1];
        if (matching->sets[set].dual > 0) {
            formula_weigh_surplus(&sat->formula, weights->cuts + first,
                                  weights->cut_end[set] - first, 2, 2 * matching->sets[set].dual);
        }
    }
}

static bool add_soft_clauses(struct sat *sat, struct factor *factor)
{
    int variables = sat->formula.variables;
    int sets = factor->matching.set_count;
    struct weights weights = {.arena = {.budget = sat->formula.budget}};
    weights.slack = arena_take(&weights.arena, 2 * variables + 1, sizeof(int));
    weights.left_by = arena_take(&weights.arena, sets, sizeof(int));
    weights.cut_end = arena_take(&weights.arena, sets, sizeof(int));
    if (!weights.arena.failed && read_edges(&weights, factor, variables)) {
        int total = 0;
        for (int set = 0; set < sets; set++) {
            int size = weights.cut_end[set];
            weights.cut_end[set] = total;
            total += size;
        }
        weights.cuts = arena_take(&weights.arena, total, sizeof(int));
    }
    bool imposed = weights.cuts && read_edges(&weights, factor, variables);
    if (imposed) {
        for (int literal = -variables; literal <= variables; literal++) {
            if (weights.slack[variables + literal] > 0) {
                formula_add_soft(&sat->formula, literal, weights.slack[variables + literal]);
            }
        }
        weigh_cuts(sat, &weights, &factor->matching);
    }
    arena_release(&weights.arena);
    return imposed;
}

bool sat_open(struct sat *sat, const struct junction_graph *graph, long steps)
{
    *sat = (struct sat){.graph = graph};
    if (graph->node_count > MOST_NODES) {
        return false;
    }
    struct factor factor;
    bool opened = factor_open(&factor, graph) && factor_seats_agree(&factor) &&
                  formula_open(&sat->formula, graph->maze->budget,
                               node_variable(graph, graph->node_count - 1),
                               FACTOR_CELL_COST * (int)(factor_bound(&factor) - steps));
    for (int node = 0; opened && node < graph->node_count; node++) {
        demand_degree(sat, node);
    }
    opened = opened && add_soft_clauses(sat, &factor);
    factor_close(&factor);
    return opened && !sat->formula.failed;
}

void sat_close(struct sat *sat)
{
    formula_close(&sat->formula);
}

thinice_status sat_next_cover(struct sat *sat, struct cover *cover, uint64_t until)
{
    thinice_status status = formula_solve(&sat->formula, until);
    if (status != THINICE_SOLVED) {
        return status;
    }
    memset(cover->edges, 0, (size_t)cover->maze->size);
    for (int link = 0; link < sat->graph->link_count; link++) {
        if (cadical_is_true(sat->formula.solver, link_variable(link))) {
            junction_graph_draw(sat->graph, link, true, cover->edges);
        }
    }
    if (cadical_is_broken(sat->formula.solver)) {
        budget_halt(sat->formula.budget, BUDGET_SYSTEM_FAILED);
        return THINICE_UNKNOWN;
    }
    cover_trace(cover);
    return THINICE_SOLVED;
}

void sat_prefer_cover(struct sat *sat, const struct cover *cover)
{
    const struct junction_graph *graph = sat->graph;
    for (int link = 0; link < graph->link_count; link++) {
        const struct link *corridor = &graph->links[link];
        bool used = has_way(cover->edges[graph->nodes[corridor->ends[0]].cell], corridor->ways[0]);
        cadical_prefer(sat->formula.solver, used ? link_variable(link) : -link_variable(link));
    }
    for (int node = 0; node < graph->node_count; node++) {
        int used = node_variable(graph, node);
        cadical_prefer(sat->formula.solver, cover->edges[graph->nodes[node].cell] ? used : -used);
    }
    budget_spend(sat->formula.budget, (uint64_t)graph->link_count);
}

/* The start is not among a loop's nodes, so a route that uses any of them has a link out. */
static void forbid_loop(struct sat *sat, const struct cover *cover, int loop)
{
    const struct junction_graph *graph = sat->graph;
    const int *cells = cover->cells + cover->loops[loop].first;
    int entered = formula_new_variable(&sat->formula);
    for (int i = 0; i < cover->loops[loop].size; i++) {
        int node = junction_graph_node_on(graph, cells[i]);
        if (node != NONE) {
            formula_add_clause(&sat->formula, -node_variable(graph, node), entered, 0);
        }
    }
    for (int i = 0; i < cover->loops[loop].size; i++) {
        int node = junction_graph_node_on(graph, cells[i]);
        for (int j = 0; node != NONE && j < graph->nodes[node].degree; j++) {
            int link = graph->nodes[node].links[j];
            if (cover->loop_of[graph->nodes[junction_graph_across(graph, link, node)].cell] !=
                loop) {
                formula_add(&sat->formula, link_variable(link));
            }
        }
    }
    formula_add_clause(&sat->formula, -entered, 0, 0);
}

void sat_forbid_loops(struct sat *sat, const struct cover *cover)
{
    for (int loop = 1; loop < cover->loop_count; loop++) {
        forbid_loop(sat, cover, loop);
    }
}

#else

bool sat_open(struct sat *sat, const struct junction_graph *graph, long steps)
{
    (void)steps;
    *sat = (struct sat){.graph = graph};
    return false;
}

void sat_close(struct sat *sat)
{
    (void)sat;
}

thinice_status sat_next_cover(struct sat *sat, struct cover *cover, uint64_t until)
{
    (void)sat, (void)cover, (void)until;
    return THINICE_UNKNOWN;
}

void sat_prefer_cover(struct sat *sat, const struct cover *cover)
{
    (void)sat, (void)cover;
}

void sat_forbid_loops(struct sat *sat, const struct cover *cover)
{
    (void)sat, (void)cover;
}

#endif
