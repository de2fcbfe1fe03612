#include "source/syntax/tokens.h"

#include "source/syntax/preprocessor.h"

#include <stdlib.h>

enum { DEEPEST_BRACKET = 200 };

struct source_lexer {
    const char *at, *end, *line_start;
    enum language language;
    const struct language_traits *traits;
    int line;
    bool in_macro;
    struct tokens *tokens;
    int open[DEEPEST_BRACKET], depth;
};

const struct token *token_skip(const struct token *token)
{
    if (token->partner && token->partner > token) {
        return token->partner + 1;
    }
    return token->kind == TOKEN_END ? token : token + 1;
}

const struct token *skip_type_arguments(const struct token *open)
{
    int depth = 0;
    for (const struct token *at = open; at->size > 0; at = token_skip(at)) {
        if (token_in(at, "< > >> >>>")) {
            depth += at->text[0] == '<' ? 1 : -at->size;
        } else if (at->kind == TOKEN_PUNCTUATION && !token_in(at, ", :: * & ( [ . ? + -")) {
            return NULL;
        }
        if (depth <= 0) {
            return depth == 0 ? at + 1 : NULL;
        }
    }
    return NULL;
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static bool is_letter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           letter == '$' || (unsigned char)letter >= 0x80;
}

static void move_to(struct source_lexer *lexer, const char *to)
{
    for (; lexer->at < to; lexer->at++) {
        if (line_end_size(lexer->at) == 1) {
            lexer->line++;
            lexer->line_start = lexer->at + 1;
        }
    }
}

static void pair_bracket(struct source_lexer *lexer, struct token *token)
{
    if (token_in(token, "( [ {") && lexer->depth < DEEPEST_BRACKET) {
        lexer->open[lexer->depth++] = lexer->tokens->count - 1;
    } else if (token_in(token, ") ] }") && lexer->depth > 0) {
        struct token *open = &lexer->tokens->items[lexer->open[lexer->depth - 1]];
        if (strchr("()[]{}", open->text[0])[1] == token->text[0]) {
            lexer->depth--;
            open->partner = token;
            token->partner = open;
        }
    }
}

static void add_token(struct source_lexer *lexer, enum token_kind kind, const char *end)
{
    struct token *token = &lexer->tokens->items[lexer->tokens->count++];
    *token = (struct token){
        kind, lexer->at, (int)(end - lexer->at), lexer->line, (int)(lexer->at - lexer->line_start),
        NULL};
    pair_bracket(lexer, token);
    move_to(lexer, end);
}

static void read_directive(struct source_lexer *lexer)
{
    const char *name = directive_name(lexer->at);
    if (is_one_of(name, "define")) {
        lexer->in_macro = true;
        add_token(lexer, TOKEN_DEFINE, next_token(name));
    } else {
        add_token(lexer, TOKEN_DIRECTIVE,
                  skip_directive(lexer->tokens, lexer->at, lexer->language));
    }
}

static size_t operator_size(const struct source_lexer *lexer)
{
    struct token token = {.text = lexer->at};
    for (token.size = 4; token.size > 1; token.size--) {
        if (lexer->at + token.size <= lexer->end &&
            (token_in(&token, lexer->traits->operators) ||
             token_in(&token, "<<= >>= == != <= >= << >> += -= *= /= %= &= |= ^= ->"))) {
            break;
        }
    }
    return (size_t)token.size;
}

static void read_token(struct source_lexer *lexer)
{
    const char *at = lexer->at;
    bool number = is_digit(*at);
    while (is_letter(*at) || is_digit(*at) || (number && *at == '.')) {
        at++;
    }
    const struct token word = {.text = lexer->at, .size = (int)(at - lexer->at)};
    if ((*at == '"' || *at == '\'') && (at == lexer->at || token_in(&word, "b f r u L rb br"))) {
        add_token(lexer,
                  *at == '\'' && lexer->traits->has_characters ? TOKEN_CHARACTER : TOKEN_STRING,
                  at + inert_length(at, lexer->language));
    } else if (at > lexer->at) {
        add_token(lexer, number ? TOKEN_NUMBER : TOKEN_WORD, at);
    } else if (*at == '#' && lexer->traits->has_preprocessor && !lexer->in_macro) {
        read_directive(lexer);
    } else {
        add_token(lexer, TOKEN_PUNCTUATION, at + operator_size(lexer));
    }
}

static void end_line(struct source_lexer *lexer)
{
    const struct tokens *tokens = lexer->tokens;
    if (lexer->in_macro ||
        (lexer->traits->indents_blocks && lexer->depth == 0 && tokens->count > 0 &&
         tokens->items[tokens->count - 1].kind != TOKEN_NEWLINE)) {
        add_token(lexer, TOKEN_NEWLINE, lexer->at);
    }
    lexer->in_macro = false;
}

bool tokens_read(struct tokens *tokens, const char *text, size_t size, enum language language)
{
    /* Each byte gives at most one token. The end of the text adds a TOKEN_NEWLINE and a TOKEN_END.
     */
    *tokens = (struct tokens){calloc(size + 2, sizeof *tokens->items), 0};
    if (!tokens->items) {
        return false;
    }
    const char *start = text + (starts_with(text, UTF8_MARK) ? strlen(UTF8_MARK) : 0);
    struct source_lexer lexer = {start, text + size,     start, language, traits_of(language),
                                 1,     .tokens = tokens};
    while (lexer.at < lexer.end) {
        const char *at = lexer.at, *after = at + comment_length(at, language);
        if (line_end_size(at)) {
            end_line(&lexer);
            after = at + line_end_size(at);
        } else if (*at == '\\' && line_end_size(at + 1)) {
            after = at + 1 + line_end_size(at + 1);
        } else if ((unsigned char)*at <= ' ') {
            after = at + 1;
        }
        if (after > at) {
            move_to(&lexer, after);
        } else {
            read_token(&lexer);
        }
    }
    end_line(&lexer);
    tokens->items[tokens->count] = (struct token){TOKEN_END, lexer.end, 0, lexer.line + 1, 0, NULL};
    return true;
}

void tokens_release(struct tokens *tokens)
{
    free(tokens->items);
    *tokens = (struct tokens){0};
}
