/* Mutations for numbers of the wrong type: overflow, integer division, and formats that do not fit
 * their variables. */
#include "repair/mutations/offer.h"
#include "repair/mutations/prints.h"

#include <stdlib.h>

struct number_type {
    const char *name, *read_as, *printed_as;
};

static const struct number_type INT = {"int", "d", "d"}, LONG = {"long long", "lld", "lld"},
                                FLOAT = {"float", "f", "f"}, DOUBLE = {"double", "lf", "f"};

/* The first token of its type, or of a function's result. Accepts NULL. */
static const struct token *type_token(const struct symbol *symbol)
{
    if (!symbol || symbol->kind != SYMBOL_FUNCTION) {
        return symbol ? symbol->type.name : NULL;
    }
    const struct token *first = symbol->node->first;
    while (first < symbol->name && token_in(first, "public private static inline")) {
        first++;
    }
    return first;
}

/* NULL if it is none of these four. Java's long counts as long long. */
static const struct number_type *declared_type(const struct symbol *symbol)
{
    const struct token *name = type_token(symbol);
    if (!name) {
        return NULL;
    }
    return token_is(name, "int")                                  ? &INT
           : token_is(name, "float")                              ? &FLOAT
           : token_is(name, "double")                             ? &DOUBLE
           : token_is(name, "long") && token_is(name + 1, "long") ? &LONG
                                                                  : NULL;
}

/* A change of type. It is made to whole declarations, which are known by their type's token. */
struct retyping {
    const struct number_type *from, *to;
    const struct token *types[MOST_PATCHES];
    int count;
};

static bool is_retyped(const struct retyping *retyping, const struct symbol *symbol)
{
    for (int index = 0; symbol && index < retyping->count; index++) {
        if (retyping->types[index] == type_token(symbol)) {
            return true;
        }
    }
    return false;
}

/* Whether the expression's value comes from a retyped variable. An index does not count. */
static bool takes_new_type(const struct tree *tree, const struct retyping *retyping,
                           const struct node *node)
{
    if (node->kind == NODE_NAME || node->kind == NODE_INDEX || node->kind == NODE_MEMBER ||
        (node->kind == NODE_CALL && symbol_of(tree, node))) {
        return is_retyped(retyping, symbol_of(tree, node));
    }
    for (const struct node *part = node->child; part; part = part->next) {
        if (part != node->condition && takes_new_type(tree, retyping, part)) {
            return type_of(tree, node).kind != VALUE_BOOLEAN;
        }
    }
    return false;
}

static void retype(struct retyping *retyping, const struct symbol *symbol)
{
    if (declared_type(symbol) == retyping->from && !is_retyped(retyping, symbol) &&
        !token_is(symbol->name, "main") && retyping->count < MOST_PATCHES) {
        retyping->types[retyping->count++] = type_token(symbol);
    }
}

/* Whatever takes a retyped value, as a variable, a parameter or a result, needs the type too. */
static void follow_values(const struct tree *tree, struct retyping *retyping)
{
    FOR_EACH_NODE (node, tree->nodes) {
        const struct node *parent = node->parent;
        if (!is_expression(node) || !takes_new_type(tree, retyping, node)) {
            continue;
        }
        const struct symbol *callee = parent->kind == NODE_CALL ? symbol_of(tree, parent) : NULL;
        if (parent->kind == NODE_ASSIGNMENT && node != parent->child) {
            retype(retyping, symbol_of(tree, parent->child));
        } else if (parent->kind == NODE_DECLARATOR || parent->kind == NODE_JUMP) {
            retype(retyping,
                   (parent->kind == NODE_JUMP ? function_of(tree, node) : parent)->symbol);
        } else if (callee) {
            const struct node *argument = parent->child;
            FOR_EACH_SYMBOL (symbol, tree) {
                if (argument && symbol->kind == SYMBOL_PARAMETER && symbol->scope == callee->node &&
                    (argument = argument->next) == node) {
                    retype(retyping, symbol);
                }
            }
        }
    }
}

/* The type that a format's argument has once the retyping is made; NULL if that is not known. */
static const struct number_type *
argument_type(const struct tree *tree, const struct retyping *retyping, const struct node *argument)
{
    if (takes_new_type(tree, retyping, argument)) {
        return retyping->to == &LONG && holds_real(tree, argument) ? NULL : retyping->to;
    }
    argument = node_is(argument, NODE_PREFIX, "&") ? argument->child : argument;
    return retyping->count == 0 ? declared_type(symbol_of(tree, argument)) : NULL;
}

/* Makes the conversions in a call of scanf or printf fit the types of its arguments. */
static void patch_format(struct mutation_list *list, struct mutation *mutation,
                         const struct retyping *retyping, const struct node *call)
{
    const struct node *format = call->kind == NODE_CALL ? call->child->next : NULL;
    if (!format || !token_in(call->child->mark, "scanf scanf_s printf") ||
        format->first->kind != TOKEN_STRING || !list->tree->traits->is_native) {
        return;
    }
    bool prints = token_is(call->child->mark, "printf"), changed = false;
    const char *at = format->first->text, *end = at + node_size(format);
    struct buffer text = {0};
    for (const struct node *argument = format->next; at < end;) {
        size_t size = *at == '%' && argument ? conversion_size(at + 1) : 0;
        const struct number_type *type =
            size && strchr("dif", at[size]) ? argument_type(list->tree, retyping, argument) : NULL;
        const char *letters = !type ? "" : prints ? type->printed_as : type->read_as;
        size_t flags = strspn(at + 1, strchr(letters, 'd') ? "-+0123456789" : "-+0123456789.");
        bool fits =
            !type || (prints && at[size] == 'f' && letters[0] == 'f') ||
            (size == flags + strlen(letters) && !strncmp(at + 1 + flags, letters, size - flags));
        size += !size && at[0] == '%' && at[1] == '%';
        buffer_printf(&text, "%.*s%s", (int)(fits ? size : flags) + 1, at, fits ? "" : letters);
        changed |= !fits;
        argument = size && at[1] != '%' ? argument->next : argument;
        at += size + 1;
    }
    if (changed) {
        patch_node(list, mutation, format, "%s", buffer_text(&text));
    }
    release_text(list, &text);
}

static void offer_retyping(struct mutation_list *list, enum mutation_operator op,
                           struct retyping retyping)
{
    const struct tree *tree = list->tree;
    struct mutation mutation = {.op = op, .cost = retyping.count > 1, .standalone = true};
    for (int before = 0; before < retyping.count;) {
        before = retyping.count;
        follow_values(tree, &retyping);
    }
    bool java_long = retyping.to == &LONG && !tree->traits->is_native;
    for (int index = 0; index < retyping.count; index++) {
        const struct token *type = retyping.types[index];
        patch_phrase(list, &mutation, node_at(tree->nodes, type), (struct phrase){type, type + 1},
                     "%s", java_long ? "long" : retyping.to->name);
    }
    FOR_EACH_NODE (node, tree->nodes) {
        patch_format(list, &mutation, &retyping, node);
        const struct node *taker =
            node_is(node, NODE_MEMBER, "nextInt") ? node->parent->parent : NULL;
        if (taker && java_long &&
            is_retyped(&retyping, taker->kind == NODE_ASSIGNMENT ? symbol_of(tree, taker->child)
                                                                 : taker->symbol)) {
            patch_phrase(list, &mutation, node, (struct phrase){node->mark, node->mark + 1},
                         "nextLong");
        }
    }
    offer(list, &mutation);
}

/* Offers a wider type for the variables that sums and products are made of or stored in. */
static void offer_wider_types(struct mutation_list *list, const struct node *node)
{
    const struct tree *tree = list->tree;
    struct retyping whole = {.from = &INT, .to = &LONG}, real = {.from = &FLOAT, .to = &DOUBLE};
    for (const struct node *part = node->child; part; part = part->next) {
        retype(&whole, symbol_of(tree, without_parentheses(part)));
        retype(&real, symbol_of(tree, without_parentheses(part)));
        if (node->kind == NODE_ASSIGNMENT) {
            break;
        }
    }
    bool steps = node->last_child->kind == NODE_LITERAL && token_in(node->mark, "+ +=");
    if (whole.count > 0 && !steps) {
        offer_retyping(
            list, list->constants->has_long_numbers ? OP_WIDEN_FOR_LONG : OP_WIDEN_INTEGERS, whole);
    }
    if (real.count > 0) {
        offer_retyping(list, OP_WIDEN_REALS, real);
    }
}

static void offer_divisions(struct mutation_list *list, const struct node *node)
{
    const struct tree *tree = list->tree;
    const struct node *left = node->child, *right = node->last_child;
    bool whole =
        tree->traits->is_interpreted ? token_is(node->mark, "//") : !holds_real(tree, node);
    if (tree->traits->is_interpreted) {
        offer_mark(list, OP_REAL_DIVISION, node, whole ? "/" : "//");
    } else if (whole && !enclosing(node, NODE_INDEX)) {
        offer_node(list, OP_REAL_DIVISION, left, "(double)%.*s", NODE_TEXT(left));
    }
    if (whole) {
        offer_node(list, OP_ROUND_UP, left, "(%.*s + %.*s - 1)", NODE_TEXT(left), NODE_TEXT(right));
    }
}

/* An int takes a quotient or a real, and drops its fraction. */
static void offer_real_variable(struct mutation_list *list, const struct node *node)
{
    bool declares = node->kind == NODE_DECLARATOR;
    const struct node *value = declares ? node->body : node->last_child;
    struct retyping retyping = {.from = &INT, .to = &DOUBLE};
    if (value && holds_real(list->tree, value)) {
        retype(&retyping, declares ? node->symbol : symbol_of(list->tree, node->child));
        offer_retyping(list, OP_MAKE_REAL, retyping);
    }
}

void offer_number_type_mutations(struct mutation_list *list, const struct node *node)
{
    const struct tree *tree = list->tree;
    struct mutation format = {.op = OP_FITTING_FORMAT};
    patch_format(list, &format, &(struct retyping){0}, node);
    offer(list, &format);
    if (list->constants->cells) {
        return; /* a grid's numbers are small and whole */
    }
    if (node_is(node, NODE_BINARY, "/ //")) {
        offer_divisions(list, node);
    }
    if (!tree->traits->declares_variables) {
        return;
    }
    bool shifts = node_is(node, NODE_BINARY, "<<") && !node_mentions(node, "cout cerr");
    if (shifts || node_is(node, NODE_BINARY, "+ *") || node_is(node, NODE_ASSIGNMENT, "+= *=") ||
        (node_is(node, NODE_ASSIGNMENT, "=") && node_is(node->last_child, NODE_BINARY, "+ *") &&
         !node_is(node->last_child->last_child, NODE_LITERAL, "1"))) {
        offer_wider_types(list, node);
    }
    if (node_is(node, NODE_BINARY, "* <<") && is_integer(tree, node->child) &&
        !node_is(node->child, NODE_BINARY, "*") && !enclosing(node, NODE_INDEX)) {
        offer_node(list, OP_WIDEN_PRODUCT, node->child, "(%s)%.*s",
                   tree->traits->is_native ? "long long" : "long", NODE_TEXT(node->child));
    }
    if (node->kind == NODE_DECLARATOR || node->kind == NODE_ASSIGNMENT) {
        offer_real_variable(list, node);
    }
}
