/* Mutations for a search that moves along rows and columns in pasted blocks. */
#include "repair/mutations/offer.h"

/* The first of two coordinates side by side, in a cell or among a call's arguments. Stores the
 * second. */
static const struct node *coordinates_in(const struct tree *tree, const struct node *node,
                                         const struct node **column)
{
    const struct node *row = NULL;
    if (is_cell(node)) {
        row = node->child->last_child;
        *column = node->last_child;
    } else if (node->kind == NODE_CALL && symbol_of(tree, node) && count_children(node) > 2) {
        row = node->child->next;
        *column = row->next;
    }
    return row;
}

/* Turns (row, k) into (k, column), or back, wherever the node has it. `here` is the search's own
 * position. */
static void offer_other_axis(struct mutation_list *list, const struct node *root,
                             struct coordinates here, bool along_row)
{
    struct mutation mutation = {.op = OP_OTHER_AXIS};
    FOR_EACH_NODE (node, root) {
        const struct node *column = NULL, *row = coordinates_in(list->tree, node, &column);
        if (!row || phrases_equal(phrase_of(row), here.row) != along_row ||
            phrases_equal(phrase_of(column), here.column) == along_row) {
            continue;
        }
        struct phrase new_row = along_row ? phrase_of(column) : here.row;
        struct phrase new_column = along_row ? here.column : phrase_of(row);
        patch_node(list, &mutation, row, "%.*s", PHRASE_TEXT(new_row));
        patch_node(list, &mutation, column, "%.*s", PHRASE_TEXT(new_column));
    }
    offer(list, &mutation);
}

/* A slide that ends where it began is no move. */
static void offer_standstill_tests(struct mutation_list *list, const struct node *slide,
                                   const struct coordinates *pairs, int count)
{
    const struct language_spelling *spelling = spelling_of(list);
    for (const struct coordinates *pair = pairs + 1; pair < pairs + count; pair++) {
        if (pair->row.end == pair->row.first + 1 && pair->column.end == pair->column.first + 1 &&
            coordinates_fit(list->tree, *pair, slide->next->first)) {
            offer_beside(list, OP_SKIP_STANDSTILL, slide, PATCH_AFTER,
                         "%s%.*s == %.*s %s %.*s == %.*s%scontinue%s", spelling->if_open,
                         PHRASE_TEXT(pair->row), PHRASE_TEXT(pairs->row), spelling->both,
                         PHRASE_TEXT(pair->column), PHRASE_TEXT(pairs->column), spelling->if_close,
                         spelling->end);
        }
    }
}

void offer_axis_mutations(struct mutation_list *list, const struct node *body)
{
    const struct node *search = list->roles.search;
    struct coordinates pairs[MOST_COORDINATES];
    int count = search && search == body->parent ? list_coordinates(list->tree, search, pairs) : 0;
    FOR_EACH_NODE (node, count > 0 ? body : NULL) {
        if (node->kind == NODE_SIMPLE || (node->kind == NODE_BLOCK && node != body)) {
            offer_other_axis(list, node, pairs[0], true);
            offer_other_axis(list, node, pairs[0], false);
        }
        if (node->kind == NODE_LOOP && node->next && node->parent->kind == NODE_BLOCK &&
            enclosing(node, NODE_LOOP) && list->constants->most_moves > 0) {
            offer_standstill_tests(list, node, pairs, count);
        }
    }
}
