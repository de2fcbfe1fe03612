#include "tester/trace/uses.h"

bool is_fixed(const struct tree *tree, const struct node *node)
{
    FOR_EACH_NODE (part, node) {
        bool varies = part->kind == NODE_NAME && !is_constant(tree, part);
        const struct symbol *symbol = part->kind == NODE_NAME ? symbol_of(tree, part) : NULL;
        if (symbol && symbol->kind == SYMBOL_VARIABLE && symbol->scope->kind != NODE_CLASS) {
            const struct node *value = symbol->node->body;
            varies |= !value || value->end > part->first || !is_fixed(tree, value);
        }
        if (varies || (symbol && symbol->kind == SYMBOL_PARAMETER) || part->kind == NODE_CALL ||
            part->kind == NODE_FUNCTION || (part->kind == NODE_OTHER && !part->child)) {
            return false;
        }
    }
    return true;
}

bool is_fixed_size(const struct tree *tree, const struct node *declarator)
{
    const struct token *end = declarator->body ? declarator->body->first : declarator->end;
    for (const struct token *at = declarator->symbol->name + 1; at < end; at++) {
        const struct symbol *symbol = at->kind == TOKEN_WORD ? symbol_at(tree, at, at) : NULL;
        if (symbol && is_variable(symbol) &&
            !(symbol->is_constant && symbol->scope->kind == NODE_CLASS)) {
            return false;
        }
    }
    return true;
}

/* The outermost tuple or list that the node is an item of, or else the node. */
static const struct node *whole_target(const struct node *node)
{
    while (node->parent->kind == NODE_SEQUENCE || node->parent->kind == NODE_LIST) {
        node = node->parent;
    }
    return node;
}

bool is_assigned(const struct node *node)
{
    node = whole_target(node);
    const struct node *assignment = node->parent;
    return assignment->kind == NODE_ASSIGNMENT && assignment->child == node &&
           assignment->parent->kind != NODE_CALL;
}

bool is_loop_variable(const struct node *node)
{
    const struct node *loop = statement_of(node);
    if (!node_is(loop, NODE_LOOP, "for") || node->kind != NODE_NAME) {
        return false;
    }
    const struct token *in = loop->mark;
    while (in < loop->body->first && !token_is(in, "in")) {
        in = token_skip(in);
    }
    return in < loop->body->first && node->end <= in;
}

bool is_input_target(const struct node *node)
{
    const struct node *argument = node_is(node->parent, NODE_PREFIX, "&") ? node->parent : node;
    const struct node *call = argument->parent;
    if (call->kind == NODE_BINARY) {
        return argument == node && is_written(node);
    }
    if (call->kind != NODE_CALL || call->child == argument) {
        return false;
    }
    const struct token *callee = call->child->mark;
    bool is_first = call->child->next == argument;
    return token_in(callee, "scanf fscanf sscanf getline") ? !is_first
           : token_is(callee, "scanf_s")
               ? argument != node
               : is_first && token_in(callee, "memset memcpy strcpy gets fgets");
}

const struct token *method_called_on(const struct node *node)
{
    const struct node *member = node->parent;
    return member->kind == NODE_MEMBER && is_callee(member) ? member->mark : NULL;
}
