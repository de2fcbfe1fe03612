/* Edits that give a variable its first value, or give it back for each case. */
#include "repair/mutations/offer.h"

#include <string.h>

enum { HEADER_TOKENS = 60 }; /* more than it takes to read a case's first line */

static bool is_changed_somewhere(const struct tree *tree, const struct symbol *symbol)
{
    FOR_EACH_NODE (node, tree->nodes) {
        bool uses =
            node->kind == NODE_NAME || node->kind == NODE_MEMBER || node->kind == NODE_INDEX;
        if (uses && symbol_of(tree, node) == symbol && node != symbol->node &&
            (is_written(node) || node->parent->kind == NODE_MEMBER ||
             (node->parent->kind == NODE_CALL && type_of(tree, node).rank > 0))) {
            return true;
        }
    }
    return false;
}

static void offer_scalar_reset(struct edit_list *list, const struct node *anchor,
                               const struct symbol *symbol)
{
    const struct spelling *spelling = spelling_of(list);
    const struct node *declarator = symbol->node;
    const struct node *value = declarator->kind == NODE_DECLARATOR ? declarator->body : NULL;
    if (value && is_constant(list->tree, value)) {
        /* The initial value moves, so that the line that set it only once takes the blame. */
        struct edit edit = {.cost = COST_LIKELY + 1};
        patch_phrase(list, &edit, declarator, (struct phrase){symbol->name, declarator->end},
                     "%.*s", TOKEN_TEXT(symbol->name));
        patch_beside(list, &edit, anchor, PATCH_BEFORE, "%.*s = %.*s;", TOKEN_TEXT(symbol->name),
                     NODE_TEXT(value));
        offer(list, &edit);
        offer_beside(list, COST_LIKELY + 3, anchor, PATCH_BEFORE, "%.*s = %.*s;",
                     TOKEN_TEXT(symbol->name), NODE_TEXT(value));
    }
    static const char *const NUMBERS[] = {"0", "11", "-1", "1"};
    bool boolean = symbol->type.kind == VALUE_BOOLEAN;
    for (size_t index = 0; index < (boolean ? 1 : COUNT_OF(NUMBERS)); index++) {
        offer_beside(list, index < 2 ? COST_LIKELY + 3 : COST_UNUSUAL, anchor, PATCH_BEFORE,
                     "%.*s = %s%s", TOKEN_TEXT(symbol->name),
                     boolean ? spelling->falsehood : NUMBERS[index], spelling->end);
    }
}

static bool has_bounds_test(const struct tree *tree)
{
    FOR_EACH_NODE (node, tree->nodes) {
        if (is_logical(node) && is_logical(node->child) &&
            node_is(node->last_child, NODE_BINARY, "< <= > >=")) {
            return true;
        }
    }
    return false;
}

/* The built-in one needs no header. */
static const char *name_of_memset(const struct tree *tree)
{
    const char *text = buffer_text(tree->source);
    bool declared = strstr(text, "string.h") || strstr(text, "cstring") ||
                    strstr(text, "stdc++.h") || strstr(text, "memory.h");
    return declared ? "memset" : "__builtin_memset";
}

static void offer_array_reset(struct edit_list *list, const struct node *anchor,
                              const struct symbol *symbol)
{
    const struct tree *tree = list->tree;
    const struct token *name = symbol->name, *type = symbol->type.name;
    /* Clearing the board hides a step outside it, unless a border is how the program stays on it.
     */
    int cost = !is_board(tree, symbol) ? COST_LIKELY + 3
               : has_bounds_test(tree) ? COST_MASKING
                                       : COST_COMMON + 1;
    const struct node *value = symbol->node->kind == NODE_DECLARATOR ? symbol->node->body : NULL;
    if (tree->language == LANGUAGE_JAVA && value && token_is(value->first, "new")) {
        offer_beside(list, cost, anchor, PATCH_BEFORE, "%.*s = %.*s;", TOKEN_TEXT(name),
                     NODE_TEXT(value));
    }
    if (tree->language <= LANGUAGE_CPP && symbol->dimensions > 0 &&
        symbol->dimensions == symbol->type.rank) {
        static const char *const FILLS[] = {"0", "-1", "0x3f", "'X'"};
        size_t fills = symbol->type.kind == VALUE_BOOLEAN ? 1 : COUNT_OF(FILLS);
        for (size_t index = 0; index < fills && symbol->type.kind != VALUE_OBJECT; index++) {

            offer_beside(list, cost + (index > 0), anchor, PATCH_BEFORE,
                         "%s(%.*s, %s, sizeof(%.*s));", name_of_memset(tree), TOKEN_TEXT(name),
                         FILLS[index], TOKEN_TEXT(name));
        }
    } else if (tree->language == LANGUAGE_CPP && type &&
               token_in(type, "queue stack priority_queue")) {
        offer_beside(list, cost, anchor, PATCH_BEFORE, "while (!%.*s.empty()) %.*s.pop();",
                     TOKEN_TEXT(name), TOKEN_TEXT(name));
    } else if (tree->language == LANGUAGE_PYTHON ||
               (symbol->dimensions == 0 && type &&
                token_in(type, "vector set map deque list unordered_set unordered_map string List "
                               "ArrayList Set HashSet Map HashMap Queue Deque ArrayDeque"))) {
        offer_beside(list, COST_LIKELY + 3, anchor, PATCH_BEFORE, "%.*s.clear()%s",
                     TOKEN_TEXT(name), spelling_of(list)->end);
    }
}

/* What is done once before the loop over cases. */
static void offer_repeated_setup(struct edit_list *list, const struct node *anchor)
{
    const struct node *loop = list->roles.case_loop;
    for (const struct node *setup = loop->parent->child; setup != loop; setup = setup->next) {
        if (setup->kind != NODE_SIMPLE || !setup->child || reads_input(list->tree, setup) ||
            !can_stand_at(list->tree, phrase_of(setup), anchor->first)) {
            continue;
        }
        struct edit edit = {.cost = COST_LIKELY + 1};
        patch_delete(list, &edit, setup);
        patch_beside(list, &edit, anchor, PATCH_BEFORE, "%.*s", NODE_TEXT(setup));
        offer(list, &edit);
        offer_beside(list, COST_LIKELY + 3, anchor, PATCH_BEFORE, "%.*s", NODE_TEXT(setup));
    }
}

static void offer_resets_before(struct edit_list *list, const struct node *anchor)
{
    const struct tree *tree = list->tree;
    const struct node *loop = list->roles.case_loop, *function = function_of(tree, anchor);
    const struct token *qualifier =
        tree->language == LANGUAGE_JAVA ? node_mentions(function, "static") : NULL;
    bool in_static = qualifier && qualifier < function->mark;
    FOR_EACH_SYMBOL (symbol, tree) {
        bool outlives_case = symbol->scope->kind == NODE_CLASS || symbol->is_static ||
                             (loop && symbol->scope != loop && node_holds(symbol->scope, loop));
        bool needs_object = in_static && !symbol->is_static && symbol->scope->kind == NODE_CLASS;
        if (symbol->kind != SYMBOL_VARIABLE || !outlives_case || needs_object ||
            (symbol->is_constant && tree->language != LANGUAGE_JAVA) ||
            symbol_at(tree, symbol->name, anchor->first) != symbol ||
            !is_changed_somewhere(tree, symbol)) {
            continue;
        }
        if (is_scalar(symbol->type)) {
            offer_scalar_reset(list, anchor, symbol);
        } else {
            offer_array_reset(list, anchor, symbol);
        }
    }
    if (loop && node_holds(loop, anchor)) {
        offer_repeated_setup(list, anchor);
    }
}

static bool holds_statements(const struct node *node)
{
    return node->kind == NODE_BLOCK || node->kind == NODE_CLASS;
}

/* Where each case begins, where its board is read, and where its search begins. */
static bool is_place_for_resets(const struct edit_list *list, const struct node *statement)
{
    const struct roles *roles = &list->roles;
    const struct node *parent = statement->parent, *owner = parent->parent;
    if (parent == roles->case_loop) {
        return statement->kind != NODE_BLOCK;
    }
    if (!owner || !holds_statements(parent) || node_holds(roles->search, statement) ||
        node_holds(statement, roles->case_loop) ||
        (owner != roles->case_loop && owner->kind != NODE_FUNCTION)) {
        return false;
    }
    if (owner->kind == NODE_FUNCTION && node_holds(owner, roles->case_loop)) {
        return false;
    }
    return find_call(list->tree, statement, roles->search) ||
           (statement == first_statement(parent) &&
            (owner == roles->case_loop || reads_input(list->tree, owner)));
}

static void offer_first_values(struct edit_list *list, const struct node *declarator)
{
    const struct symbol *symbol = declarator->symbol;
    const struct node *declaration = declarator->parent;
    if (declarator->body || declaration->parent->kind != NODE_BLOCK || symbol->is_static ||
        list->tree->language == LANGUAGE_JAVA) {
        return;
    }
    if (is_scalar(symbol->type)) {
        offer_beside(list, COST_LIKELY + 2, declaration, PATCH_AFTER, "%.*s = 0;",
                     TOKEN_TEXT(symbol->name));
        offer_beside(list, COST_COMMON, declaration, PATCH_AFTER, "%.*s = 11;",
                     TOKEN_TEXT(symbol->name));
    } else if (symbol->dimensions > 0 && symbol->type.kind != VALUE_OBJECT &&
               symbol->dimensions == symbol->type.rank) {
        offer_beside(list, is_board(list->tree, symbol) ? COST_MASKING : COST_COMMON, declaration,
                     PATCH_AFTER, "%s(%.*s, 0, sizeof(%.*s));", name_of_memset(list->tree),
                     TOKEN_TEXT(symbol->name), TOKEN_TEXT(symbol->name));
    }
}

/* The line of zeros that ends the input. */
static void offer_terminator_test(struct edit_list *list, const struct node *statement)
{
    const struct spelling *spelling = spelling_of(list);
    const struct token *first = list->roles.header[0];
    const struct node *test = list->roles.case_loop->condition;
    if (!first || !symbol_at(list->tree, first, statement->first)) {
        return;
    }
    if (test && test->kind == NODE_BINARY && list->tree->language <= LANGUAGE_CPP &&
        reads_input(list->tree, test)) {
        offer_node(list, COST_LIKELY + 1, test, "%.*s && %.*s", NODE_TEXT(test), TOKEN_TEXT(first));
    }
    if (statement->first < enclosing(statement, NODE_LOOP)->body->first + HEADER_TOKENS) {
        offer_beside(list, COST_LIKELY + 2, statement, PATCH_BEFORE, "%s%.*s == 0%sbreak%s",
                     spelling->if_open, TOKEN_TEXT(first), spelling->if_close, spelling->end);
    }
}

void offer_reset_edits(struct edit_list *list, const struct node *node)
{
    const struct node *loop = list->roles.case_loop;
    if (loop && node->parent == loop->body && is_statement(node)) {
        offer_terminator_test(list, node);
    }
    if (node->kind == NODE_DECLARATOR) {
        offer_first_values(list, node);
    } else if (is_statement(node) && is_place_for_resets(list, node)) {
        offer_resets_before(list, node);
    } else if (node->kind == NODE_FUNCTION && node == list->roles.search &&
               !is_recursive(list->tree, node) && first_statement(node->body)) {
        offer_resets_before(list, first_statement(node->body));
    }
}
