/* Cuts C, C++, Java or Python into tokens. Any bytes will do: what makes no sense is punctuation.
 */
#ifndef THINICE_SOURCE_SYNTAX_TOKENS_H
#define THINICE_SOURCE_SYNTAX_TOKENS_H

#include "source/source.h"

enum token_kind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_CHARACTER,
    TOKEN_STRING,
    TOKEN_PUNCTUATION,
    TOKEN_DIRECTIVE, /* a whole one, with the code that it is known to switch off */
    TOKEN_DEFINE,    /* "#define" alone; the macro's tokens follow, up to a TOKEN_NEWLINE */
    TOKEN_NEWLINE    /* of no size; it ends a macro, or a logical line of Python */
};

struct token {
    enum token_kind kind;
    const char *text;
    int size;
    int line, column;            /* from 1 and from 0 */
    const struct token *partner; /* of a bracket that has one */
};

/* For "%.*s". */
#define TOKEN_TEXT(token) (token)->size, (token)->text

struct tokens {
    struct token *items; /* one more than `count`: the last is a TOKEN_END */
    int count;
};

/* The tokens point into the text, which has a NUL at `size`. False if memory ran out. */
bool tokens_read(struct tokens *tokens, const char *text, size_t size, enum language language);
void tokens_release(struct tokens *tokens);

static inline bool token_is(const struct token *token, const char *text)
{
    return token->size > 0 && token->text[0] == text[0] && strlen(text) == (size_t)token->size &&
           memcmp(token->text, text, (size_t)token->size) == 0;
}

static inline bool tokens_equal(const struct token *a, const struct token *b)
{
    return a->size == b->size && memcmp(a->text, b->text, (size_t)a->size) == 0;
}

/* Whether it is one of the words, which have single blanks between them. */
static inline bool token_in(const struct token *token, const char *words)
{
    return is_in_words(token->text, (size_t)token->size, words);
}

/* The next token, or for an opening bracket the one after its partner. It stays at the end. */
const struct token *token_skip(const struct token *token);

/* The token after the `>` that closes this `<`; NULL if they hold no types. */
const struct token *skip_type_arguments(const struct token *open);

#endif
