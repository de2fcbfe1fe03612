/* Mutations that stand for no known slip. They put the function's own variables and formulas
 * together in every short way, and leave it to the cases to choose. There are thousands, so they
 * get a build of their own, once the others have failed. */
#include "repair/mutations/offer.h"

enum { MOST_LEAVES = 9, MOST_FORMULAS = 24, LONGEST_FORMULA = 13, LONGEST_COPY = 24 };

/* Different expressions of one function, the nearest to some place first. */
struct ingredients {
    const struct node *items[MOST_FORMULAS];
    int count;
};

static bool is_value(const struct tree *tree, const struct node *node)
{
    return is_expression(node) && node->kind != NODE_GROUP && is_number(tree, node) &&
           !node_mentions(node, "= += -= ++ -- pop poll cout") && !reads_input(tree, node) &&
           !(node->parent->kind == NODE_CALL && node == node->parent->child);
}

static ptrdiff_t distance(const struct node *a, const struct node *b)
{
    return a->first < b->first ? b->first - a->first : a->first - b->first;
}

/* A leaf is a variable, an element or a number above 0. */
static bool is_leaf(const struct tree *tree, const struct node *node)
{
    return is_variable(symbol_of(tree, node)) ||
           (is_constant(tree, node) && !token_in(node->mark, "0 -"));
}

static struct ingredients list_ingredients(const struct tree *tree, const struct node *place,
                                           bool only_leaves)
{
    struct ingredients found = {0};
    int most = only_leaves ? MOST_LEAVES : MOST_FORMULAS;
    FOR_EACH_NODE (node, function_of(tree, place)) {
        if (node->end - node->first > LONGEST_FORMULA || !is_value(tree, node) ||
            (only_leaves && !is_leaf(tree, node)) ||
            !can_stand_at(tree, phrase_of(node), place->first)) {
            continue;
        }
        int at = 0;
        while (at < found.count && !nodes_equal(found.items[at], node)) {
            at++;
        }
        at -= at == most;
        if (at < found.count && distance(found.items[at], place) <= distance(node, place)) {
            continue;
        }
        found.count += at == found.count;
        for (; at > 0 && distance(found.items[at - 1], place) > distance(node, place); at--) {
            found.items[at] = found.items[at - 1];
        }
        found.items[at] = node;
    }
    return found;
}

static bool is_tight(const struct node *node)
{
    return node->kind != NODE_BINARY && node->kind != NODE_CHOICE;
}

/* Offers a value in place of the node, in parentheses if it could bind to a neighbour. */
static void offer_value(struct mutation_list *list, const struct node *node, struct buffer *value)
{
    bool is_operand = node->parent->kind == NODE_BINARY || node->parent->kind == NODE_PREFIX ||
                      node->parent->kind == NODE_OTHER;
    offer_node(list, OP_BLIND_VALUE, node, "%s%s%s", is_operand ? "(" : "", buffer_text(value),
               is_operand ? ")" : "");
    list->failed |= value->failed;
    buffer_clear(value);
}

static void offer_values(struct mutation_list *list, const struct node *node)
{
    const struct tree *tree = list->tree;
    const struct ingredients formulas = list_ingredients(tree, node, false);
    const struct ingredients leaves = list_ingredients(tree, node, true);
    struct buffer own = {0}, value = {0};
    buffer_printf(&own, is_tight(node) ? "%.*s" : "(%.*s)", NODE_TEXT(node));
    const char *text = buffer_text(&own);
    for (int index = 0; index < formulas.count; index++) {
        if (!nodes_equal(formulas.items[index], node)) {
            add_joined(&value, phrase_of(formulas.items[index]));
            offer_value(list, node, &value);
        }
    }
    /* A term that is added to one part of a sum could as well be added to the whole. */
    bool is_term = node_is(node->parent, NODE_BINARY, "+ -") && is_number(tree, node->parent);
    for (int index = 0; index < leaves.count && !is_constant(tree, node); index++) {
        const struct node *leaf = leaves.items[index];
        bool is_whole = !holds_real(tree, node) && !holds_real(tree, leaf);
        for (const char *sign = is_term ? "*/%" : "+-*/%"; *sign; sign++) {
            if ((*sign != '%' || is_whole) && (node->parent->kind != NODE_INDEX || *sign < '.')) {
                buffer_printf(&value, "%s %c%s %.*s", text, *sign,
                              *sign == '/' && tree->traits->is_interpreted ? "/" : "",
                              NODE_TEXT(leaf));
                offer_value(list, node, &value);
            }
        }
    }
    if (node_is(node, NODE_BINARY, "-") && !tree->traits->indents_blocks) {
        buffer_printf(&value, "%s < 0 ? 0 : %s", text, text);
        offer_value(list, node, &value);
    }
    release_text(list, &own);
    release_text(list, &value);
}

static void offer_further_comparisons(struct mutation_list *list, const struct node *test)
{
    static const char *const SIGNS[] = {"<", ">", "==", "!=", "<=", ">="};
    const struct language_spelling *spelling = spelling_of(list);
    const struct ingredients leaves = list_ingredients(list->tree, test, true);
    bool is_loose = node_is(test, NODE_BINARY, "|| or") || test->kind == NODE_ASSIGNMENT;
    for (int pair = 0; pair < leaves.count * leaves.count; pair++) {
        const struct node *left = leaves.items[pair / leaves.count];
        const struct node *right = leaves.items[pair % leaves.count];
        for (size_t sign = 0; left <= right && sign < COUNT_OF(SIGNS); sign++) {
            const struct token zero = {.text = "0", .size = 1};
            struct phrase bound =
                left == right ? (struct phrase){&zero, &zero + 1} : phrase_of(right);
            offer_node(list, OP_BLIND_TEST, test, "%s%.*s%s %s %.*s %s %.*s", is_loose ? "(" : "",
                       NODE_TEXT(test), is_loose ? ")" : "", spelling->both, NODE_TEXT(left),
                       SIGNS[sign], PHRASE_TEXT(bound));
            offer_node(list, OP_BLIND_TEST, test, "%.*s %s %.*s %s %.*s", NODE_TEXT(test),
                       spelling->either, NODE_TEXT(left), SIGNS[sign], PHRASE_TEXT(bound));
        }
    }
}

/* Repeats one of the function's short statements after this one, or before the first of a block. */
static void offer_copies_beside(struct mutation_list *list, const struct node *statement)
{
    struct buffer text = {0};
    FOR_EACH_NODE (other, function_of(list->tree, statement)) {
        bool is_short =
            other->end - other->first <= LONGEST_COPY &&
            (other->kind == NODE_SIMPLE || (other->kind == NODE_IF && !other->otherwise));
        if (is_short && other != statement && !node_mentions(other, "break continue elif") &&
            can_stand_at(list->tree, phrase_of(other), statement->first)) {
            buffer_clear(&text);
            add_joined(&text, phrase_of(other));
            offer_beside(list, OP_BLIND_COPY, statement, PATCH_AFTER, "%s", buffer_text(&text));
            if (statement == first_statement(statement->parent)) {
                offer_beside(list, OP_BLIND_COPY, statement, PATCH_BEFORE, "%s",
                             buffer_text(&text));
            }
        }
    }
    release_text(list, &text);
}

/* Both arguments of C++'s min and max must have the very same type. */
static bool needs_own_type(const struct tree *tree, const struct node *node)
{
    const struct node *call = node->parent;
    return tree->language == LANGUAGE_CPP && call->kind == NODE_CALL && is_tight(node) &&
           token_in(call->child->mark, "min max");
}

void offer_blind_mutations(struct mutation_list *list, const struct node *node)
{
    const struct tree *tree = list->tree;
    const struct node *parent = node->parent;
    if (!parent || (!enclosing(node, NODE_FUNCTION) && !tree->traits->is_interpreted)) {
        return;
    }
    if (parent->condition == node && node->kind != NODE_LITERAL && !reads_input(tree, node) &&
        !node_is(parent, NODE_LOOP, "for") && parent->kind != NODE_COMPOUND) {
        offer_further_comparisons(list, node);
    } else if (is_value(tree, node) && !is_written(node) && parent->kind != NODE_SIMPLE &&
               !may_bind_reference(tree, parent) && !needs_own_type(tree, node)) {
        offer_values(list, node);
    } else if (is_statement(node) && node->kind != NODE_BLOCK && node->kind != NODE_JUMP) {
        offer_copies_beside(list, node);
    }
}
