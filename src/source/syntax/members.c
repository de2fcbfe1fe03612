/* Parses the top level of C, C++ and Java: functions, classes and their members. */
#include "source/syntax/parser.h"

static const struct token *find_any(const struct token *at, const char *words)
{
    while (at->size > 0 && at->kind != TOKEN_DIRECTIVE && !token_in(at, words)) {
        const struct token *after = token_is(at, "<") ? skip_type_arguments(at) : NULL;
        at = after ? after : token_skip(at);
    }
    return at;
}

static struct node *parse_class(struct parser *parser, const struct token *keyword,
                                const struct token *brace)
{
    struct node *owner = node_open(parser, NODE_CLASS, parser->at);
    if (!owner || !brace->partner) {
        return NULL;
    }
    if (keyword[1].kind == TOKEN_WORD) {
        owner->mark = keyword + 1;
        parser_declare(parser, SYMBOL_TYPE, owner->mark, owner)->type.kind = VALUE_OBJECT;
    }
    parser->at = brace + 1;
    parse_members(parser, owner, brace->partner);
    parser->at = brace->partner + 1;
    node_close(parser, owner);
    /* Variables may follow the class, as in `} queue[100], front;`. */
    bool names_follow = !parser->tree->traits->lives_in_classes && !token_is(keyword, "namespace");
    while (names_follow && parser->at->kind == TOKEN_WORD && token_in(parser->at + 1, ", ; [")) {
        bool is_type = token_is(owner->first, "typedef");
        struct symbol *symbol =
            parser_declare(parser, is_type ? SYMBOL_TYPE : SYMBOL_VARIABLE, parser->at++, owner);
        symbol->type = (struct value_type){VALUE_OBJECT, 0, owner->mark};
        for (; token_is(parser->at, "["); parser->at = token_skip(parser->at)) {
            symbol->type.rank++;
        }
        names_follow = parser_accept(parser, ",");
    }
    return owner;
}

/* Finds the body's brace, past any `const`, `throws` or constructor's initialisers; or NULL. */
static const struct token *find_function_body(const struct token *parameters)
{
    const struct token *at = find_any(token_skip(parameters), "{ ; = } :");
    if (token_is(at, ":")) {
        do {
            at = token_skip(find_any(at, "( { ;"));
        } while (token_is(at, ","));
    }
    return token_is(at, "{") && at->partner ? at : NULL;
}

static enum value_kind returned_kind(const struct token *first, const struct token *name)
{
    if (name == first) {
        return VALUE_UNKNOWN;
    }
    return token_is(name - 1, "void")           ? VALUE_VOID
           : token_in(name - 1, "bool boolean") ? VALUE_BOOLEAN
           : token_in(name - 1, "int long")     ? VALUE_INTEGER
           : token_is(name - 1, "char")         ? VALUE_CHARACTER
                                                : VALUE_UNKNOWN;
}

struct node *parse_function(struct parser *parser, struct node *function,
                            const struct token *parameters)
{
    if (!function) {
        return NULL;
    }
    const struct token *body = parser->at;
    struct node *outer = parser->scope;
    parser->scope = function;
    parse_parameters(parser, function, parameters);
    parser->at = body;
    function->body = node_adopt(function, parse_block(parser));
    parser->scope = outer;
    return function->body ? node_close(parser, function) : NULL;
}

static struct node *parse_named_function(struct parser *parser, const struct token *parameters,
                                         const struct token *body)
{
    struct node *function = node_open(parser, NODE_FUNCTION, parser->at);
    if (!function) {
        return NULL;
    }
    function->mark = parameters - 1;
    bool constructs = tokens_equal(function->mark, parser->scope->mark);
    if (!constructs || parser->scope == parser->tree->nodes) {
        function->symbol = parser_declare(parser, SYMBOL_FUNCTION, function->mark, function);
        function->symbol->type.kind = returned_kind(parser->at, function->mark);
    }
    parser->at = body;
    return parse_function(parser, function, parameters);
}

static struct node *parse_member(struct parser *parser)
{
    const struct token *first = parser->at, *stop = find_any(first, "; = { ( } operator");
    if (first->kind == TOKEN_DEFINE) {
        return parse_macro(parser);
    }
    if (token_is(first + (first->size > 0), ":")) { /* public: */
        return NULL;
    }
    const struct token *keyword = find_any(first, "struct class union namespace interface ; = { (");
    if (token_is(stop, "{") && keyword < stop) {
        return parse_class(parser, keyword, stop);
    }
    stop = token_is(stop, "operator") ? find_any(token_skip(stop + 1), "( ;") : stop;
    const struct token *body =
        stop > first && token_is(stop, "(") ? find_function_body(stop) : NULL;
    if (body) {
        return parse_named_function(parser, stop, body);
    }
    struct node *declaration = parse_declaration(parser);
    return declaration && parser_accept(parser, ";") ? node_close(parser, declaration) : NULL;
}

void parse_members(struct parser *parser, struct node *owner, const struct token *end)
{
    struct node *outer = parser->scope;
    parser->scope = owner;
    while (parser->at < end) {
        struct checkpoint start = parser_save(parser);
        struct node *member = parser_descend(parser) ? parse_member(parser) : NULL;
        parser->depth = start.parser.depth;
        if (!member || parser->at > end) {
            parser_restore(parser, &start);
            member = parse_opaque(parser);
        }
        if (member && member->end > end) {
            parser->at = member->end = end;
        }
        node_adopt(owner, member);
    }
    parser->scope = outer;
}
