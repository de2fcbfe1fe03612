/* Each link that first joins two parts of what has been passed goes into a tree. A walk round that
 * tree, with one hand on it, goes round every such part, and so meets its links in order. */
#include "bone/frontier/tour.h"

struct tour_node {
    int parent;          /* toward the node that stands for its part, plus one; 0 in that node */
    int branches[WAYS];  /* the tree's link by each way, plus one; or 0 */
    int places[WAYS];    /* when the walk passes each way */
    unsigned taken_ways; /* those that have a link */
    bool passed;
};

static int way_of_link(const struct junction_graph *graph, int link, int node)
{
    return graph->links[link].ways[graph->links[link].ends[1] == node];
}

static int part_of(struct tour_node *nodes, int node)
{
    int root = node;
    while (nodes[root].parent) {
        root = nodes[root].parent - 1;
    }
    while (node != root) {
        int next = nodes[node].parent - 1;
        nodes[node].parent = root + 1;
        node = next;
    }
    return root;
}

static void add_to_tree(const struct junction_graph *graph, struct tour_node *nodes, int node)
{
    nodes[node].passed = true;
    for (int i = 0; i < graph->nodes[node].degree; i++) {
        int link = graph->nodes[node].links[i];
        int other = junction_graph_across(graph, link, node);
        nodes[node].taken_ways |= way_bit(way_of_link(graph, link, node));
        if (nodes[other].passed && part_of(nodes, other) != node) {
            nodes[part_of(nodes, other)].parent = node + 1;
            nodes[node].branches[way_of_link(graph, link, node)] = link + 1;
            nodes[other].branches[way_of_link(graph, link, other)] = link + 1;
        }
    }
}

/* A way with no link faces a wall or the outside, which lies between the two ends of a frontier. */
static int outer_way(const struct tour_node *node)
{
    return lowest_bit_index(~node->taken_ways) % WAYS;
}

static void walk(const struct junction_graph *graph, struct tour_node *nodes, int node)
{
    int way = outer_way(&nodes[node]);
    for (int place = 0; place < WAYS * graph->node_count; place++) {
        nodes[node].places[way] = place;
        int link = nodes[node].branches[way] - 1;
        if (link != NONE) {
            node = junction_graph_across(graph, link, node);
            way = way_of_link(graph, link, node);
        }
        way = (way + 1) % WAYS;
    }
}

struct stage_places *tour_places(const struct frontier_sweep *sweep, struct arena *arena)
{
    const struct junction_graph *graph = sweep->graph;
    struct tour_node *nodes = arena_take(arena, graph->node_count, sizeof *nodes);
    struct stage_places *places = arena_take(arena, graph->node_count, sizeof *places);
    if (arena->failed) {
        return NULL;
    }
    for (int i = 0; i < graph->node_count; i++) {
        add_to_tree(graph, nodes, sweep->stages[i].node);
    }
    walk(graph, nodes, sweep->stages[0].node);
    /* The places are doubled, so that the partner's can differ from every link's. */
    for (int i = 0; i < graph->node_count; i++) {
        const struct stage *stage = &sweep->stages[i];
        const struct tour_node *node = &nodes[stage->node];
        for (int j = 0; j < stage->onward_count; j++) {
            places[i].onward[j] =
                2 * node->places[way_of_link(graph, stage->onward_links[j], stage->node)];
        }
        places[i].partner = 2 * node->places[outer_way(node)] + 1;
    }
    return places;
}
