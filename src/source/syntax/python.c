/* Parses Python's statements, and works out its names and their types from how they are used. */
#include "source/syntax/parser.h"

enum { DEEPEST_SUITE = 40 };

static bool parse_suite(struct parser *parser, struct node *block, int column, int nesting);

/* `=` binds more loosely than a comma here, unlike in C. */
static struct node *parse_targets_and_value(struct parser *parser)
{
    struct node *left = parse_expression(parser);
    if (!left || !token_is(parser->at, "=")) {
        return left;
    }
    struct node *node = node_open(parser, NODE_ASSIGNMENT, left->first);
    if (!node_adopt(node, left)) {
        return NULL;
    }
    node->mark = parser->at++;
    return node_adopt(node, parse_targets_and_value(parser)) ? node_close(parser, node) : NULL;
}

static bool at_statement_end(const struct parser *parser)
{
    return parser->at->size == 0 || token_is(parser->at, ";");
}

static struct node *parse_small_statement(struct parser *parser)
{
    struct checkpoint start = parser_save(parser);
    const struct token *first = parser->at;
    bool jumps = token_in(first, "return break continue");
    struct node *node = node_open(parser, jumps ? NODE_JUMP : NODE_SIMPLE, first);
    parser->at += jumps || token_is(first, "pass");
    if ((at_statement_end(parser) || node_adopt(node, parse_targets_and_value(parser))) &&
        at_statement_end(parser)) {
        return parser->at > first ? node_close(parser, node) : NULL;
    }
    parser_restore(parser, &start);
    while (!at_statement_end(parser)) {
        parser->at = token_skip(parser->at);
    }
    return node_close(parser, node_open(parser, NODE_OPAQUE, first));
}

static void parse_line(struct parser *parser, struct node *block)
{
    do {
        node_adopt(block, parse_small_statement(parser));
    } while (parser_accept(parser, ";"));
    parser->at = token_skip(parser->at);
}

static const struct token *find_colon(const struct token *at)
{
    while (at->size > 0 && !token_is(at, ":")) {
        at = token_skip(at);
    }
    return at->size > 0 ? at : NULL;
}

static void declare_parameters(struct parser *parser, struct node *function)
{
    const struct token *open = function->mark + 1;
    for (const struct token *at = open + 1; open->partner && at < open->partner;
         at = token_skip(at)) {
        if (at->kind == TOKEN_WORD && token_in(at - 1, "( ,")) {
            parser_declare(parser, SYMBOL_PARAMETER, at, function)->type.kind = VALUE_INTEGER;
        }
    }
}

static void parse_head(struct parser *parser, struct node *node, const struct token *colon)
{
    if (node->kind == NODE_FUNCTION || node->kind == NODE_CLASS) {
        node->mark = parser->at;
        node->symbol = parser_declare(
            parser, node->kind == NODE_CLASS ? SYMBOL_TYPE : SYMBOL_FUNCTION, node->mark, node);
        parser->scope = node;
        if (node->kind == NODE_FUNCTION) {
            declare_parameters(parser, node);
        }
    } else if (node->kind != NODE_COMPOUND) {
        struct checkpoint start = parser_save(parser);
        struct node *head = parse_expression(parser);
        if (head && parser->at == colon) {
            node_adopt(node, head);
            node->condition = token_is(node->mark, "for") ? NULL : head;
        } else {
            parser_restore(parser, &start);
        }
    }
}

static struct node *parse_clause_body(struct parser *parser, const struct token *colon, int column,
                                      int nesting)
{
    bool indented = colon[1].kind == TOKEN_NEWLINE;
    parser->at = colon + 1 + indented;
    struct node *block = node_open(parser, NODE_BLOCK, parser->at);
    if (block && !indented) {
        parse_line(parser, block);
    } else if (block && (parser->at->column <= column ||
                         !parse_suite(parser, block, parser->at->column, nesting + 1))) {
        return NULL;
    }
    if (!block || !block->child) {
        return NULL;
    }
    block->end = block->last_child->end;
    return block;
}

static struct node *parse_clause(struct parser *parser, int nesting)
{
    const struct token *first = parser->at, *colon = find_colon(first);
    enum node_kind kind = token_in(first, "if elif")     ? NODE_IF
                          : token_in(first, "for while") ? NODE_LOOP
                          : token_is(first, "def")       ? NODE_FUNCTION
                          : token_is(first, "class")     ? NODE_CLASS
                                                         : NODE_COMPOUND;
    struct node *node = node_open(parser, kind, first), *outer = parser->scope;
    if (!node || !colon || nesting > DEEPEST_SUITE) {
        return NULL;
    }
    parser->at++;
    parse_head(parser, node, colon);
    node->body = node_adopt(node, parse_clause_body(parser, colon, first->column, nesting));
    parser->scope = outer;
    const struct token *next = parser->at;
    if (node->body && kind == NODE_IF && next->column == first->column &&
        token_in(next, "elif else")) {
        node->otherwise =
            node_adopt(node, token_is(next + 1, ":")
                                 ? parse_clause_body(parser, next + 1, next->column, nesting)
                                 : parse_clause(parser, nesting + 1));
        if (!node->otherwise) {
            return NULL;
        }
    }
    if (!node->body) {
        return NULL;
    }
    node->end = node->last_child->end;
    return node;
}

static bool parse_suite(struct parser *parser, struct node *block, int column, int nesting)
{
    while (parser->at->kind != TOKEN_END && parser->at->column >= column) {
        struct checkpoint start = parser_save(parser);
        if (!token_in(parser->at, "if elif else for while def class try except finally with")) {
            parse_line(parser, block);
        } else if (!parser_descend(parser)) {
            return false;
        } else {
            /* parser_descend was called only to charge for the work. Expressions begin at depth 0.
             */
            parser->depth--;
            if (!node_adopt(block, parse_clause(parser, nesting))) {
                parser_restore(parser, &start);
                parse_line(parser, block);
            }
        }
    }
    return true;
}

static bool is_loop_target(const struct node *node)
{
    for (const struct token *at = node->first; at > node->first - DEEPEST_SUITE; at--) {
        if (token_is(at, "for")) {
            return true;
        }
        if (token_is(at, "in") || at == statement_of(node)->first) {
            return false;
        }
    }
    return false;
}

static bool is_declared_outer(const struct node *function, const struct token *name)
{
    FOR_EACH_NODE (node, function) {
        bool lists = node_is(node, NODE_OPAQUE, "global nonlocal");
        for (const struct token *at = node->first; lists && at < node->end; at++) {
            if (tokens_equal(at, name)) {
                return true;
            }
        }
    }
    return false;
}

static void declare_target(struct parser *parser, struct node *node)
{
    struct tree *tree = parser->tree;
    const struct node *scope =
        enclosing(node, node->kind == NODE_NAME ? NODE_FUNCTION : NODE_CLASS);
    const struct symbol *known = symbol_of(tree, node);
    bool outer = scope && node->kind == NODE_NAME && is_declared_outer(scope, node->mark);
    scope = scope && !outer ? scope : tree->nodes;
    if (!known || (known->scope != scope && !outer && node->kind == NODE_NAME)) {
        parser->scope = &tree->nodes[node_index(tree, scope)];
        parser_declare(parser, SYMBOL_VARIABLE, node->mark, node)->type.kind = VALUE_INTEGER;
    }
}

static enum value_kind kind_of_value(const struct tree *tree, const struct node *value)
{
    if (node_mentions(value, "True False") && value->kind != NODE_CALL) {
        return VALUE_BOOLEAN;
    }
    bool holds = value->kind == NODE_LIST || node_mentions(value, "set deque dict list split iter");
    return holds || type_of(tree, value).kind == VALUE_OBJECT ? VALUE_OBJECT : VALUE_INTEGER;
}

static void learn_type(const struct tree *tree, const struct node *node, struct symbol *symbol)
{
    const struct node *use = node;
    int rank = 0;
    for (; use->parent->kind == NODE_INDEX && use->parent->child == use; use = use->parent) {
        rank++;
    }
    const struct node *parent = use->parent;
    struct value_type *type = &symbol->type;
    if (rank > type->rank) {
        type->rank = rank;
        type->kind = type->kind == VALUE_OBJECT ? VALUE_INTEGER : type->kind;
    }
    enum value_kind kind = parent->kind == NODE_MEMBER ? VALUE_OBJECT : VALUE_INTEGER;
    if (parent->kind == NODE_ASSIGNMENT && parent->child == use) {
        kind = kind_of_value(tree, parent->last_child);
    }
    if (kind == VALUE_BOOLEAN || (kind == VALUE_OBJECT && type->rank == 0)) {
        type->kind = kind;
    }
}

void parse_python(struct parser *parser)
{
    struct tree *tree = parser->tree;
    parse_suite(parser, tree->nodes, 0, 0);
    for (int pass = 0; pass < 2; pass++) {
        FOR_EACH_NODE (node, tree->nodes) {
            if (node->kind != NODE_NAME && node->kind != NODE_MEMBER) {
                continue;
            }
            const struct symbol *symbol = symbol_of(tree, node);
            if (pass == 0 && (is_written(node) || (statement_of(node) && is_loop_target(node)))) {
                declare_target(parser, &tree->nodes[node_index(tree, node)]);
            } else if (pass == 1 && is_variable(symbol)) {
                learn_type(tree, node, &tree->symbols[symbol - tree->symbols]);
            }
        }
    }
}
