#include "source/syntax/tree.h"

#include <stdlib.h>

int phrase_size(struct phrase phrase)
{
    if (phrase.end <= phrase.first) {
        return 0;
    }
    return (int)(phrase.end[-1].text - phrase.first->text) + phrase.end[-1].size;
}

struct phrase phrase_of(const struct node *node)
{
    return (struct phrase){node->first, node->end};
}

bool phrases_equal(struct phrase a, struct phrase b)
{
    bool equal = a.end - a.first == b.end - b.first;
    for (int index = 0; equal && index < a.end - a.first; index++) {
        equal = tokens_equal(a.first + index, b.first + index);
    }
    return equal;
}

int node_size(const struct node *node)
{
    return phrase_size(phrase_of(node));
}

int node_index(const struct tree *tree, const struct node *node)
{
    return (int)(node - tree->nodes);
}

int count_children(const struct node *node)
{
    int count = 0;
    for (const struct node *child = node->child; child; child = child->next) {
        count++;
    }
    return count;
}

bool is_expression(const struct node *node)
{
    return node->kind <= NODE_OTHER;
}

bool is_statement(const struct node *node)
{
    if (node->kind < NODE_SIMPLE || node->kind > NODE_OPAQUE) {
        return false;
    }
    return node->parent->kind != NODE_LOOP || node->parent->body == node;
}

bool nodes_equal(const struct node *a, const struct node *b)
{
    return phrases_equal(phrase_of(a), phrase_of(b));
}

bool node_holds(const struct node *outer, const struct node *inner)
{
    return outer && inner && outer->first <= inner->first && inner->end <= outer->end;
}

bool node_is(const struct node *node, enum node_kind kind, const char *marks)
{
    return node && node->kind == kind && token_in(node->mark, marks);
}

const struct token *node_mentions(const struct node *node, const char *words)
{
    for (const struct token *token = node->first; token < node->end; token++) {
        if (token_in(token, words)) {
            return token;
        }
    }
    return NULL;
}

const struct node *node_after(const struct node *root, const struct node *node)
{
    if (node->child) {
        return node->child;
    }
    while (node != root && !node->next && node->parent) {
        node = node->parent;
    }
    return node == root ? NULL : node->next;
}

const struct node *enclosing(const struct node *node, enum node_kind kind)
{
    do {
        node = node->parent;
    } while (node && node->kind != kind);
    return node;
}

const struct node *statement_of(const struct node *node)
{
    while (node && !is_statement(node)) {
        node = node->parent;
    }
    return node;
}

bool leave_line_alone(const struct tree *tree, bool *left_alone, int line)
{
    const struct node *smallest = NULL;
    FOR_EACH_NODE (node, tree->nodes) {
        bool on_line = node->parent && !is_expression(node) && node->kind != NODE_DECLARATOR &&
                       node->first->line <= line && line <= node->end[-1].line;
        if (on_line && left_alone[node_index(tree, node)]) {
            break;
        }
        smallest = on_line && (!smallest || smallest->first->line < line) ? node : smallest;
    }
    if (smallest) {
        left_alone[node_index(tree, smallest)] = true;
    }
    return smallest;
}

const struct node *without_parentheses(const struct node *node)
{
    while (node->kind == NODE_GROUP) {
        node = node->child;
    }
    return node;
}

bool integer_value(const struct node *node, long *value)
{
    bool negated = node_is(node, NODE_PREFIX, "-");
    const struct node *digits = negated ? node->child : node;
    if (digits->kind != NODE_LITERAL || digits->mark->kind != TOKEN_NUMBER) {
        return false;
    }
    char *end;
    long long number = strtoll(digits->mark->text, &end, 0);
    bool whole = end == digits->mark->text + digits->mark->size && number < INT32_MAX;
    *value = whole ? (long)(negated ? -number : number) : 0;
    return whole;
}

bool is_constant(const struct tree *tree, const struct node *node)
{
    node = node_is(node, NODE_PREFIX, "-") ? node->child : node;
    if (node->kind != NODE_NAME) {
        return node->kind == NODE_LITERAL;
    }
    const struct symbol *symbol = symbol_of(tree, node);
    if (symbol) {
        return symbol->is_constant && symbol->type.rank == 0;
    }
    return node->mark->text[0] >= 'A' && node->mark->text[0] <= 'Z'; /* INT_MAX, an enumerator */
}

bool is_written(const struct node *node)
{
    const struct node *parent = node->parent;
    if (parent->kind == NODE_SEQUENCE || parent->kind == NODE_LIST) {
        return is_written(parent);
    }
    if (node_is(parent, NODE_BINARY, ">>")) {
        return parent->child != node && node_mentions(parent->child, "cin in fin is");
    }
    return (parent->kind == NODE_ASSIGNMENT && parent->child == node) ||
           parent->kind == NODE_POSTFIX || node_is(parent, NODE_PREFIX, "++ -- &");
}

/* ---- Names ----------------------------------------------------------------------------------- */

static bool is_in_macro(const struct tree *tree, const struct token *place)
{
    for (const struct node *node = tree->nodes->child; node; node = node->next) {
        if (node->first <= place && place < node->end) {
            return node->kind == NODE_MACRO;
        }
    }
    return false;
}

static bool is_member(const struct tree *tree, const struct symbol *symbol)
{
    return symbol->scope->kind == NODE_CLASS && symbol->scope != tree->nodes;
}

static bool is_in_scope(const struct tree *tree, const struct symbol *symbol,
                        const struct token *place)
{
    const struct node *scope = symbol->scope;
    if (place < scope->first || (scope->end && place >= scope->end)) {
        return false;
    }
    if (!tree->traits->declares_variables) {
        return !is_member(tree, symbol);
    }
    return symbol->name <= place || is_member(tree, symbol) ||
           (symbol->kind == SYMBOL_FUNCTION && scope->kind == NODE_CLASS) ||
           (scope == tree->nodes && is_in_macro(tree, place));
}

const struct symbol *symbol_at(const struct tree *tree, const struct token *name,
                               const struct token *place)
{
    const struct symbol *best = NULL;
    FOR_EACH_SYMBOL (symbol, tree) {
        if (tokens_equal(symbol->name, name) && is_in_scope(tree, symbol, place) &&
            (!best || symbol->scope->first >= best->scope->first)) {
            best = symbol;
        }
    }
    return best;
}

static const struct symbol *member_named(const struct tree *tree, const struct token *name)
{
    FOR_EACH_SYMBOL (symbol, tree) {
        if (is_member(tree, symbol) && tokens_equal(symbol->name, name)) {
            return symbol;
        }
    }
    return NULL;
}

const struct symbol *symbol_of(const struct tree *tree, const struct node *node)
{
    while (node->kind == NODE_INDEX || node->kind == NODE_CALL) {
        node = node->child;
    }
    if (node->kind != NODE_NAME && node->kind != NODE_MEMBER) {
        return NULL;
    }
    const struct symbol *symbol =
        node->kind == NODE_NAME ? symbol_at(tree, node->mark, node->mark) : NULL;
    return symbol ? symbol : member_named(tree, node->mark); /* a method outside its class, too */
}

bool is_variable(const struct symbol *symbol)
{
    return symbol && (symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_PARAMETER);
}

bool is_scalar(struct value_type type)
{
    return type.rank == 0 && type.kind >= VALUE_INTEGER && type.kind <= VALUE_BOOLEAN;
}

static enum value_kind literal_kind(const struct tree *tree, const struct token *token)
{
    if (token->kind == TOKEN_STRING) {
        return !tree->traits->has_characters && token->size == 3 ? VALUE_CHARACTER : VALUE_OBJECT;
    }
    return token->kind == TOKEN_NUMBER      ? VALUE_INTEGER
           : token->kind == TOKEN_CHARACTER ? VALUE_CHARACTER
                                            : VALUE_BOOLEAN;
}

static enum value_kind operation_kind(const struct tree *tree, const struct node *node)
{
    if (token_in(node->mark, "< <= > >= == != && || ! and or not in is")) {
        return VALUE_BOOLEAN;
    }
    if (node_is(node, NODE_PREFIX, "* &")) {
        return VALUE_UNKNOWN;
    }
    bool counts =
        token_in(node->mark, "% / //") ||
        (is_scalar(type_of(tree, node->child)) &&
         (node->child == node->last_child || type_of(tree, node->last_child).kind != VALUE_OBJECT));
    return counts ? VALUE_INTEGER : VALUE_UNKNOWN;
}

static struct value_type named_type(const struct tree *tree, const struct node *node)
{
    const struct symbol *symbol = symbol_of(tree, node);
    const struct node *name = node->kind == NODE_CALL ? node->child : node;
    if (symbol && symbol->kind != SYMBOL_TYPE &&
        (node->kind == NODE_CALL || symbol->kind != SYMBOL_FUNCTION)) {
        return symbol->type;
    }
    bool counts = node->kind == NODE_CALL
                      ? token_in(name->mark, "abs min max len fabs size indexOf index")
                      : node_is(name, NODE_MEMBER, "first second length");
    return (struct value_type){.kind = counts ? VALUE_INTEGER : VALUE_UNKNOWN};
}

struct value_type type_of(const struct tree *tree, const struct node *node)
{
    struct value_type type = {0};
    node = without_parentheses(node);
    if (node->kind == NODE_LITERAL) {
        type.kind = literal_kind(tree, node->mark);
    } else if (node->kind == NODE_NAME || node->kind == NODE_MEMBER || node->kind == NODE_CALL) {
        type = named_type(tree, node);
    } else if (node->kind == NODE_INDEX) {
        type = type_of(tree, node->child);
        type = type.rank > 0 ? (struct value_type){type.kind, type.rank - 1, NULL}
                             : (struct value_type){0};
    } else if (node->kind >= NODE_PREFIX && node->kind <= NODE_BINARY) {
        type.kind = operation_kind(tree, node);
    } else if (node->kind == NODE_CHOICE) {
        type = type_of(tree, node->last_child);
    }
    return type;
}

bool can_stand_at(const struct tree *tree, struct phrase phrase, const struct token *place)
{
    for (const struct token *at = phrase.first; at < phrase.end; at++) {
        if (at->kind != TOKEN_WORD || (at > phrase.first && token_in(at - 1, ". ->"))) {
            continue;
        }
        const struct symbol *symbol = symbol_at(tree, at, at);
        bool its_own =
            symbol && symbol->scope->first >= phrase.first && symbol->scope->end <= phrase.end;
        if (!its_own && symbol != symbol_at(tree, at, place)) {
            return false;
        }
    }
    return true;
}
