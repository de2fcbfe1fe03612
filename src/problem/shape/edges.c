/* Draws the edges of a tree or a graph, with no loop and no edge twice. The pairs of vertices are
 * numbered (0 1), (0 2), (1 2), (0 3) and so on, so distinct numbers give distinct edges, and a
 * pair keeps its number when the graph loses its last vertex. */
#include "messages/messages.h"
#include "problem/shape/drawing.h"

#include <inttypes.h>

/* Each list is the index of its first choice. */
struct edge_lists {
    const struct buffer *choices;
    int64_t vertices, tree_edges;
    size_t parents; /* of the vertices from 1 on, each an earlier vertex */
    size_t others;  /* the ranks of the other edges, among the pairs that the tree leaves */
};

static int64_t listed(const struct edge_lists *lists, size_t list, int64_t index)
{
    return choices_of(lists->choices)[list + (size_t)index].value;
}

static int64_t pairs_among(int64_t vertices)
{
    return vertices * (vertices - 1) / 2;
}

/* The tree's edges have rising numbers, as each joins one more vertex. */
static int64_t pair_of_edge(const struct edge_lists *lists, int64_t edge)
{
    if (edge < lists->tree_edges) {
        return pairs_among(edge + 1) + listed(lists, lists->parents, edge);
    }
    int64_t rank = listed(lists, lists->others, edge - lists->tree_edges);
    int64_t passed = 0, too_many = lists->tree_edges + 1;
    while (too_many - passed > 1) {
        int64_t middle = (passed + too_many) / 2;
        bool is_passed = pair_of_edge(lists, middle - 1) < rank + middle;
        *(is_passed ? &passed : &too_many) = middle;
    }
    return rank + passed;
}

static void find_ends(const struct edge_lists *lists, int64_t edge, int64_t ends[2])
{
    int64_t pair = pair_of_edge(lists, edge), later = 1, too_late = lists->vertices;
    while (too_late - later > 1) {
        int64_t middle = (later + too_late) / 2;
        *(pairs_among(middle) <= pair ? &later : &too_late) = middle;
    }
    ends[0] = pair - pairs_among(later);
    ends[1] = later;
}

static size_t choose_parents(struct chooser *chooser, int64_t count, int key)
{
    struct choice_group group = open_choices(chooser, count);
    for (int64_t vertex = 1; vertex <= count; vertex++) {
        choose(chooser, CHOICE_NUMBER, 0, vertex - 1, key);
    }
    close_choices(chooser, group);
    return group.index + 1;
}

bool draw_edges(struct drawing *drawing, int index, int end)
{
    const struct item *item = shape_item(drawing->shape, index);
    struct chooser *chooser = &drawing->chooser;
    struct edge_lists lists = {.choices = chooser->made};
    int64_t first_label = 0, edges = 0;
    if (!draw_labels(drawing, item, &first_label, &lists.vertices) ||
        !drawing_has_room(drawing, item, lists.vertices)) {
        return false;
    }
    lists.tree_edges =
        item->traits & TRAIT_CONNECTED && lists.vertices > 0 ? lists.vertices - 1 : 0;
    edges = lists.tree_edges;
    if (!(item->traits & TRAIT_TREE) && !draw_count(drawing, item, 1, &edges)) {
        return false;
    }
    if (edges < lists.tree_edges || edges > pairs_among(lists.vertices)) {
        return drawing_stop(drawing, item,
                            TR_LATER("no such graph has this many vertices and edges"));
    }
    if (!drawing_has_room(drawing, item, 4 * edges)) {
        return false;
    }

    /* The vertices get their labels, and the edges their order, from two permutations. */
    int key = index * 8 + 2;
    lists.parents = choose_parents(chooser, lists.tree_edges, key++);
    lists.others =
        choose_list(chooser, edges - lists.tree_edges, 0,
                    pairs_among(lists.vertices) - lists.tree_edges - 1, false, true, key++);
    size_t labels = choose_list(chooser, lists.vertices, 0, lists.vertices - 1, false, true, key++);
    size_t order = choose_list(chooser, edges, 0, edges - 1, false, true, key++);

    struct choice_group all = open_choices(chooser, edges);
    for (int64_t i = 0; i < edges && !chooser->made->failed; i++) {
        int64_t ends[2];
        find_ends(&lists, listed(&lists, order, i), ends);
        struct choice_group line = open_choices(chooser, 0);
        int64_t from = choose(chooser, CHOICE_SYMBOL, 0, !(item->traits & TRAIT_ACYCLIC), key);
        buffer_printf(drawing->text, "%" PRId64 " %" PRId64,
                      first_label + listed(&lists, labels, ends[from]),
                      first_label + listed(&lists, labels, ends[1 - from]));
        if (!draw_items(drawing, index + 1, end, false)) {
            return false;
        }
        buffer_add_char(drawing->text, '\n');
        close_choices(chooser, line);
    }
    close_choices(chooser, all);
    return true;
}
