/* Mutations to the value that a variable starts from, or that a new state builds on. */
#include "repair/mutations/offer.h"

/* Finds `if (value > best) best = value` or `best = max(best, value)`, and stores whether the
 * variable keeps the greatest. Returns the value that it takes, or NULL. */
static const struct node *find_record(const struct tree *tree, const struct symbol *symbol,
                                      bool *greatest)
{
    FOR_EACH_NODE (node, symbol->scope) {
        if (!node_is(node, NODE_ASSIGNMENT, "=") || node->child->kind != NODE_NAME ||
            symbol_of(tree, node->child) != symbol) {
            continue;
        }
        const struct node *value = node->last_child, *guard = enclosing(node, NODE_IF);
        const struct node *test = guard ? guard->condition : NULL;
        if (value->kind == NODE_CALL && token_in(value->child->mark, "min max fmin fmax")) {
            *greatest = token_in(value->child->mark, "max fmax");
            return value->last_child;
        }
        if (test && node_is(test, NODE_BINARY, "< <= > >=") &&
            (nodes_equal(test->child, node->child) || nodes_equal(test->last_child, node->child))) {
            *greatest = token_in(test->mark, "< <=") == nodes_equal(test->child, node->child);
            return value;
        }
    }
    return NULL;
}

/* A maximum that starts at 0 is wrong if all numbers are negative, and a minimum likewise. */
static void offer_extreme(struct mutation_list *list, const struct node *setup,
                          const struct symbol *symbol, const struct node *value)
{
    const struct tree *tree = list->tree;
    bool greatest = false;
    const struct node *taken = find_record(tree, symbol, &greatest);
    const struct token *type = symbol->type.name;
    if (!taken || (value && !is_constant(tree, value))) {
        return;
    }
    const char *sign = greatest ? "-" : "";
    const char *far = tree->traits->is_interpreted       ? "float('inf')"
                      : type && token_is(type, "float")  ? "1e38f"
                      : type && token_is(type, "double") ? "1e308"
                      : type && token_is(type, "long")   ? "9223372036854775807L"
                                                         : "2147483647";
    if (value) {
        offer_node(list, OP_START_AT_EXTREME, value, "%s%s", sign, far);
    } else if (symbol->scope->kind == NODE_CLASS) {
        struct mutation mutation = {.op = OP_START_AT_EXTREME, .standalone = true};
        patch_node(list, &mutation, setup, "%.*s = %s%s", NODE_TEXT(setup), sign, far);
        offer(list, &mutation);
    } else if (symbol->scope->kind == NODE_BLOCK) {
        offer_beside(list, OP_START_AT_EXTREME, setup->parent, PATCH_AFTER, "%.*s = %s%s;",
                     TOKEN_TEXT(symbol->name), sign, far);
    }
}

/* A product starts at 1, and a real sum at 0. Other locals are the business of resets.c. */
static void offer_neutral_value(struct mutation_list *list, const struct node *declarator)
{
    const struct symbol *symbol = declarator->symbol;
    FOR_EACH_NODE (node, symbol->scope->kind == NODE_BLOCK ? symbol->scope : NULL) {
        bool multiplies =
            node_is(node, NODE_ASSIGNMENT, "*=") ||
            (node->kind == NODE_ASSIGNMENT && node_is(node->last_child, NODE_BINARY, "*"));
        if (node->kind == NODE_ASSIGNMENT && symbol_of(list->tree, node->child) == symbol &&
            (multiplies || holds_real(list->tree, node->child))) {
            offer_beside(list, OP_START_AT_ZERO, declarator->parent, PATCH_AFTER, "%.*s = %d;",
                         TOKEN_TEXT(symbol->name), multiplies);
        }
    }
}

/* Several locals of one declaration are all used before they are set. */
static void offer_zeros(struct mutation_list *list, const struct node *declaration)
{
    struct buffer names = {0};
    int count = 0;
    for (const struct node *part = declaration->child; part; part = part->next) {
        if (!part->body && part->symbol->type.rank == 0 && part->first == part->symbol->name &&
            (is_scalar(part->symbol->type) || token_in(declaration->first, "float double"))) {
            buffer_printf(&names, "%.*s = ", TOKEN_TEXT(part->symbol->name));
            count++;
        }
    }
    if (count > 1) {
        offer_beside(list, OP_OTHER_FIRST_VALUE, declaration, PATCH_AFTER, "%s0;",
                     buffer_text(&names));
    }
    release_text(list, &names);
}

/* The least is kept where the greatest is wanted, or the reverse, in several tests. */
static void offer_other_record(struct mutation_list *list, const struct symbol *symbol)
{
    struct mutation mutation = {.op = OP_OTHER_RECORD};
    FOR_EACH_NODE (node, symbol->scope) {
        if (node_is(node, NODE_BINARY, "< <= > >=") && node_is(node->parent, NODE_IF, "if") &&
            (symbol_of(list->tree, node->child) == symbol ||
             symbol_of(list->tree, node->last_child) == symbol)) {
            patch_phrase(list, &mutation, node, (struct phrase){node->mark, node->mark + 1}, "%c%s",
                         node->mark->text[0] == '<' ? '>' : '<', node->mark->size > 1 ? "=" : "");
        }
    }
    if (mutation.patch_count > 1) {
        offer(list, &mutation);
    }
}

/* In `next.trail |= bit`, each state builds on its sibling where it should build on its parent. */
static void offer_other_base(struct mutation_list *list, const struct node *step)
{
    const struct node *member = step->child;
    const struct symbol *own = symbol_of(list->tree, member->child);
    FOR_EACH_SYMBOL (other, list->tree) {
        if (own && other != own && is_variable(other) && other->type.rank == 0 &&
            other->type.name && own->type.name && tokens_equal(other->type.name, own->type.name) &&
            symbol_at(list->tree, other->name, step->first) == other) {
            bool steps = step->kind != NODE_ASSIGNMENT;
            offer_node(list, OP_BUILD_ON_PARENT, step, "%.*s = %.*s.%.*s %c %.*s",
                       NODE_TEXT(member), TOKEN_TEXT(other->name), TOKEN_TEXT(member->mark),
                       step->mark->text[0], steps ? 1 : node_size(step->last_child),
                       steps ? "1" : step->last_child->first->text);
        }
    }
}

/* A Python state holds only its newest member, and forgets the collection that is consulted. */
static void offer_earlier_members(struct mutation_list *list, const struct node *single)
{
    FOR_EACH_NODE (test, function_of(list->tree, single)) {
        const struct node *earlier = node_is(test, NODE_BINARY, "in not") ? test->last_child : NULL;
        if (earlier && earlier->kind == NODE_NAME) {
            bool is_set = single->kind == NODE_CALL || token_is(single->first, "{");
            offer_node(list, OP_BUILD_ON_PARENT, single, "%.*s %c %.*s", NODE_TEXT(earlier),
                       is_set ? '|' : '+', NODE_TEXT(single));
        }
    }
}

/* A test sets a flag, a carry or an entry, and nothing sets it back when the test fails. */
static void offer_value_otherwise(struct mutation_list *list, const struct node *assignment)
{
    const struct language_spelling *spelling = spelling_of(list);
    const struct node *test = enclosing(assignment, NODE_IF), *value = assignment->last_child;
    long number;
    if (!test || test->otherwise || test->parent->kind == NODE_IF || !enclosing(test, NODE_LOOP) ||
        !can_stand_at(list->tree, phrase_of(assignment), test->first)) {
        return;
    }
    if (integer_value(value, &number)) {
        offer_beside(list, OP_VALUE_OTHERWISE, test, PATCH_BEFORE, "%.*s = %ld%s",
                     NODE_TEXT(assignment->child), number > 0 ? number - 1 : number + 1,
                     spelling->end);
    } else if (node_is(value, NODE_LITERAL, "true True false False")) {
        offer_beside(list, OP_VALUE_OTHERWISE, test, PATCH_BEFORE, "%.*s = %s%s",
                     NODE_TEXT(assignment->child),
                     token_in(value->mark, "true True") ? spelling->falsehood : spelling->truth,
                     spelling->end);
    }
}

void offer_first_value_mutations(struct mutation_list *list, const struct node *node)
{
    const struct tree *tree = list->tree;
    bool any_problem = !list->constants->cells;
    if (node_is(node, NODE_ASSIGNMENT, "=") && any_problem) {
        offer_value_otherwise(list, node);
    }
    if (node->kind == NODE_DECLARATOR && node->symbol->type.rank == 0 && any_problem) {
        offer_extreme(list, node, node->symbol, node->body);
        offer_other_record(list, node->symbol);
        if (!node->body) {
            offer_neutral_value(list, node);
        }
    } else if (node->kind == NODE_DECLARATION && tree->traits->is_native && any_problem) {
        offer_zeros(list, node);
    } else if (node_is(node, NODE_ASSIGNMENT, "=") && node->child->kind == NODE_NAME &&
               is_variable(symbol_of(tree, node->child)) && any_problem) {
        offer_extreme(list, node, symbol_of(tree, node->child), node->last_child);
    } else if ((node_is(node, NODE_ASSIGNMENT, "+= -= |=") || node->kind == NODE_POSTFIX) &&
               node->child->kind == NODE_MEMBER) {
        offer_other_base(list, node);
    } else if (tree->traits->is_interpreted && node->kind == NODE_LIST &&
               count_children(node) == 1 && !is_constant(tree, node->child)) {
        const struct node *call = node->parent;
        bool wrapped = call->kind == NODE_CALL && token_in(call->child->mark, "set frozenset");
        offer_earlier_members(list, wrapped ? call : node);
    }
}
