/* Mutations that give a variable its first value, or give it back for each case. */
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

static void offer_scalar_reset(struct mutation_list *list, const struct node *anchor,
                               const struct symbol *symbol)
{
    const struct language_spelling *spelling = spelling_of(list);
    const struct node *declarator = symbol->node;
    const struct node *value = declarator->kind == NODE_DECLARATOR ? declarator->body : NULL;
    if (value && is_constant(list->tree, value)) {
        /* The initial value moves, so that the line that set it only once takes the blame. */
        struct mutation mutation = {.op = OP_MOVE_SETUP};
        patch_phrase(list, &mutation, declarator, (struct phrase){symbol->name, declarator->end},
                     "%.*s", TOKEN_TEXT(symbol->name));
        patch_beside(list, &mutation, anchor, PATCH_BEFORE, "%.*s = %.*s;",
                     TOKEN_TEXT(symbol->name), NODE_TEXT(value));
        offer(list, &mutation);
        offer_beside(list, OP_RESET, anchor, PATCH_BEFORE, "%.*s = %.*s;", TOKEN_TEXT(symbol->name),
                     NODE_TEXT(value));
    }
    const struct token *name = symbol->name;
    bool boolean = symbol->type.kind == VALUE_BOOLEAN;
    offer_beside(list, OP_RESET, anchor, PATCH_BEFORE, "%.*s = %s%s", TOKEN_TEXT(name),
                 boolean ? spelling->falsehood : "0", spelling->end);
    if (!boolean && list->constants->most_moves > 0) {
        offer_beside(list, OP_RESET, anchor, PATCH_BEFORE, "%.*s = %d%s", TOKEN_TEXT(name),
                     list->constants->most_moves + 1, spelling->end);
    }
    for (int unit = -1; !boolean && unit <= 1; unit += 2) {
        offer_beside(list, OP_RESET_TO_UNIT, anchor, PATCH_BEFORE, "%.*s = %d%s", TOKEN_TEXT(name),
                     unit, spelling->end);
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

/* Where the program includes no header with memset, GCC's built-in one is used. */
static const char *name_of_memset(const struct tree *tree)
{
    const char *text = buffer_text(tree->source);
    bool declared = strstr(text, "string.h") || strstr(text, "cstring") ||
                    strstr(text, "stdc++.h") || strstr(text, "memory.h");
    return declared ? "memset" : "__builtin_memset";
}

static void offer_array_reset(struct mutation_list *list, const struct node *anchor,
                              const struct symbol *symbol)
{
    const struct tree *tree = list->tree;
    const struct token *name = symbol->name, *type = symbol->type.name;
    bool grid = is_grid(tree, symbol, list->constants->cells),
         border = grid && !has_bounds_test(tree);
    enum mutation_operator op = border ? OP_CLEAR_BORDER : grid ? OP_CLEAR_GRID : OP_RESET;
    enum mutation_operator filling = border ? OP_FILL_BORDER
                                     : grid ? OP_FILL_GRID
                                            : OP_RESET_TO_FILLER;
    const struct node *value = symbol->node->kind == NODE_DECLARATOR ? symbol->node->body : NULL;
    if (tree->traits->arrays_are_references && value && token_is(value->first, "new")) {
        offer_beside(list, op, anchor, PATCH_BEFORE, "%.*s = %.*s;", TOKEN_TEXT(name),
                     NODE_TEXT(value));
    }
    if (tree->traits->is_native && symbol->dimensions > 0 &&
        symbol->dimensions == symbol->type.rank) {
        const char wall[] = {'\'', cell_letter(list->constants, WALL_LETTER), '\'', '\0'};
        const char *const fills[] = {"0", "-1", "0x3f", wall};
        bool has_wall =
            cell_letter(list->constants, WALL_LETTER) && !list->constants->cells_are_numbers;
        size_t count = symbol->type.kind == VALUE_BOOLEAN ? 1 : COUNT_OF(fills) - !has_wall;
        for (size_t index = 0; index < count && symbol->type.kind != VALUE_OBJECT; index++) {
            offer_beside(list, index > 0 ? filling : op, anchor, PATCH_BEFORE,
                         "%s(%.*s, %s, sizeof(%.*s));", name_of_memset(tree), TOKEN_TEXT(name),
                         fills[index], TOKEN_TEXT(name));
        }
    } else if (tree->language == LANGUAGE_CPP && type &&
               token_in(type, "queue stack priority_queue")) {
        offer_beside(list, op, anchor, PATCH_BEFORE, "while (!%.*s.empty()) %.*s.pop();",
                     TOKEN_TEXT(name), TOKEN_TEXT(name));
    } else if (!tree->traits->declares_variables ||
               (symbol->dimensions == 0 && type &&
                token_in(type, "vector set map deque list unordered_set unordered_map string List "
                               "ArrayList Set HashSet Map HashMap Queue Deque ArrayDeque"))) {
        offer_beside(list, OP_RESET, anchor, PATCH_BEFORE, "%.*s.clear()%s", TOKEN_TEXT(name),
                     spelling_of(list)->end);
    }
}

/* Repeats for each case what is done once before the loop over cases. */
static void offer_repeated_setup(struct mutation_list *list, const struct node *anchor)
{
    const struct node *loop = list->roles.case_loop;
    for (const struct node *setup = loop->parent->child; setup != loop; setup = setup->next) {
        if (setup->kind != NODE_SIMPLE || !setup->child || reads_input(list->tree, setup) ||
            !can_stand_at(list->tree, phrase_of(setup), anchor->first)) {
            continue;
        }
        struct mutation mutation = {.op = OP_MOVE_SETUP};
        patch_delete(list, &mutation, setup);
        patch_beside(list, &mutation, anchor, PATCH_BEFORE, "%.*s", NODE_TEXT(setup));
        offer(list, &mutation);
        offer_beside(list, OP_RESET, anchor, PATCH_BEFORE, "%.*s", NODE_TEXT(setup));
    }
}

static void offer_resets_before(struct mutation_list *list, const struct node *anchor)
{
    const struct tree *tree = list->tree;
    const struct node *loop = list->roles.case_loop, *function = function_of(tree, anchor);
    const struct token *qualifier =
        tree->traits->lives_in_classes ? node_mentions(function, "static") : NULL;
    bool in_static = qualifier && qualifier < function->mark;
    FOR_EACH_SYMBOL (symbol, tree) {
        bool outlives_case = symbol->scope->kind == NODE_CLASS || symbol->is_static ||
                             (loop && symbol->scope != loop && node_holds(symbol->scope, loop));
        bool needs_object = in_static && !symbol->is_static && symbol->scope->kind == NODE_CLASS;
        if (symbol->kind != SYMBOL_VARIABLE || !outlives_case || needs_object ||
            (symbol->is_constant && !tree->traits->arrays_are_references) ||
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

/* Resets belong where a case begins, where its grid is read, or where its search begins. */
static bool is_place_for_resets(const struct mutation_list *list, const struct node *statement)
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

static void offer_first_values(struct mutation_list *list, const struct node *declarator)
{
    const struct symbol *symbol = declarator->symbol;
    const struct node *declaration = declarator->parent;
    if (declarator->body || declaration->parent->kind != NODE_BLOCK || symbol->is_static ||
        !list->tree->traits->is_native) {
        return;
    }
    if (is_scalar(symbol->type)) {
        offer_beside(list, OP_START_AT_ZERO, declaration, PATCH_AFTER, "%.*s = 0;",
                     TOKEN_TEXT(symbol->name));
        if (list->constants->most_moves > 0) {
            offer_beside(list, OP_OTHER_FIRST_VALUE, declaration, PATCH_AFTER, "%.*s = %d;",
                         TOKEN_TEXT(symbol->name), list->constants->most_moves + 1);
        }
    } else if (symbol->dimensions > 0 && symbol->type.kind != VALUE_OBJECT &&
               symbol->dimensions == symbol->type.rank) {
        offer_beside(list,
                     is_grid(list->tree, symbol, list->constants->cells) ? OP_CLEAR_GRID
                                                                         : OP_OTHER_FIRST_VALUE,
                     declaration, PATCH_AFTER, "%s(%.*s, 0, sizeof(%.*s));",
                     name_of_memset(list->tree), TOKEN_TEXT(symbol->name),
                     TOKEN_TEXT(symbol->name));
    }
}

/* Stops the loop over cases at the line of zeros that ends the input. */
static void offer_terminator_test(struct mutation_list *list, const struct node *statement)
{
    const struct language_spelling *spelling = spelling_of(list);
    const struct token *first = list->roles.header[0];
    const struct node *test = list->roles.case_loop->condition;
    bool reads = test && test->kind == NODE_BINARY && reads_input(list->tree, test);
    FOR_EACH_NODE (node, reads && list->tree->traits->is_native ? test : NULL) {
        if (is_written(node) && is_integer(list->tree, node)) {
            offer_node(list, OP_STOP_IN_LOOP_HEAD, test, "%.*s && %.*s", NODE_TEXT(test),
                       NODE_TEXT(node));
            break;
        }
    }
    if (first && symbol_at(list->tree, first, statement->first) &&
        statement->first < enclosing(statement, NODE_LOOP)->body->first + HEADER_TOKENS) {
        offer_beside(list, OP_STOP_IN_LOOP_BODY, statement, PATCH_BEFORE, "%s%.*s == 0%sbreak%s",
                     spelling->if_open, TOKEN_TEXT(first), spelling->if_close, spelling->end);
    }
}

void offer_reset_mutations(struct mutation_list *list, const struct node *node)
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
