/* Parses the expressions of all four languages, by precedence climbing. */
#include "source/syntax/parser.h"

enum { LONGEST_CHAIN = 64, PYTHON_NOT = 3 };

/* The binary operators, from those that bind most loosely. */
static const char *const C_LEVELS[] = {
    "|| or", "&& and", "|", "^", "&", "== !=", "< <= > >=", "<< >> >>>", "+ -", "* / %", NULL};
static const char *const PYTHON_LEVELS[] = {
    "or", "and", "< <= > >= == != in is not", "|", "^", "&", "<< >>", "+ -", "* / % //",
    "**", NULL};

static struct node *parse_binary(struct parser *parser, int least);
static struct node *parse_unary(struct parser *parser);

/* There are two grammars: C's, and Python's for a language that indents its blocks. */
static bool in_python(const struct parser *parser)
{
    return parser->tree->traits->indents_blocks;
}

/* The current token's precedence, from 1; 0 if it is no binary operator. */
static int precedence(const struct parser *parser)
{
    const char *const *levels = in_python(parser) ? PYTHON_LEVELS : C_LEVELS;
    for (int level = 0; levels[level]; level++) {
        if (token_in(parser->at, levels[level])) {
            return level + 1;
        }
    }
    return 0;
}

/* A node that begins with `left`, and is marked by the current token. */
static struct node *extend(struct parser *parser, enum node_kind kind, struct node *left)
{
    struct node *node = node_open(parser, kind, left->first);
    if (!node_adopt(node, left)) {
        return NULL;
    }
    node->mark = parser->at;
    return node;
}

static struct node *finish_with(struct parser *parser, struct node *node, struct node *last)
{
    return node_adopt(node, last) ? node_close(parser, node) : NULL;
}

struct node *parse_bracketed(struct parser *parser, struct node *node)
{
    const struct token *close = parser->at->partner;
    if (!node || !close || close < parser->at) {
        return NULL;
    }
    struct checkpoint start = parser_save(parser);
    struct node *earlier = node->last_child;
    bool followed = true;
    for (parser->at++; followed && parser->at < close;) {
        if (token_in(parser->at, in_python(parser) ? ", : for if" : ",")) {
            parser->at++;
        } else {
            followed = node_adopt(node, parse_assignment(parser));
        }
    }
    if (!followed || parser->at != close) {
        parser_restore(parser, &start);
        *(earlier ? &earlier->next : &node->child) = NULL;
        node->last_child = earlier;
    }
    parser->at = close + 1;
    return node_close(parser, node);
}

static bool is_cast(const struct parser *parser)
{
    const struct token *open = parser->at, *close = open->partner;
    if (in_python(parser) || !token_is(open, "(") || !close || !names_type(parser, open + 1)) {
        return false;
    }
    for (const struct token *token = open + 1; token < close; token++) {
        if (token->kind != TOKEN_WORD && !token_in(token, "* & < > >> , :: [ ]")) {
            return false;
        }
    }
    return true;
}

/* The brace that opens the body, if a lambda with one begins here. */
static const struct token *lambda_body(const struct parser *parser)
{
    const struct token *at = token_skip(parser->at);
    const char *arrow = parser->tree->traits->lambda_arrow;
    if (arrow) {
        return token_is(at, arrow) && token_is(at + 1, "{") ? at + 1 : NULL;
    }
    if (in_python(parser) || !token_is(parser->at, "[")) {
        return NULL;
    }
    while (at->kind != TOKEN_END && !token_in(at, "{ ;")) {
        at = token_skip(at);
    }
    return token_is(at, "{") ? at : NULL;
}

static struct node *parse_lambda(struct parser *parser, const struct token *body)
{
    struct node *function = node_open(parser, NODE_FUNCTION, parser->at);
    const struct token *open = token_is(parser->at, "[") ? token_skip(parser->at) : parser->at;
    parser->at = body;
    return parser->parse_lambda(parser, function, token_is(open, "(") ? open : NULL);
}

static struct node *parse_new(struct parser *parser)
{
    struct node *node = node_open(parser, NODE_OTHER, parser->at);
    while (parser->at && (parser->at->kind == TOKEN_WORD || token_in(parser->at, ". :: * <"))) {
        parser->at = token_is(parser->at, "<") ? skip_type_arguments(parser->at) : parser->at + 1;
    }
    while (node && parser->at && token_in(parser->at, "( [ {") && parser->at->partner) {
        if (token_is(parser->at, "{") && token_is(parser->at - 1, ")")) {
            struct node *owner = node_adopt(node, node_open(parser, NODE_CLASS, parser->at));
            if (!owner) {
                return NULL;
            }
            owner->end = token_skip(parser->at++);
            parser->parse_anonymous_class(parser, owner, owner->end - 1);
            parser->at = owner->end;
        } else {
            node = parse_bracketed(parser, node);
        }
    }
    return parser->at ? node_close(parser, node) : NULL;
}

/* A name, with any qualifiers and type arguments. */
static struct node *parse_name(struct parser *parser)
{
    struct node *node = node_open(parser, NODE_NAME, parser->at);
    parser_accept(parser, "::");
    do {
        if (!node || parser->at->kind != TOKEN_WORD) {
            return NULL;
        }
        node->mark = parser->at++;
        bool generic = !in_python(parser) && token_is(parser->at, "<") &&
                       !is_variable(symbol_at(parser->tree, node->mark, node->mark));
        const struct token *after = generic ? skip_type_arguments(parser->at) : NULL;
        parser->at = after && token_in(after, "( { ::") ? after : parser->at;
    } while (parser_accept(parser, "::"));
    return node_close(parser, node);
}

static struct node *parse_primary(struct parser *parser)
{
    const struct token *first = parser->at, *body = lambda_body(parser);
    if (body) {
        return parse_lambda(parser, body);
    }
    if (token_in(first, "( [ {")) {
        struct node *node = parse_bracketed(parser, node_open(parser, NODE_LIST, first));
        if (node && token_is(first, "(") && node->child && node->child->end == first->partner) {
            node->kind = NODE_GROUP;
        }
        return node;
    }
    if ((first->kind >= TOKEN_NUMBER && first->kind <= TOKEN_STRING) ||
        token_in(first, "true false True False")) {
        do {
            parser->at++;
        } while (first->kind == TOKEN_STRING && parser->at->kind == TOKEN_STRING);
        return node_close(parser, node_open(parser, NODE_LITERAL, first));
    }
    if (token_in(first, in_python(parser) ? "lambda else for yield" : "else return for while if")) {
        return NULL;
    }
    bool has_new = parser->tree->traits->has_new;
    return has_new && token_is(first, "new") ? parse_new(parser) : parse_name(parser);
}

static struct node *parse_postfix(struct parser *parser)
{
    struct node *node = parse_primary(parser);
    for (int count = 0; node && count < LONGEST_CHAIN; count++) {
        const struct token *at = parser->at;
        if (token_is(at, "(") || (token_is(at, "{") && node->kind == NODE_NAME)) {
            node = parse_bracketed(parser, extend(parser, NODE_CALL, node));
        } else if (token_is(at, "[")) {
            node = parse_bracketed(parser, extend(parser, NODE_INDEX, node));
        } else if (token_in(at, ". ->") && at[1].kind == TOKEN_WORD) {
            parser->at++;
            node = extend(parser, NODE_MEMBER, node);
            parser->at++;
            node_close(parser, node);
        } else if (token_in(at, "++ --")) {
            node = extend(parser, NODE_POSTFIX, node);
            parser->at++;
            node_close(parser, node);
        } else {
            return node;
        }
    }
    return NULL;
}

static struct node *parse_prefixed(struct parser *parser)
{
    const struct token *first = parser->at;
    if (token_is(first, "sizeof")) {
        parser->at = token_skip(first + 1);
        while (token_is(parser->at, "[")) {
            parser->at = token_skip(parser->at);
        }
        return node_close(parser, node_open(parser, NODE_OTHER, first));
    }
    bool cast = is_cast(parser);
    if (!cast && !token_in(first, "! not ~ - + ++ -- * &")) {
        return parse_postfix(parser);
    }
    struct node *node = node_open(parser, cast ? NODE_OTHER : NODE_PREFIX, first);
    parser->at = token_skip(first);
    bool loose = in_python(parser) && token_is(first, "not");
    return finish_with(parser, node,
                       loose ? parse_binary(parser, PYTHON_NOT) : parse_unary(parser));
}

static struct node *parse_unary(struct parser *parser)
{
    if (!parser_descend(parser)) {
        return NULL;
    }
    struct node *node = parse_prefixed(parser);
    parser->depth--;
    return node;
}

static struct node *parse_binary(struct parser *parser, int least)
{
    struct node *node = parse_unary(parser);
    for (int count = 0; node && count < LONGEST_CHAIN; count++) {
        int level = precedence(parser);
        if (level < least) {
            return node;
        }
        node = extend(parser, NODE_BINARY, node);
        parser->at += token_in(parser->at, "not is") && token_in(parser->at + 1, "in not") ? 2 : 1;
        node = finish_with(parser, node, parse_binary(parser, level + 1));
    }
    return NULL;
}

/* Whether `? b : c` or `if b else c` begins here. A comprehension's `if` has no `else`. */
static bool begins_choice(const struct parser *parser)
{
    const struct token *at = parser->at;
    if (!in_python(parser) || !token_is(at, "if")) {
        return token_is(at, "?");
    }
    while (at->size > 0 && !token_in(at, "else , ) ] }")) {
        at = token_skip(at);
    }
    return token_is(at, "else");
}

static struct node *parse_choice(struct parser *parser, struct node *left)
{
    struct node *node = extend(parser, NODE_CHOICE, left);
    parser->at++;
    struct node *middle = node_adopt(node, parse_assignment(parser));
    if (!middle || !parser_accept(parser, in_python(parser) ? "else" : ":")) {
        return NULL;
    }
    node->condition = in_python(parser) ? middle : left;
    return finish_with(parser, node, parse_assignment(parser));
}

struct node *parse_assignment(struct parser *parser)
{
    if (!parser_descend(parser)) {
        return NULL;
    }
    struct node *node = parse_binary(parser, 1);
    if (node && begins_choice(parser)) {
        node = parse_choice(parser, node);
    } else if (node && token_in(parser->at, "+= -= *= /= %= &= |= ^= <<= >>= //= := =") &&
               !(in_python(parser) && token_is(parser->at, "=") && parser->depth == 1)) {
        node = extend(parser, NODE_ASSIGNMENT, node);
        parser->at++;
        node = finish_with(parser, node, parse_assignment(parser));
    }
    parser->depth--;
    return node;
}

struct node *parse_expression(struct parser *parser)
{
    struct node *node = parse_assignment(parser);
    if (!node || !token_is(parser->at, ",")) {
        return node;
    }
    node = extend(parser, NODE_SEQUENCE, node);
    while (node && parser_accept(parser, ",")) {
        node = finish_with(parser, node, parse_assignment(parser));
    }
    return node;
}
