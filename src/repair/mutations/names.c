/* Mutations that put one variable for another, or swap two things. */
#include "repair/mutations/offer.h"

#include <string.h>

enum { MOST_USES = 32 };

static bool is_name(const struct node *node)
{
    return node->kind == NODE_NAME || node->kind == NODE_MEMBER;
}

static bool is_value(const struct symbol *symbol)
{
    return is_variable(symbol) || (symbol && symbol->kind == SYMBOL_MACRO && symbol->is_constant);
}

static bool have_one_type(const struct symbol *a, const struct symbol *b)
{
    if (a->type.kind != b->type.kind || a->type.rank != b->type.rank ||
        a->dimensions != b->dimensions) {
        return false;
    }
    if (is_scalar(a->type) || !a->type.name || !b->type.name) {
        return true;
    }
    /* As in queue<int>::iterator, the name alone may not be the whole type. */
    struct phrase types[] = {{a->type.name, a->type.name + 1}, {b->type.name, b->type.name + 1}};
    for (size_t index = 0; index < COUNT_OF(types); index++) {
        const struct token *end =
            token_is(types[index].end, "<") ? skip_type_arguments(types[index].end) : NULL;
        types[index].end = end ? end + token_is(end, "::") : types[index].end;
    }
    return phrases_equal(types[0], types[1]);
}

/* Whether two names share most of their letters, as x and nx, dx and dy, or startRow and endRow do.
 */
static bool look_alike(const struct token *a, const struct token *b)
{
    int shorter = a->size < b->size ? a->size : b->size, start = 0, end = 0;
    while (start < shorter && a->text[start] == b->text[start]) {
        start++;
    }
    while (end < shorter &&
           (a->text[a->size - 1 - end] | 32) == (b->text[b->size - 1 - end] | 32)) {
        end++;
    }
    return start + end > 0 && 2 * (start + end) >= shorter;
}

static bool are_declared_together(const struct tree *tree, const struct symbol *a,
                                  const struct symbol *b)
{
    if (a->kind != b->kind || (a - b != 1 && b - a != 1)) {
        return false;
    }
    bool nested_counters = a->scope->kind == NODE_LOOP && b->scope->kind == NODE_LOOP;
    return a->scope == b->scope || nested_counters || !tree->traits->declares_variables;
}

static bool mentions_name(const struct node *node, const struct token *name)
{
    const struct token *end = node->kind == NODE_IF || node->kind == NODE_LOOP
                                  ? (node->body == node->child ? node->end : node->body->first)
                                  : node->end;
    for (const struct token *at = node->first; at < end; at++) {
        if (tokens_equal(at, name)) {
            return true;
        }
    }
    return false;
}

static bool is_in_header(const struct mutation_list *list, const struct symbol *symbol)
{
    for (int index = 0; index < HEADER_NUMBERS; index++) {
        if (list->roles.header[index] && tokens_equal(list->roles.header[index], symbol->name)) {
            return true;
        }
    }
    return false;
}

/* Stores the operator that explains why one name was written for the other. False if none does. */
static bool find_confusion(const struct mutation_list *list, const struct node *use,
                           const struct symbol *written, const struct symbol *meant,
                           enum mutation_operator *op)
{
    const struct node *statement = statement_of(use);
    if (are_declared_together(list->tree, written, meant) ||
        look_alike(written->name, meant->name) ||
        (is_in_header(list, written) && is_in_header(list, meant))) {
        *op = OP_SIMILAR_NAME;
    } else if (!is_scalar(written->type) || use->kind == NODE_MEMBER ||
               (written->is_constant && meant->is_constant)) {
        *op = OP_NAME_OF_SAME_KIND;
    } else if (statement && mentions_name(statement, meant->name)) {
        *op = OP_NAME_IN_STATEMENT;
    } else {
        *op = OP_NAME_IN_FUNCTION;
        return use->parent->kind != NODE_INDEX &&
               (is_in_header(list, meant) ||
                mentions_name(function_of(list->tree, use), meant->name));
    }
    return true;
}

static bool can_replace(const struct tree *tree, const struct node *use,
                        const struct symbol *written, const struct symbol *meant)
{
    const struct node *whole = use;
    while (whole->parent->kind == NODE_INDEX && whole->parent->child == whole) {
        whole = whole->parent;
    }
    bool declares = use->mark == written->name && tree->traits->declares_variables; /* rep(i, n) */
    if (meant == written || declares || !is_value(meant) || !have_one_type(written, meant) ||
        (meant->is_constant && (is_written(whole) || !written->is_constant) &&
         (is_written(whole) || !is_scalar(meant->type))) ||
        (meant->node->kind == NODE_DECLARATOR && node_holds(meant->node, use)) ||
        (meant->kind == SYMBOL_MACRO && enclosing(use, NODE_MACRO))) {
        return false;
    }
    if (use->kind == NODE_MEMBER || !symbol_at(tree, use->mark, use->mark)) {
        return meant->scope == written->scope;
    }
    return symbol_at(tree, meant->name, use->mark) == meant;
}

static void offer_other_variables(struct mutation_list *list, const struct node *use)
{
    const struct symbol *written = symbol_of(list->tree, use);
    if (!is_value(written)) {
        return;
    }
    FOR_EACH_SYMBOL (meant, list->tree) {
        enum mutation_operator op;
        if (can_replace(list->tree, use, written, meant) &&
            find_confusion(list, use, written, meant, &op)) {
            struct mutation mutation = {.op = op};
            patch_phrase(list, &mutation, use, (struct phrase){use->mark, use->mark + 1}, "%.*s",
                         TOKEN_TEXT(meant->name));
            offer(list, &mutation);
        }
    }
}

struct name_use {
    const struct node *node;
    const struct symbol *symbol;
};

/* Puts `b` for each `a`; and if `both`, `a` for each `b`. */
static void offer_renaming(struct mutation_list *list, const struct name_use *uses, int count,
                           const struct symbol *a, const struct symbol *b, bool both,
                           enum mutation_operator op)
{
    struct mutation mutation = {.op = op};
    for (const struct name_use *use = uses; use < uses + count; use++) {
        const struct symbol *meant = use->symbol == a ? b : both && use->symbol == b ? a : NULL;
        if (meant && !can_replace(list->tree, use->node, use->symbol, meant)) {
            return;
        }
        if (meant) {
            patch_phrase(list, &mutation, use->node,
                         (struct phrase){use->node->mark, use->node->mark + 1}, "%.*s",
                         TOKEN_TEXT(meant->name));
        }
    }
    if (mutation.patch_count > 1) {
        offer(list, &mutation);
    }
}

/* Mends one wrong name throughout the tokens from `root` to `end`: a line, or the heads of two
 * nested loops. */
static void offer_renamings(struct mutation_list *list, const struct node *root,
                            const struct token *end)
{
    struct name_use uses[MOST_USES];
    int count = 0;
    for (const struct node *node = root; node && node->first < end && count < MOST_USES;
         node = node_after(root, node)) {
        if (is_name(node) && is_variable(symbol_of(list->tree, node))) {
            uses[count++] = (struct name_use){node, symbol_of(list->tree, node)};
        }
    }
    for (int index = 0; index < count; index++) {
        const struct symbol *written = uses[index].symbol;
        bool repeated = false;
        for (int earlier = 0; earlier < index; earlier++) {
            repeated |= uses[earlier].symbol == written;
        }
        FOR_EACH_SYMBOL (meant, list->tree) {
            enum mutation_operator op;
            if (!repeated && can_replace(list->tree, uses[index].node, written, meant) &&
                find_confusion(list, uses[index].node, written, meant, &op) &&
                (op == OP_SIMILAR_NAME || op == OP_NAME_OF_SAME_KIND)) {
                offer_renaming(list, uses, count, written, meant, true, OP_SWAP_NAMES);
                offer_renaming(list, uses, count, written, meant, false, OP_RENAME_THROUGHOUT);
            }
        }
    }
}

static void offer_renamings_in_statement(struct mutation_list *list, const struct node *node)
{
    bool has_head = (node->kind == NODE_IF || node->kind == NODE_LOOP) && node->body &&
                    node->body != node->child;
    const struct node *inner = node->body ? first_statement(node->body) : NULL;
    if (node->kind == NODE_LOOP && has_head && inner && inner->kind == NODE_LOOP) {
        offer_renamings(list, node, inner->body->first);
    }
    if (has_head || node->kind <= NODE_DECLARATION || node->kind == NODE_MACRO) {
        offer_renamings(list, node, has_head ? node->body->first : node->end);
    }
    /* Two assignments side by side, as in { row = j; column = i; }. */
    const struct node *next = node->next;
    if (node->kind == NODE_SIMPLE && next && next->kind == NODE_SIMPLE &&
        node_is(node->child, NODE_ASSIGNMENT, "= += -=") &&
        node_is(next->child, NODE_ASSIGNMENT, "= += -=") &&
        is_integer(list->tree, node->child->child) && is_integer(list->tree, next->child->child)) {
        offer_swap(list, OP_SWAP_NAMES, node->child->child, next->child->child);
    }
}

/* An element stands where the result so far was meant, as in `best = f(a[i], a[i + 1])`. */
static void offer_variable_for_element(struct mutation_list *list, const struct node *element)
{
    const struct node *assignment = enclosing(element, NODE_ASSIGNMENT);
    if (assignment && node_holds(assignment->last_child, element) &&
        is_number(list->tree, assignment->child) && enclosing(element, NODE_LOOP)) {
        offer_node(list, OP_NAME_IN_STATEMENT, element, "%.*s", NODE_TEXT(assignment->child));
    }
}

/* A loop's bound was taken once, but what it measures changes in the loop. */
static void offer_fresh_bound(struct mutation_list *list, const struct node *name)
{
    const struct symbol *symbol = symbol_of(list->tree, name);
    const struct node *loop = enclosing(name, NODE_LOOP);
    const struct node *value = is_variable(symbol) ? symbol->node->body : NULL;
    if (loop && node_holds(loop->condition, name) && value && value->kind == NODE_CALL &&
        node_mentions(value, "size length strlen")) {
        offer_node(list, OP_NAME_IN_STATEMENT, name, "%.*s", NODE_TEXT(value));
    }
}

void offer_name_mutations(struct mutation_list *list, const struct node *node)
{
    const struct tree *tree = list->tree;
    if (is_name(node)) {
        offer_other_variables(list, node);
    } else if (is_cell(node) && !is_constant(tree, node->last_child)) {
        offer_swap(list, OP_SWAP_NAMES, node->child->last_child, node->last_child);
    } else if (is_statement(node) || node->kind == NODE_MACRO) {
        offer_renamings_in_statement(list, node);
    }
    if (!list->constants->cells && node->kind == NODE_NAME) {
        offer_fresh_bound(list, node);
    } else if (!list->constants->cells && node->kind == NODE_INDEX && is_number(tree, node)) {
        offer_variable_for_element(list, node);
    }
    const struct node *parent = node->parent;
    bool listed = parent && ((parent->kind == NODE_CALL && node != parent->child) ||
                             parent->kind == NODE_LIST || parent->kind == NODE_SEQUENCE ||
                             node_is(parent, NODE_OTHER, "new"));
    if (listed && node->next && is_integer(tree, node) && is_integer(tree, node->next) &&
        !is_constant(tree, node)) {
        offer_swap(list, OP_SWAP_ARGUMENTS, node, node->next);
    }
}
