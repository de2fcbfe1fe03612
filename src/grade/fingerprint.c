/* The tokens are hashed in order, and each name stands for the place where it first came. So a
 * renaming changes nothing, but `x < n` still differs from `x < m`. */
#include "grade/fingerprint.h"

#include "core/random.h"
#include "source/syntax/tokens.h"

#include <stdlib.h>

/* These words are not the author's to rename. */
static const char FIXED_WORDS[] =
    "if else elif for while do switch case default break continue return goto try catch except "
    "and or not in is def class struct static const new void bool boolean char short int long "
    "unsigned float double true false True False None null min max abs";

/* The table has a power of two of slots, more than there are tokens, and holds indices from 1. */
static int first_place(const struct tokens *tokens, int index, int *table, size_t slots)
{
    const struct token *token = &tokens->items[index];
    size_t slot = (size_t)hash_bytes(0, token->text, (size_t)token->size) & (slots - 1);
    while (table[slot] && !tokens_equal(&tokens->items[table[slot] - 1], token)) {
        slot = (slot + 1) & (slots - 1);
    }
    table[slot] = table[slot] ? table[slot] : index + 1;
    return table[slot] - 1;
}

/* Where indentation makes the blocks, returns how many are open round a line. `columns` holds where
 * each begins. */
static int nesting_of(int column, int *columns, int depth)
{
    while (depth > 0 && column < columns[depth]) {
        depth--;
    }
    if (column > columns[depth]) {
        columns[++depth] = column;
    }
    return depth;
}

static uint64_t hash_tokens(const struct tokens *tokens, bool indents, int *table, size_t slots,
                            int *columns)
{
    uint64_t hash = 0;
    for (int i = 0, depth = 0; i < tokens->count; i++) {
        const struct token *token = &tokens->items[i];
        if (indents && (i == 0 || token[-1].kind == TOKEN_NEWLINE)) {
            depth = nesting_of(token->column, columns, depth);
            hash = random_mix(hash + (uint64_t)depth + 1);
        }
        hash = token->kind == TOKEN_WORD && !token_in(token, FIXED_WORDS)
                   ? random_mix(~hash + (uint64_t)first_place(tokens, i, table, slots))
                   : hash_bytes(hash, token->text,
                                token->kind == TOKEN_DEFINE ? 0 : (size_t)token->size);
    }
    return hash;
}

uint64_t fingerprint_of(const struct buffer *text, enum language language)
{
    struct tokens tokens = {0};
    uint64_t hash = 0;
    if (tokens_read(&tokens, buffer_text(text), text->size, language)) {
        /* A directive names a header, which is a name, and may hold a comment. */
        int kept = 0;
        for (int i = 0; i < tokens.count; i++) {
            tokens.items[kept] = tokens.items[i];
            kept += tokens.items[i].kind != TOKEN_DIRECTIVE;
        }
        tokens.count = kept;
        size_t slots = 2;
        while (slots < 2 * (size_t)kept) {
            slots *= 2;
        }
        int *table = calloc(slots, sizeof *table), *columns = calloc(slots, sizeof *columns);
        if (table && columns) {
            hash = hash_tokens(&tokens, traits_of(language)->indents_blocks, table, slots, columns);
        }
        free(table);
        free(columns);
    }
    tokens_release(&tokens);
    return hash;
}
