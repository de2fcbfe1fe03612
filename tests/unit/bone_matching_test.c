/* The weighted matching, on general graphs, against a table over the subsets of the vertices. */
#include "bone/longest/matching.h"
#include "core/bits.h"
#include "core/random.h"
#include "support/unit.h"

enum { MOST_VERTICES = 14, MOST_EDGES = 40, NO_MATCHING = 1 << 20 };

struct graph {
    int vertex_count, edge_count;
    int ends[MOST_EDGES][2], costs[MOST_EDGES];
};

/* The first edges pair all the vertices off, dearly, so that there is a perfect matching. */
static struct graph random_graph(struct random *random)
{
    struct graph graph = {.vertex_count = 2 * random_between(random, 1, MOST_VERTICES / 2)};
    int pairs = graph.vertex_count / 2;
    int dearest = random_between(random, 1, 12);
    graph.edge_count = random_between(random, pairs, min_int(MOST_EDGES, 6 * pairs));
    for (int edge = 0; edge < graph.edge_count; edge++) {
        int from = edge < pairs ? edge : random_below(random, graph.vertex_count);
        int hop = edge < pairs ? pairs : random_between(random, 1, graph.vertex_count - 1);
        graph.ends[edge][0] = from;
        graph.ends[edge][1] = (from + hop) % graph.vertex_count;
        graph.costs[edge] = 2 * (edge < pairs ? 2 * dearest : random_between(random, 0, dearest));
    }
    return graph;
}

static int least_cost(const struct graph *graph)
{
    static int cheapest[1 << MOST_VERTICES];
    unsigned everyone = (1U << graph->vertex_count) - 1;
    for (unsigned set = 1; set <= everyone; set++) {
        cheapest[set] = NO_MATCHING;
        for (int edge = 0; edge < graph->edge_count && count_bits(set) % 2 == 0; edge++) {
            unsigned pair = 1U << graph->ends[edge][0] | 1U << graph->ends[edge][1];
            if ((set & pair) == pair) {
                cheapest[set] = min_int(cheapest[set], cheapest[set ^ pair] + graph->costs[edge]);
            }
        }
    }
    return cheapest[everyone];
}

/* Returns whether the duals needed any odd set. */
static bool assert_no_negative_slack(struct matching *matching)
{
    bool any_set = false;
    for (int edge = 0; edge < matching->edge_count; edge++) {
        int sets[MOST_VERTICES];
        int slack;
        int count = matching_sets_left_by(matching, edge, sets, &slack);
        assert_true(slack >= 0);
        for (int i = 0; i < count; i++) {
            assert_true(matching->sets[sets[i]].dual > 0);
            any_set = true;
        }
    }
    return any_set;
}

static void assert_matching_costs(const struct matching *matching, const struct graph *graph,
                                  int expected)
{
    int cost = 0;
    int partners[MOST_VERTICES] = {0};
    for (int edge = 0; edge < graph->edge_count; edge++) {
        if (matching_has_edge(matching, edge)) {
            cost += graph->costs[edge];
            partners[graph->ends[edge][0]]++;
            partners[graph->ends[edge][1]]++;
        }
    }
    for (int vertex = 0; vertex < graph->vertex_count; vertex++) {
        assert_int_equal(partners[vertex], 1);
    }
    assert_int_equal(cost, expected);
}

TEST(duals_and_matching_both_reach_the_least_cost)
{
    struct search search;
    search_init(&search);
    struct random random = {1};
    int with_odd_sets = 0;
    for (int round = 0; round < 1000; round++) {
        struct graph graph = random_graph(&random);
        struct matching matching;
        assert_true(matching_open(&matching, &search.budget, graph.vertex_count, graph.edge_count));
        for (int edge = 0; edge < graph.edge_count; edge++) {
            matching_add_edge(&matching, graph.ends[edge][0], graph.ends[edge][1],
                              graph.costs[edge]);
        }
        int expected = least_cost(&graph);
        assert_true(matching_solve(&matching));
        assert_int_equal(matching.dual_sum, expected);
        with_odd_sets += assert_no_negative_slack(&matching);
        assert_true(matching_unfold(&matching));
        assert_matching_costs(&matching, &graph, expected);
        matching_close(&matching);
    }
    assert_true(with_odd_sets > 200);
    search_release(&search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(duals_and_matching_both_reach_the_least_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
