/* Parses the names of types in C, C++ and Java. */
#include "source/syntax/parser.h"

static const char QUALIFIERS[] = "const constexpr final static extern register volatile inline "
                                 "public private protected struct class enum union typename "
                                 "friend virtual mutable synchronized typedef";
static const char INTEGERS[] = "int long short unsigned signed size_t byte __int64 int8_t uint8_t "
                               "int16_t uint16_t int32_t uint32_t int64_t uint64_t";
static const char OTHER_TYPES[] = "char bool boolean _Bool void float double auto";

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

bool parse_type(struct parser *parser, struct declared_type *declared)
{
    *declared = (struct declared_type){0};
    parse_qualifiers(parser, declared);
    const struct token *first = parser->at, *at = first;
    while (token_in(at, INTEGERS) || token_in(at, OTHER_TYPES)) {
        at++;
    }
    const char *separator = parser->tree->traits->scope_separator;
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
