/* Mutations for a program that answers only the first case of its input, or goes on past the last.
 */
#include "repair/mutations/offer.h"

static bool is_top_level(const struct tree *tree, const struct node *statement)
{
    const struct node *function = enclosing(statement, NODE_FUNCTION);
    return !enclosing(statement, NODE_LOOP) &&
           (function ? token_is(function->mark, "main") && statement->parent == function->body
                     : tree->traits->is_interpreted);
}

/* Puts the rest of `main` in a loop whose test is the statement that reads the first numbers. */
static void offer_loop_round_rest(struct mutation_list *list, const struct node *reading)
{
    const struct node *last = reading, *read = reading->child;
    while (last->next && last->next->kind != NODE_JUMP) {
        last = last->next;
    }
    const struct token *first = list->roles.header[0];
    bool reads_first = false;
    for (const struct token *at = reading->first; first && at < reading->end; at++) {
        reads_first |= tokens_equal(at, first);
    }
    for (int stops_at_zero = reads_first; stops_at_zero >= 0 && last != reading; stops_at_zero--) {
        struct mutation mutation = {.op = OP_LOOP_OVER_CASES, .standalone = true};
        patch_node(list, &mutation, reading, "while (%.*s%s%s%.*s) {", NODE_TEXT(read),
                   read->kind == NODE_CALL ? " != EOF" : "", stops_at_zero ? " && " : "",
                   stops_at_zero ? first->size : 0, stops_at_zero ? first->text : "");
        patch_beside(list, &mutation, last, PATCH_AFTER, "}");
        offer(list, &mutation);
    }
}

/* Calls a function that solves one case again and again. In Python its bare `return`, which is how
 * it stops at the closing zeros, must then end the program. */
static void offer_repeated_call(struct mutation_list *list, const struct node *statement,
                                const struct symbol *solver)
{
    const struct node *call = statement->child;
    if (!list->tree->traits->is_interpreted) {
        if (is_scalar(solver->type)) {
            offer_node(list, OP_REPEAT_CALL, statement, "while (%.*s) {}", NODE_TEXT(call));
        }
        return;
    }
    struct mutation mutation = {.op = OP_REPEAT_CALL};
    patch_node(list, &mutation, call, "while True: %.*s", NODE_TEXT(call));
    FOR_EACH_NODE (node, solver->node) {
        if (node_is(node, NODE_JUMP, "return") && !node->child && mutation.patch_count == 1 &&
            enclosing(node, NODE_FUNCTION) == solver->node) {
            patch_node(list, &mutation, node, "raise SystemExit");
        }
    }
    offer(list, &mutation);
    offer_node(list, OP_REPEAT_CALL, call, "while %.*s: pass", NODE_TEXT(call));
}

/* A function that reads a case reports success even at the closing zeros. */
static void offer_honest_reader(struct mutation_list *list, const struct node *jump)
{
    const struct node *loop = list->roles.case_loop, *function = enclosing(jump, NODE_FUNCTION);
    const struct token *first = list->roles.header[0];
    if (loop && loop->condition && first && find_call(list->tree, loop->condition, function) &&
        symbol_at(list->tree, first, jump->first)) {
        offer_node(list, OP_STOP_IN_LOOP_HEAD, jump->child, "%.*s != 0", TOKEN_TEXT(first));
    }
}

static bool reads_before(const struct tree *tree, const struct node *statement)
{
    const struct node *earlier = statement->parent->child;
    while (earlier != statement &&
           (earlier->kind == NODE_FUNCTION || !reads_input(tree, earlier))) {
        earlier = earlier->next;
    }
    return earlier != statement;
}

void offer_all_cases_mutations(struct mutation_list *list, const struct node *node)
{
    const struct tree *tree = list->tree;
    if (node_is(node, NODE_JUMP, "return") && node_is(node->child, NODE_LITERAL, "true True 1")) {
        offer_honest_reader(list, node);
    }
    if ((node->kind != NODE_SIMPLE && node->kind != NODE_IF) || !is_top_level(tree, node) ||
        !reads_input(tree, node) || (tree->traits->is_native && reads_before(tree, node))) {
        return;
    }
    const struct symbol *callee =
        node->child->kind == NODE_CALL ? symbol_of(tree, node->child) : NULL;
    if (node->kind == NODE_IF) {
        if (!node->otherwise && node->condition && reads_input(tree, node->condition)) {
            offer_mark(list, OP_REPEAT_CALL, node, "while");
        }
    } else if (callee && callee->kind == SYMBOL_FUNCTION) {
        offer_repeated_call(list, node, callee);
    } else if (tree->traits->is_native && token_in(node->first, "scanf cin std")) {
        offer_loop_round_rest(list, node);
    }
}
