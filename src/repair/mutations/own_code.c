/* Mutations for a missing case. What is missing in one place can often be found in another, so
 * these reuse the program's own tests, calls and statements. */
#include "repair/mutations/offer.h"

enum { MOST_TESTS = 6, LONGEST_TEST = 9, LONGEST_REPEATED = 32 };

/* Whether it is a small test with no `and` or `or`, which changes nothing. */
static bool is_simple_test(const struct tree *tree, const struct node *node)
{
    return is_expression(node) && !is_logical(node) && node->kind != NODE_LITERAL &&
           (node->parent->condition == node || is_logical(node->parent)) &&
           node->end - node->first <= LONGEST_TEST &&
           !node_mentions(node, "= ++ -- && || and or") && !reads_input(tree, node);
}

static void add_negated(const struct mutation_list *list, const struct node *test,
                        struct buffer *out)
{
    static const char *const OPPOSITES[][2] = {{"==", "!="}, {"!=", "=="}, {"<", ">="},
                                               {">=", "<"},  {">", "<="},  {"<=", ">"}};
    test = without_parentheses(test);
    for (size_t index = 0; index < COUNT_OF(OPPOSITES); index++) {
        if (node_is(test, NODE_BINARY, OPPOSITES[index][0])) {
            buffer_printf(out, "%.*s %s %.*s", NODE_TEXT(test->child), OPPOSITES[index][1],
                          NODE_TEXT(test->last_child));
            return;
        }
    }
    if (node_is(test, NODE_PREFIX, "! not")) {
        add_joined(out, phrase_of(test->child));
    } else {
        bool bare = test->kind != NODE_BINARY;
        buffer_printf(out, "%s%s%.*s%s", spelling_of(list)->negation, bare ? "" : "(",
                      NODE_TEXT(test), bare ? "" : ")");
    }
}

/* The function's different tests that could stand in the node's place. Returns how many. */
static int list_tests(const struct tree *tree, const struct node *place,
                      const struct node *tests[MOST_TESTS])
{
    int count = 0;
    FOR_EACH_NODE (node, function_of(tree, place)) {
        bool wanted = count < MOST_TESTS && is_simple_test(tree, node) &&
                      !node_holds(place, node) && !node_is(node->parent, NODE_LOOP, "for") &&
                      can_stand_at(tree, phrase_of(node), place->first);
        for (int index = 0; wanted && index < count; index++) {
            wanted = !nodes_equal(tests[index], node);
        }
        if (wanted) {
            tests[count++] = node;
        }
    }
    return count;
}

/* Adds a test to a condition, or puts one before a statement that prints. */
static void offer_further_tests(struct mutation_list *list, const struct node *node)
{
    const struct language_spelling *spelling = spelling_of(list);
    const struct node *tests[MOST_TESTS];
    struct buffer test = {0};
    for (int turn = 2 * list_tests(list->tree, node, tests) - 1; turn >= 0; turn--) {
        buffer_clear(&test);
        if (turn % 2) {
            add_joined(&test, phrase_of(tests[turn / 2]));
        } else {
            add_negated(list, tests[turn / 2], &test);
        }
        if (is_statement(node)) {
            offer_node(list, OP_GUARD_PRINT, node, "%s%s%s%.*s", spelling->if_open,
                       buffer_text(&test), spelling->if_close, NODE_TEXT(node));
            continue;
        }
        bool loose = node_is(node, NODE_BINARY, "|| or");
        offer_node(list, OP_TEST_TOO, node, "%s%.*s%s %s %s", loose ? "(" : "", NODE_TEXT(node),
                   loose ? ")" : "", spelling->both, buffer_text(&test));
        offer_node(list, OP_TEST_TOO, node, "%.*s %s %s", NODE_TEXT(node), spelling->either,
                   buffer_text(&test));
    }
    release_text(list, &test);
}

/* A loop finishes each word or run when it meets the next, so the last one is left over. */
static void offer_last_round(struct mutation_list *list, const struct node *loop)
{
    struct buffer text = {0};
    FOR_EACH_NODE (node, loop->body) {
        const struct node *guard = enclosing(node, NODE_IF);
        bool finishes = node->kind == NODE_IF ? !node->otherwise : node->kind == NODE_SIMPLE;
        if (finishes && node_holds(loop, guard) && guard->parent->kind != NODE_IF &&
            enclosing(guard, NODE_LOOP) == loop && node->end - node->first <= LONGEST_REPEATED &&
            !node_mentions(node, "break continue elif") && !reads_input(list->tree, node) &&
            !node_is(node->child, NODE_POSTFIX, "++") &&
            can_stand_at(list->tree, phrase_of(node), loop->first - 1)) {
            buffer_clear(&text);
            add_joined(&text, phrase_of(node));
            offer_beside(list, OP_FINISH_LAST, loop, PATCH_AFTER, "%s", buffer_text(&text));
        }
    }
    release_text(list, &text);
}

/* A function such as `find` is applied to one of two numbers, and forgotten for the other. */
static void offer_same_call(struct mutation_list *list, const struct node *name)
{
    const struct tree *tree = list->tree;
    FOR_EACH_NODE (call, function_of(tree, name)) {
        const struct symbol *callee = call->kind == NODE_CALL ? symbol_of(tree, call) : NULL;
        if (callee && callee->kind == SYMBOL_FUNCTION && callee->type.kind != VALUE_VOID &&
            count_children(call) == 2 && call->last_child->kind == NODE_NAME &&
            !node_holds(callee->node, name) && call != name->parent &&
            is_integer(tree, call->last_child)) {
            offer_node(list, OP_APPLY_FUNCTION, name, "%.*s(%.*s)", NODE_TEXT(call->child),
                       NODE_TEXT(name));
        }
    }
}

void offer_own_code_mutations(struct mutation_list *list, const struct node *node)
{
    const struct node *parent = node->parent;
    if (!parent || list->constants->cells) {
        return; /* a grid's missing cases are in cells.c and cuts.c */
    }
    if ((parent->condition == node && parent->kind != NODE_LOOP) ||
        (is_output_statement(node) && enclosing(node, NODE_LOOP) &&
         !(parent->kind == NODE_IF && parent->body == node && parent->otherwise))) {
        offer_further_tests(list, node);
    } else if (node->kind == NODE_LOOP && node->body && node->first > list->tree->tokens.items) {
        offer_last_round(list, node);
    } else if (node->kind == NODE_NAME && is_integer(list->tree, node) && !is_written(node) &&
               is_variable(symbol_of(list->tree, node)) && !is_constant(list->tree, node)) {
        offer_same_call(list, node);
    }
}
