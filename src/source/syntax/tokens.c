#include "source/syntax/tokens.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_BRACKET = 200 };

struct source_lexer {
    const char *text, *at, *end, *line_start;
    enum language language;
    int line;
    bool in_macro;
    struct tokens *tokens;
    int open[DEEPEST_BRACKET], depth;
};

bool token_is(const struct token *token, const char *text)
{
    return token->size > 0 && token->text[0] == text[0] && strlen(text) == (size_t)token->size &&
           memcmp(token->text, text, (size_t)token->size) == 0;
}

bool tokens_equal(const struct token *a, const struct token *b)
{
    return a->size == b->size && memcmp(a->text, b->text, (size_t)a->size) == 0;
}

bool token_in(const struct token *token, const char *words)
{
    return is_in_words(token->text, (size_t)token->size, words);
}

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

int line_end_size(const char *at)
{
    return at[0] == '\r' ? 1 + (at[1] == '\n') : at[0] == '\n';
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

static bool begins(const char *at, const char *prefix)
{
    return strncmp(at, prefix, strlen(prefix)) == 0;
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

static const char *line_end(const struct source_lexer *lexer, const char *at, bool splices)
{
    while (at < lexer->end && !line_end_size(at)) {
        at += 1 + (splices && *at == '\\' ? line_end_size(at + 1) : 0);
    }
    return at;
}

/* `at` itself if no comment begins there. */
static const char *comment_end(const struct source_lexer *lexer, const char *at)
{
    if (lexer->language == LANGUAGE_PYTHON) {
        return *at == '#' ? line_end(lexer, at, false) : at;
    }
    if (begins(at, "/*")) {
        const char *close = strstr(at + 2, "*/");
        return close ? close + 2 : lexer->end;
    }
    return begins(at, "//") ? line_end(lexer, at, lexer->language != LANGUAGE_JAVA) : at;
}

static const char *quote_end(const struct source_lexer *lexer, const char *at)
{
    bool triple = at[1] == at[0] && at[2] == at[0];
    const char quote[] = {at[0], (char)(triple ? at[0] : 0), at[0], 0};
    for (at += strlen(quote); at < lexer->end && (triple || !line_end_size(at)); at++) {
        if (begins(at, quote)) {
            return at + strlen(quote);
        }
        if (*at == '\\' && at + 1 < lexer->end) {
            at += line_end_size(at + 1) == 2 ? 2 : 1;
        }
    }
    return at;
}

static const char *directive_name(const char *hash)
{
    return hash + 1 + strspn(hash + 1, " \t");
}

static const char *directive_end(const struct source_lexer *lexer, const char *at)
{
    while (at < lexer->end && !line_end_size(at)) {
        const char *after = comment_end(lexer, at);
        at = after > at ? after : at + 1 + (*at == '\\' ? line_end_size(at + 1) : 0);
    }
    return at;
}

/* Judges define ONLINE_JUDGE, and none of the names that people use for their own machines. */
static bool is_defined(const struct source_lexer *lexer, const char *name)
{
    const struct token word = {.text = name, .size = (int)strcspn(name, " \t\r\n/")};
    for (int index = 1; index < lexer->tokens->count; index++) {
        const struct token *token = &lexer->tokens->items[index];
        if (token[-1].kind == TOKEN_DEFINE && tokens_equal(token, &word)) {
            return true;
        }
    }
    return token_in(&word, "ONLINE_JUDGE __GNUC__");
}

static bool switches_off(const struct source_lexer *lexer, const char *name)
{
    const char *argument = name + strcspn(name, " \t\r\n");
    argument += strspn(argument, " \t");
    if (begins(name, "ifdef") || begins(name, "ifndef")) {
        return is_defined(lexer, argument) == begins(name, "ifndef");
    }
    /* An #else that is met follows a branch that was read. */
    return begins(name, "el") || (begins(name, "if") && *argument == '0');
}

/* The end of the directive that closes the branch in which `at` lies. */
static const char *branch_end(const struct source_lexer *lexer, const char *at)
{
    for (int depth = 0; at < lexer->end; at = directive_end(lexer, at)) {
        at += strspn(at, " \t\r\n");
        const char *name = *at == '#' ? directive_name(at) : "";
        if (depth == 0 && (begins(name, "el") || begins(name, "endif"))) {
            return directive_end(lexer, at);
        }
        depth += begins(name, "if") - begins(name, "endif");
    }
    return at;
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
    const char *name = directive_name(lexer->at), *end = directive_end(lexer, lexer->at);
    if (begins(name, "define")) {
        lexer->in_macro = true;
        add_token(lexer, TOKEN_DEFINE, name + strlen("define"));
    } else {
        add_token(lexer, TOKEN_DIRECTIVE, switches_off(lexer, name) ? branch_end(lexer, end) : end);
    }
}

static size_t operator_size(const struct source_lexer *lexer)
{
    struct token token = {.text = lexer->at};
    const char *own =
        lexer->language == LANGUAGE_PYTHON ? "// ** //= **= :=" : "++ -- && || :: >>> >>>= ...";
    for (token.size = 4; token.size > 1; token.size--) {
        if (lexer->at + token.size <= lexer->end &&
            (token_in(&token, own) ||
             token_in(&token, "<<= >>= == != <= >= << >> += -= *= /= %= &= |= ^= ->"))) {
            break;
        }
    }
    return (size_t)token.size;
}

static void read_token(struct source_lexer *lexer)
{
    const char *at = lexer->at;
    bool python = lexer->language == LANGUAGE_PYTHON, number = is_digit(*at);
    while (is_letter(*at) || is_digit(*at) || (number && *at == '.')) {
        at++;
    }
    const struct token word = {.text = lexer->at, .size = (int)(at - lexer->at)};
    if ((*at == '"' || *at == '\'') && (at == lexer->at || token_in(&word, "b f r u L rb br"))) {
        add_token(lexer, *at == '\'' && !python ? TOKEN_CHARACTER : TOKEN_STRING,
                  quote_end(lexer, at));
    } else if (at > lexer->at) {
        add_token(lexer, number ? TOKEN_NUMBER : TOKEN_WORD, at);
    } else if (*at == '#' && !lexer->in_macro) {
        read_directive(lexer);
    } else {
        add_token(lexer, TOKEN_PUNCTUATION, at + operator_size(lexer));
    }
}

static void end_line(struct source_lexer *lexer)
{
    const struct tokens *tokens = lexer->tokens;
    if (lexer->in_macro ||
        (lexer->language == LANGUAGE_PYTHON && lexer->depth == 0 && tokens->count > 0 &&
         tokens->items[tokens->count - 1].kind != TOKEN_NEWLINE)) {
        add_token(lexer, TOKEN_NEWLINE, lexer->at);
    }
    lexer->in_macro = false;
}

bool tokens_read(struct tokens *tokens, const char *text, size_t size, enum language language)
{
    /* Each byte gives a token at most, and the end of the text two. */
    *tokens = (struct tokens){calloc(size + 2, sizeof *tokens->items), 0};
    if (!tokens->items) {
        return false;
    }
    const char *start = begins(text, "\xef\xbb\xbf") ? text + 3 : text;
    struct source_lexer lexer = {text, start, text + size, start, language, 1, .tokens = tokens};
    while (lexer.at < lexer.end) {
        const char *at = lexer.at, *after = comment_end(&lexer, at);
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
