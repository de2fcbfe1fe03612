#include "repair/mutations/sites.h"

bool is_logical(const struct node *node)
{
    return node_is(node, NODE_BINARY, "&& || and or");
}

const struct node *node_at(const struct node *node, const struct token *token)
{
    for (const struct node *child = node->child; child; child = child->next) {
        if (child->first <= token && token < child->end) {
            return node_at(child, token);
        }
    }
    return node;
}

static bool is_needed_within(const struct tree *tree, const struct symbol *symbol, int depth)
{
    for (const struct token *at = tree->tokens.items; at->kind != TOKEN_END; at++) {
        if (at == symbol->name || !tokens_equal(at, symbol->name)) {
            continue;
        }
        const struct node *use = node_at(tree->nodes, at), *owner = use;
        if (use->kind != NODE_NAME || use->mark != at) {
            return true;
        }
        while (is_expression(owner)) {
            owner = owner->parent;
        }
        bool defines = owner->kind == NODE_MACRO || owner->kind == NODE_DECLARATOR;
        if (defines && tree->language == LANGUAGE_C && owner->kind == NODE_DECLARATOR &&
            (owner->symbol->is_static || !enclosing(owner, NODE_FUNCTION))) {
            return true;
        }
        if (defines && (owner->kind == NODE_MACRO || owner->symbol->is_constant) &&
            (depth == 0 || is_needed_within(tree, owner->symbol, depth - 1))) {
            return true;
        }
    }
    return false;
}

bool is_needed_to_compile(const struct tree *tree, const struct symbol *symbol)
{
    return is_needed_within(tree, symbol, 2);
}

static bool declarator_can_switch(const struct tree *tree, const struct node *declarator)
{
    const struct symbol *symbol = declarator->symbol;
    if (symbol->is_constant && symbol->type.rank == 0 && is_needed_to_compile(tree, symbol)) {
        return false;
    }
    bool local = enclosing(declarator, NODE_FUNCTION);
    if (tree->language == LANGUAGE_C && local && symbol->is_static) {
        return symbol->is_constant; /* the schemata makes it automatic */
    }
    return tree->language != LANGUAGE_CPP || local || symbol->scope == tree->nodes ||
           !symbol->is_static;
}

static enum site_kind kind_in_loop_head(const struct node *node, const struct node *loop)
{
    if (node->kind == NODE_SEQUENCE) {
        return SITE_NONE;
    }
    if (!token_is(loop->mark, "for")) {
        return node == loop->child ? SITE_NONE : SITE_VALUE; /* rep(i, n) */
    }
    return token_is(node->first - 1, ":") ? SITE_NONE : SITE_EFFECT;
}

static enum site_kind expression_kind(const struct tree *tree, const struct node *node)
{
    const struct node *parent = node->parent, *owner = parent;
    while (is_expression(owner)) {
        owner = owner->parent;
    }
    if ((owner->kind == NODE_DECLARATOR && !declarator_can_switch(tree, owner)) ||
        (owner->kind == NODE_MACRO && is_needed_to_compile(tree, owner->symbol))) {
        return SITE_NONE;
    }
    if (is_logical(parent) || (parent == owner && owner->condition == node)) {
        /* A literal gets no switch, since Java must still see that while (true) never ends by
         * itself. */
        return node->kind == NODE_LITERAL ? SITE_NONE : SITE_CONDITION;
    }
    if (owner->kind == NODE_LOOP && owner->condition != parent &&
        (parent == owner || (parent->kind == NODE_SEQUENCE && parent->parent == owner))) {
        return kind_in_loop_head(node, owner);
    }
    if (owner->kind == NODE_DECLARATOR) {
        while (parent->kind == NODE_LIST) {
            parent = parent->parent;
        }
        bool has_value = node->kind != NODE_LIST && node->first->kind != TOKEN_STRING;
        return parent == owner && has_value ? SITE_VALUE : SITE_NONE;
    }
    /* Parentheses round a macro that lacks them would change what it means. */
    bool closed = node->kind != NODE_BINARY && node->kind != NODE_CHOICE;
    return parent == owner && owner->kind == NODE_MACRO && closed && is_scalar(type_of(tree, node))
               ? SITE_VALUE
               : SITE_NONE;
}

static bool is_statement_site(const struct node *node)
{
    const struct node *parent = node->parent;
    if (parent->kind == NODE_BLOCK) {
        return node->kind != NODE_OPAQUE &&
               !(token_in(node->first, "this super") && token_is(node->first + 1, "("));
    }
    return parent->kind == NODE_IF || parent->kind == NODE_LOOP;
}

enum site_kind site_kind(const struct tree *tree, const struct node *node)
{
    if (tree->traits->is_interpreted) { /* each mutation is compiled as it is tried */
        return is_statement(node) ? SITE_STATEMENT : SITE_NONE;
    }
    if (is_expression(node)) {
        return expression_kind(tree, node);
    }
    return is_statement(node) && is_statement_site(node) ? SITE_STATEMENT : SITE_NONE;
}

const struct node *site_of(const struct tree *tree, const struct node *node)
{
    for (; node->parent && node->kind != NODE_DECLARATOR && node->kind != NODE_DECLARATION &&
           node->kind != NODE_MACRO;
         node = node->parent) {
        if (site_kind(tree, node) != SITE_NONE) {
            return node;
        }
    }
    return NULL;
}
