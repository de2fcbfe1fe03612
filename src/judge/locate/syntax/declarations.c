/* Parses what C, C++ and Java declare: variables, functions, macros and classes. */
#include "judge/locate/syntax/parser.h"

static const char QUALIFIERS[] = "const constexpr final static extern register volatile inline "
                                 "public private protected struct class enum union typename "
                                 "friend virtual mutable synchronized typedef";
static const char INTEGERS[] = "int long short unsigned signed size_t byte __int64 int8_t uint8_t "
                               "int16_t uint16_t int32_t uint32_t int64_t uint64_t";
static const char OTHER_TYPES[] = "char bool boolean _Bool void float double auto";

struct declared_type {
    struct value_type type;
    bool is_constant, is_static, is_typedef;
};

static const struct symbol *type_named(const struct parser *parser, const struct token *token)
{
    const struct symbol *symbol = symbol_at(parser->tree, token, token);
    return symbol && symbol->kind == SYMBOL_TYPE ? symbol : NULL;
}

bool names_type(const struct parser *parser, const struct token *token)
{
    return token_in(token, INTEGERS) || token_in(token, OTHER_TYPES) ||
           token_in(token, "const struct") || type_named(parser, token);
}

/* Each word narrows the type, so that vector<string> comes out as characters of rank 2. */
static void add_type_word(const struct parser *parser, const struct token *word,
                          struct value_type *type)
{
    const struct symbol *named = type_named(parser, word);
    if (word->kind != TOKEN_WORD || token_in(word, "std const") || type->kind == VALUE_OBJECT) {
        return;
    }
    type->name = type->name ? type->name : named && named->type.name ? named->type.name : word;
    if (named) {
        type->kind = named->type.kind;
        type->rank += named->type.rank;
    } else if (token_in(word, "vector array string")) {
        type->rank++;
        type->kind = token_is(word, "string") ? VALUE_CHARACTER : type->kind;
    } else if (token_in(word, OTHER_TYPES)) {
        type->kind = token_is(word, "char")                 ? VALUE_CHARACTER
                     : token_in(word, "bool boolean _Bool") ? VALUE_BOOLEAN
                     : token_is(word, "void")               ? VALUE_VOID
                                                            : VALUE_UNKNOWN;
    } else if (type->kind == VALUE_UNKNOWN) {
        type->kind = token_in(word, INTEGERS) ? VALUE_INTEGER : VALUE_OBJECT;
    }
}

static void parse_qualifiers(struct parser *parser, struct declared_type *declared)
{
    for (; token_in(parser->at, QUALIFIERS); parser->at++) {
        declared->is_constant |= token_in(parser->at, "const constexpr final");
        declared->is_static |= token_is(parser->at, "static");
        declared->is_typedef |= token_is(parser->at, "typedef");
    }
}

static bool parse_type(struct parser *parser, struct declared_type *declared)
{
    *declared = (struct declared_type){0};
    parse_qualifiers(parser, declared);
    const struct token *first = parser->at, *at = first;
    while (token_in(at, INTEGERS) || token_in(at, OTHER_TYPES)) {
        at++;
    }
    const char *separator = parser->tree->language == LANGUAGE_JAVA ? "." : "::";
    for (bool more = at == first; more; at += more) {
        if (at->kind != TOKEN_WORD || token_in(at, "return delete new else throw goto using")) {
            return false;
        }
        at = token_is(at + 1, "<") ? skip_type_arguments(at + 1) : at + 1;
        if (!at) {
            return false;
        }
        more = token_is(at, separator);
    }
    for (const struct token *word = first; word < at; word++) {
        add_type_word(parser, word, &declared->type);
    }
    for (parser->at = at; token_is(parser->at, "[") && token_is(parser->at + 1, "]");) {
        parser->at += 2;
        declared->type.rank++;
    }
    parse_qualifiers(parser, declared);
    return true;
}

/* The stars, the name and the brackets. */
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

/* As in auto [row, column]. */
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

struct node *parse_function(struct parser *parser, struct node *function,
                            const struct token *parameters)
{
    if (!function) {
        return NULL;
    }
    const struct token *body = parser->at, *close = parameters ? parameters->partner : NULL;
    struct node *outer = parser->scope;
    parser->scope = function;
    for (parser->at = parameters; close && parser->at < close;) {
        struct declared_type declared;
        parser->at++;
        if (parse_type(parser, &declared)) {
            parse_declared_name(parser, SYMBOL_PARAMETER, declared, function);
        }
        while (parser->at < close && !token_is(parser->at, ",")) {
            parser->at = token_skip(parser->at);
        }
    }
    parser->at = body;
    function->body = node_adopt(function, parse_block(parser));
    parser->scope = outer;
    return function->body ? node_close(parser, function) : NULL;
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
