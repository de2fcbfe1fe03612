/* Parses what C, C++ and Java declare: variables, parameters and macros. */
#include "source/syntax/parser.h"

/* Parses a name with the stars before it and the brackets after it, as in `*rows[10]`. */
static struct symbol *parse_declared_name(struct parser *parser, enum symbol_kind kind,
                                          struct declared_type declared, struct node *node)
{
    for (; token_in(parser->at, "* & && const ..."); parser->at++) {
        declared.type.rank += token_in(parser->at, "* ...");
    }
    if (parser->at->kind != TOKEN_WORD || !token_in(parser->at + 1, "= ; , [ ( { : )")) {
        return NULL;
    }
    struct symbol *symbol = parser_declare(parser, kind, parser->at++, node);
    for (; token_is(parser->at, "[") && parser->at->partner; parser->at = token_skip(parser->at)) {
        symbol->dimensions++;
    }
    symbol->type = declared.type;
    symbol->type.rank += symbol->dimensions;
    symbol->is_constant = declared.is_constant;
    symbol->is_static = declared.is_static;
    return symbol;
}

/* Parses the names in `auto [row, column]`. */
static bool parse_bindings(struct parser *parser, struct node *node)
{
    const struct token *open = parser->at + token_in(parser->at, "& &&");
    if (!token_is(parser->at - 1, "auto") || !token_is(open, "[") || !open->partner) {
        return false;
    }
    for (const struct token *name = open + 1; name < open->partner; name += 2) {
        node->symbol = parser_declare(parser, SYMBOL_VARIABLE, name, node);
        node->symbol->type.kind = VALUE_INTEGER;
    }
    parser->at = open->partner + 1;
    return node->symbol;
}

static struct node *parse_declarator(struct parser *parser, struct declared_type declared)
{
    struct node *node = node_open(parser, NODE_DECLARATOR, parser->at);
    enum symbol_kind kind = declared.is_typedef ? SYMBOL_TYPE : SYMBOL_VARIABLE;
    if (!node || (!parse_bindings(parser, node) &&
                  !(node->symbol = parse_declared_name(parser, kind, declared, node)))) {
        return NULL;
    }
    struct symbol *symbol = node->symbol;
    if (token_is(parser->at, "(") &&
        (names_type(parser, parser->at + 1) || token_is(parser->at + 1, ")"))) { /* a prototype */
        parser->tree->symbol_count--;
        return NULL;
    }
    if (token_in(parser->at, "( {")) {
        node->body = parse_bracketed(parser, node_open(parser, NODE_LIST, parser->at));
    } else if (parser_accept(parser, "=")) {
        node->body = parse_assignment(parser);
    } else {
        return node_close(parser, node);
    }
    if (!node_adopt(node, node->body)) {
        return NULL;
    }
    if (node->body->kind == NODE_FUNCTION) {
        symbol->kind = SYMBOL_FUNCTION;
        symbol->node = node->body;
        symbol->type = (struct value_type){0};
        node->body->symbol = symbol;
    } else if (symbol->type.name && token_in(symbol->type.name, "auto var")) {
        symbol->type = type_of(parser->tree, node->body);
    }
    return node_close(parser, node);
}

static struct node *parse_declarators(struct parser *parser, struct node *node,
                                      struct declared_type declared)
{
    do {
        if (!node_adopt(node, parse_declarator(parser, declared))) {
            return NULL;
        }
    } while (parser_accept(parser, ","));
    return node_close(parser, node);
}

struct node *parse_declaration(struct parser *parser)
{
    struct node *node = node_open(parser, NODE_DECLARATION, parser->at);
    struct declared_type declared;
    return parse_type(parser, &declared) ? parse_declarators(parser, node, declared) : NULL;
}

void parse_parameters(struct parser *parser, struct node *function, const struct token *open)
{
    const struct token *close = open ? open->partner : NULL;
    for (parser->at = open; close && parser->at < close;) {
        struct declared_type declared;
        parser->at++;
        if (parse_type(parser, &declared)) {
            parse_declared_name(parser, SYMBOL_PARAMETER, declared, function);
        }
        while (parser->at < close && !token_is(parser->at, ",")) {
            parser->at = token_skip(parser->at);
        }
    }
}

static void parse_macro_body(struct parser *parser, struct node *macro, const struct token *end)
{
    struct checkpoint start = parser_save(parser);
    struct declared_type declared;
    if (names_type(parser, parser->at) && parse_type(parser, &declared) && parser->at == end) {
        macro->symbol->kind = SYMBOL_TYPE;
        macro->symbol->type = declared.type;
        return;
    }
    parser_restore(parser, &start);
    struct node *body = parse_expression(parser);
    if (body && parser->at == end) {
        macro->body = node_adopt(macro, body);
        macro->symbol->type = type_of(parser->tree, body);
        macro->symbol->is_constant = macro->mark + 1 == body->first;
    } else {
        parser_restore(parser, &start);
    }
}

struct node *parse_macro(struct parser *parser)
{
    struct node *macro = node_open(parser, NODE_MACRO, parser->at), *outer = parser->scope;
    const struct token *name = parser->at + 1, *end = name;
    while (end->size > 0) {
        end++;
    }
    if (macro && name->kind == TOKEN_WORD) {
        macro->mark = name;
        parser->scope = parser->tree->nodes;
        macro->symbol = parser_declare(parser, SYMBOL_MACRO, name, macro);
        parser->scope = macro;
        parser->at = name + 1;
        if (name->text[name->size] == '(' && name[1].partner && name[1].partner < end) {
            for (parser->at++; parser->at < name[1].partner; parser->at += 2) {
                parser_declare(parser, SYMBOL_PARAMETER, parser->at, macro)->type.kind =
                    VALUE_INTEGER;
            }
            parser->at = name[1].partner + 1;
        }
        parse_macro_body(parser, macro, end);
    }
    parser->scope = outer;
    parser->at = token_skip(end);
    return node_close(parser, macro);
}
