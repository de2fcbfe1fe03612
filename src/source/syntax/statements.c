/* Parses the statements of C, C++ and Java. */
#include "source/syntax/parser.h"

static struct node *parse_statement(struct parser *parser);

struct node *parse_opaque(struct parser *parser)
{
    const struct token *first = parser->at, *at = first;
    bool is_label =
        token_in(first, "case default") || (first->size > 0 && token_is(first + 1, ":"));
    for (bool ended = false; !ended;) {
        const struct token *next = token_skip(at);
        if (first->kind == TOKEN_DEFINE) {
            ended = at->size == 0;
        } else {
            ended = token_is(at, is_label ? ":" : ";") || at->kind == TOKEN_DIRECTIVE ||
                    (token_is(at, "{") && !token_in(next, "; , ) . else catch finally"));
            ended = (ended && !token_is(next, "else")) || token_is(next, "}") ||
                    next->kind == TOKEN_DEFINE || next->kind == TOKEN_END;
        }
        at = next;
    }
    parser->at = at;
    return node_close(parser, node_open(parser, NODE_OPAQUE, first));
}

static struct node *parse_declaration_or_expression(struct parser *parser)
{
    struct checkpoint start = parser_save(parser);
    struct node *node = parse_declaration(parser);
    if (node && token_in(parser->at, "; :")) {
        return node;
    }
    parser_restore(parser, &start);
    return parse_expression(parser);
}

static bool parse_condition(struct parser *parser, struct node *node)
{
    return parser_accept(parser, "(") &&
           (node->condition = node_adopt(node, parse_expression(parser))) &&
           parser_accept(parser, ")");
}

static bool parse_body(struct parser *parser, struct node *node)
{
    node->body = node_adopt(node, parse_statement(parser));
    return node->body;
}

static bool parse_if(struct parser *parser, struct node *node)
{
    return parse_condition(parser, node) && parse_body(parser, node) &&
           (!parser_accept(parser, "else") ||
            (node->otherwise = node_adopt(node, parse_statement(parser))));
}

static bool parse_for_head(struct parser *parser, struct node *node)
{
    if (!parser_accept(parser, "(") ||
        (!token_is(parser->at, ";") &&
         !node_adopt(node, parse_declaration_or_expression(parser)))) {
        return false;
    }
    if (!parser_accept(parser, ":")) {
        if (!parser_accept(parser, ";") ||
            (!token_is(parser->at, ";") &&
             !(node->condition = node_adopt(node, parse_expression(parser)))) ||
            !parser_accept(parser, ";")) {
            return false;
        }
    }
    return (token_is(parser->at, ")") || node_adopt(node, parse_expression(parser))) &&
           parser_accept(parser, ")");
}

/* Parses the head of a loop such as rep(i, n). It declares its first argument, if that is new. */
static bool parse_macro_head(struct parser *parser, struct node *node)
{
    const struct token *counter = parser->at + 1;
    if (counter->kind == TOKEN_WORD && !symbol_at(parser->tree, counter, counter)) {
        parser_declare(parser, SYMBOL_VARIABLE, counter, node)->type.kind = VALUE_INTEGER;
    }
    return parse_bracketed(parser, node);
}

static bool parse_loop(struct parser *parser, struct node *node)
{
    if (token_is(node->mark, "do")) {
        return parse_body(parser, node) && parser_accept(parser, "while") &&
               parse_condition(parser, node) && parser_accept(parser, ";");
    }
    bool has_head = token_is(node->mark, "while") ? parse_condition(parser, node)
                    : token_is(node->mark, "for") ? parse_for_head(parser, node)
                                                  : parse_macro_head(parser, node);
    return has_head && parse_body(parser, node);
}

static bool parse_compound(struct parser *parser, struct node *node)
{
    if (token_is(node->mark, "switch")) {
        return parser_accept(parser, "(") && node_adopt(node, parse_expression(parser)) &&
               parser_accept(parser, ")") && node_adopt(node, parse_block(parser));
    }
    do {
        parser->at = token_is(parser->at, "(") ? token_skip(parser->at) : parser->at;
        if (!node_adopt(node, parse_block(parser))) {
            return false;
        }
    } while (parser_accept(parser, "catch") || parser_accept(parser, "finally"));
    return true;
}

static bool parse_jump(struct parser *parser, struct node *node)
{
    if (!token_is(node->mark, "return")) {
        parser->at += parser->at->kind == TOKEN_WORD;
    } else if (!token_is(parser->at, ";") && !node_adopt(node, parse_expression(parser))) {
        return false;
    }
    return parser_accept(parser, ";");
}

static struct node *parse_simple(struct parser *parser)
{
    const struct token *first = parser->at;
    struct node *content = token_is(first, ";") ? NULL : parse_declaration_or_expression(parser);
    if ((!content && parser->at != first) || !parser_accept(parser, ";")) {
        return NULL;
    }
    if (content && content->kind == NODE_DECLARATION) {
        return node_close(parser, content);
    }
    struct node *node = node_open(parser, NODE_SIMPLE, first);
    node_adopt(node, content);
    return node_close(parser, node);
}

static bool begins_macro_loop(const struct parser *parser)
{
    const struct token *name = parser->at;
    if (name->kind != TOKEN_WORD || !token_is(name + 1, "(")) {
        return false;
    }
    const struct symbol *symbol = symbol_at(parser->tree, name, name);
    return symbol && symbol->kind == SYMBOL_MACRO &&
           token_in(token_skip(symbol->name + 1), "for while");
}

static struct node *parse_known_statement(struct parser *parser)
{
    const struct token *first = parser->at;
    if (first->kind == TOKEN_DEFINE) {
        return parse_macro(parser);
    }
    if (token_is(first, "{")) {
        return parse_block(parser);
    }
    /* A label that names a loop must stay next to it. */
    if (parser->tree->traits->labels_loops && first->kind == TOKEN_WORD &&
        token_is(first + 1, ":") && token_in(first + 2, "for while do")) {
        parser->at += 2;
    }
    enum node_kind kind = token_is(parser->at, "if")                           ? NODE_IF
                          : token_in(parser->at, "switch try")                 ? NODE_COMPOUND
                          : token_in(parser->at, "return break continue goto") ? NODE_JUMP
                          : token_in(parser->at, "for while do") || begins_macro_loop(parser)
                              ? NODE_LOOP
                              : NODE_SIMPLE;
    if (kind == NODE_SIMPLE) {
        return parse_simple(parser);
    }
    struct node *node = node_open(parser, kind, first), *outer = parser->scope;
    if (!node) {
        return NULL;
    }
    node->mark = parser->at++;
    parser->scope = node;
    bool followed = kind == NODE_IF     ? parse_if(parser, node)
                    : kind == NODE_LOOP ? parse_loop(parser, node)
                    : kind == NODE_JUMP ? parse_jump(parser, node)
                                        : parse_compound(parser, node);
    parser->scope = outer;
    return followed ? node_close(parser, node) : NULL;
}

static struct node *parse_statement(struct parser *parser)
{
    if (parser->at->kind == TOKEN_END || token_is(parser->at, "}")) {
        return NULL;
    }
    struct checkpoint start = parser_save(parser);
    struct node *node = parser_descend(parser) ? parse_known_statement(parser) : NULL;
    parser->depth = start.parser.depth;
    if (!node) {
        parser_restore(parser, &start);
        node = parse_opaque(parser);
    }
    return node;
}

struct node *parse_block(struct parser *parser)
{
    const struct token *close = parser->at->partner;
    struct node *block = node_open(parser, NODE_BLOCK, parser->at), *outer = parser->scope;
    if (!block || !close || !parser_accept(parser, "{")) {
        return NULL;
    }
    parser->scope = block;
    while (parser->at < close && node_adopt(block, parse_statement(parser))) {
    }
    parser->scope = outer;
    return parser->at == close && parser_accept(parser, "}") ? node_close(parser, block) : NULL;
}
