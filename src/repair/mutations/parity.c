/* Mutations that add a parity cut, where a route on a grid must have an exact length. Each step
 * changes the parity of the cell's row plus its column, so the coordinates of the two ends and the
 * steps between them add up to an even number. */
#include "repair/mutations/offer.h"

enum { FARTHEST_TOKEN = 30 };

/* The two numbers that are stored just after the program looks for this letter. */
static bool find_stored_cell(const struct tree *tree, char letter, struct coordinates *cell)
{
    const struct token *seen = NULL;
    int count = 0;
    for (const struct token *at = tree->tokens.items; at->kind != TOKEN_END && count < 2; at++) {
        seen = at->size == 3 && (*at->text == '\'' || *at->text == '"') && at->text[1] == letter
                   ? at
                   : NULL;
        count = 0;
        FOR_EACH_NODE (node, seen ? tree->nodes : NULL) {
            bool named = node->kind == NODE_NAME || node->kind == NODE_MEMBER;
            if (named && count < 2 && node->first > seen && node->first < seen + FARTHEST_TOKEN &&
                node->parent->kind != NODE_POSTFIX && is_written(node) && is_integer(tree, node)) {
                *(count++ ? &cell->column : &cell->row) = phrase_of(node);
            }
        }
    }
    return count == 2;
}

static void add_sum(struct buffer *out, struct coordinates from, struct coordinates goal,
                    const struct token *steps)
{
    buffer_printf(out, "(%.*s + %.*s + %.*s + %.*s + %.*s", PHRASE_TEXT(from.row),
                  PHRASE_TEXT(from.column), PHRASE_TEXT(goal.row), PHRASE_TEXT(goal.column),
                  TOKEN_TEXT(steps));
}

static void offer_cut_in_search(struct mutation_list *list, struct coordinates goal)
{
    const struct tree *tree = list->tree;
    const struct node *search = list->roles.search, *first = first_statement(search->body);
    const struct token *depth = find_depth(tree, search), *time = list->roles.header[2];
    struct coordinates pairs[MOST_COORDINATES];
    if (!first || !depth || !coordinates_fit(tree, goal, first->first) ||
        list_coordinates(tree, search, pairs) == 0) {
        return;
    }
    struct buffer condition = {0};
    for (int form = 0; form < (time && symbol_at(tree, time, first->first) ? 4 : 2); form++) {
        add_sum(&condition, pairs[0], goal, depth);
        if (form >= 2) {
            buffer_printf(&condition, " + %.*s", TOKEN_TEXT(time));
        }
        buffer_printf(&condition, ") %% 2 %s 0", form % 2 ? "==" : "!=");
        offer_exits_if(list, OP_PARITY_IN_SEARCH, first, PATCH_BEFORE, &condition);
    }
    buffer_release(&condition);
}

static void offer_cut_at_call(struct mutation_list *list, const struct node *call,
                              struct coordinates goal)
{
    const struct tree *tree = list->tree;
    const struct language_spelling *spelling = spelling_of(list);
    const struct token *time = list->roles.header[2];
    struct coordinates start;
    if (!time || !symbol_at(tree, time, call->first) ||
        !find_stored_cell(tree, cell_letter(list->constants, START_LETTER), &start) ||
        !coordinates_fit(tree, start, call->first) || !coordinates_fit(tree, goal, call->first)) {
        return;
    }
    struct buffer sum = {0};
    add_sum(&sum, start, goal, time);
    if (call->parent->kind == NODE_SIMPLE) {
        offer_node(list, OP_PARITY_AT_CALL, call->parent, "%s%s) %% 2 == 0%s%.*s",
                   spelling->if_open, buffer_text(&sum), spelling->if_close,
                   NODE_TEXT(call->parent));
    } else {
        offer_node(list, OP_PARITY_AT_CALL, call, "(%s) %% 2 == 0 %s %.*s)", buffer_text(&sum),
                   spelling->both, NODE_TEXT(call));
    }
    release_text(list, &sum);
}

void offer_parity_cuts(struct mutation_list *list)
{
    const struct node *search = list->roles.search;
    struct coordinates goal;
    if (!list->constants->moves_are_in_input || !search ||
        !find_stored_cell(list->tree, cell_letter(list->constants, GOAL_LETTER), &goal)) {
        return;
    }
    offer_cut_in_search(list, goal);
    FOR_EACH_NODE (node, list->tree->nodes) {
        if (node->kind == NODE_CALL && !node_holds(search, node) &&
            find_call(list->tree, node, search) == node) {
            offer_cut_at_call(list, node, goal);
        }
    }
}
