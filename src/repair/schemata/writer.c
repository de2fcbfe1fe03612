/* Copies tokens into the schemata, and rewrites the few that need it. */
#include "repair/schemata/writer.h"

#include "source/syntax/headers.h"

#include <string.h>

/* The functions that the runtime calls, which a program's own globals must not replace. */
static const char RUNTIME_SYMBOLS[] =
    "read write close pipe dup dup2 signal fork waitpid lseek setitimer";

void write_code(struct code_writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&writer->schemata->source, format, arguments);
    va_end(arguments);
}

static void end_line(struct code_writer *writer)
{
    buffer_add_char(&writer->schemata->source, '\n');
    buffer_add(&writer->schemata->origins, &writer->origin, sizeof writer->origin);
}

static void write_lines(struct code_writer *writer, const char *text, size_t size)
{
    for (const char *at = text; at < text + size; at++) {
        if (line_end_size(at) == 1) {
            end_line(writer);
        } else if (*at != '\r') {
            buffer_add_char(&writer->schemata->source, *at);
        }
    }
}

void write_break(struct code_writer *writer, int mutation)
{
    write_code(writer, "%s", writer->in_macro ? " \\" : "");
    end_line(writer);
    writer->origin.mutation = mutation;
}

static bool includes_everything(const struct token *directive)
{
    for (int at = 0; at + 8 <= directive->size && directive->text[at] != '\n'; at++) {
        if (memcmp(directive->text + at, "stdc++.h", 8) == 0) {
            return true;
        }
    }
    return false;
}

static void write_directive(struct code_writer *writer, const struct token *token)
{
    end_line(writer);
    if (token->kind == TOKEN_DEFINE) {
        write_code(writer, "#define");
        writer->in_macro = true;
    } else if (!writer->schemata->keeps_headers && includes_everything(token)) {
        struct buffer headers = {0};
        write_needed_headers(&headers, writer->tree);
        write_lines(writer, buffer_text(&headers), headers.size);
        buffer_release(&headers);
    } else {
        write_lines(writer, token->text, (size_t)token->size);
        end_line(writer);
    }
}

static void rewrite_bracket(struct code_writer *writer, const struct token *close, const char *text,
                            bool takes_next)
{
    writer->rewrites[writer->rewrite_count++] = (struct bracket_rewrite){close, text, takes_next};
}

static bool is_filled_by_scanf(const struct token *start, const struct token *first)
{
    for (const struct token *at = first; at > start && !token_in(at, "; { }"); at--) {
        if (token_in(at - 1, "scanf scanf_s")) {
            return true;
        }
    }
    return false;
}

/* The declared array that the name, or the chain of members, from `first` to `name` means. */
static const struct symbol *checked_array(const struct tree *tree, const struct token *first,
                                          const struct token *name, const struct token *place)
{
    const struct symbol *array = name == first ? symbol_at(tree, name, place) : NULL;
    FOR_EACH_SYMBOL (member, tree) {
        if (name != first && member->scope->kind == NODE_CLASS && member->scope != tree->nodes &&
            tokens_equal(member->name, name)) {
            array = member;
        }
    }
    bool checked = array && array->kind == SYMBOL_VARIABLE && array->name != name &&
                   array->dimensions == array->type.rank && array->dimensions > 0;
    return checked && array->dimensions <= 2 ? array : NULL;
}

/* Begins TI_ELEMENT2(place, a, (i), (j)) for a[i][j], and returns its first bracket; or NULL. */
static const struct token *write_element(struct code_writer *writer, const struct token *start,
                                         const struct token *first, const struct token *place)
{
    const struct token *name = first;
    while (token_in(name + 1, ". ->") && name[2].kind == TOKEN_WORD) {
        name += 2;
    }
    const struct token *open = name + 1, *second = token_skip(open);
    if (!token_is(open, "[") || !open->partner || writer->rewrite_count + 2 > DEEPEST_REWRITE ||
        (first > start && token_in(first - 1, ". -> ::"))) {
        return NULL;
    }
    const struct symbol *array = checked_array(writer->tree, first, name, place ? place : first);
    bool two = token_is(second, "[") && second->partner;
    /* The address just past an array is a proper end for a range. */
    bool address = first > start && token_is(first - 1, "&");
    if (!array || array->dimensions != 1 + two || (address && !is_filled_by_scanf(start, first))) {
        return NULL;
    }
    bool written = address || token_in(two ? token_skip(second) : second, "= += -= |= ^= ++ --") ||
                   (first > start && token_in(first - 1, ">> ++ --"));
    long number = place ? 0 : (long)(name - writer->tree->tokens.items);
    write_code(writer, "TI_ELEMENT%d(%ld,", array->dimensions, 2 * number + written);
    for (const struct token *part = first; part <= name; part++) {
        write_code(writer, "%.*s", TOKEN_TEXT(part));
    }
    write_code(writer, ",(");
    rewrite_bracket(writer, (two ? second : open)->partner, "))", false);
    if (two) {
        rewrite_bracket(writer, open->partner, "),(", true);
    }
    return open;
}

static bool is_own_global(const struct tree *tree, const struct token *word)
{
    FOR_EACH_SYMBOL (symbol, tree) {
        if (symbol->scope == tree->nodes && tokens_equal(symbol->name, word)) {
            return true;
        }
    }
    return false;
}

/* Copies a word, or writes what the runtime needs in its place. Returns the last token that it
 * used. */
static const struct token *write_word(struct code_writer *writer, const struct token *start,
                                      const struct token *at, const struct token *place)
{
    bool native = writer->tree->traits->is_native, called = token_is(at + 1, "(");
    const struct token *bracket = writer->checks_indices && !writer->in_macro
                                      ? write_element(writer, start, at, place)
                                      : NULL;
    if (bracket) {
        return bracket;
    }
    if (!native && token_is(at, "System") && token_is(at + 1, ".") && token_is(at + 2, "exit")) {
        write_code(writer, "%sexit", writer->runtime->prefix);
        return at + 2;
    }
    if (place && token_is(at, "while") && called && at[1].partner &&
        writer->rewrite_count < DEEPEST_REWRITE) {
        write_code(writer, "while(%sstep()>0&&(", writer->runtime->prefix);
        rewrite_bracket(writer, at[1].partner, "))", false);
        return at + 1;
    }
    const struct symbol *macro = place ? symbol_at(writer->tree, at, place) : NULL;
    if (macro && macro->kind == SYMBOL_MACRO && macro->node->body) {
        write_code(writer, PLAIN_MACRO);
    }
    bool own = token_in(at, RUNTIME_SYMBOLS) && is_own_global(writer->tree, at);
    if (!native && called && token_is(at, "start") && at > start && token_is(at - 1, ".") &&
        node_mentions(writer->tree->nodes, "Thread")) {
        write_code(writer, "run"); /* a thread would outlive its job */
    } else if (called && token_is(at, writer->runtime->replaced_function)) {
        write_code(writer, "ti_%.*s", TOKEN_TEXT(at));
    } else if (!token_in(at, writer->dropped_words)) {
        write_code(writer, "%s%.*s", own && native ? "ti_own_" : "", TOKEN_TEXT(at));
    }
    return at;
}

/* Copies the tokens from `first` to `end`, of a list that begins at `start`. `place` says where a
 * mutation's text will stand, and is NULL for the program's own. */
static void write_range(struct code_writer *writer, const struct token *start,
                        const struct token *first, const struct token *end,
                        const struct token *place)
{
    for (const struct token *at = first; at < end; at++) {
        if (writer->written) {
            writer->written = at == writer->written ? NULL : writer->written;
            continue;
        }
        if (!place && at->line != writer->origin.line && at->size > 0) {
            write_break(writer, 0);
            writer->origin.line = at->line;
        } else if (at == start || at[-1].text + at[-1].size != at->text) {
            buffer_add_char(&writer->schemata->source, ' ');
        }
        const struct bracket_rewrite *rewrite =
            writer->rewrite_count > 0 ? &writer->rewrites[writer->rewrite_count - 1] : NULL;
        if (rewrite && rewrite->close == at) {
            write_code(writer, "%s", rewrite->text);
            writer->written = rewrite->takes_next ? at + 1 : NULL;
            writer->rewrite_count--;
        } else if (at->kind == TOKEN_DIRECTIVE || at->kind == TOKEN_DEFINE) {
            write_directive(writer, at);
        } else if (at->kind == TOKEN_NEWLINE) {
            writer->in_macro = false;
            end_line(writer);
        } else if (at->kind == TOKEN_WORD) {
            const struct token *last = write_word(writer, start, at, place);
            writer->written = last > at ? last : NULL;
        } else {
            write_lines(writer, at->text, (size_t)at->size);
        }
    }
}

void write_tokens(struct code_writer *writer, const struct token *first, const struct token *end)
{
    write_range(writer, writer->tree->tokens.items, first, end, NULL);
}

void write_text(struct code_writer *writer, const struct buffer *text, const struct token *place)
{
    struct tokens tokens;
    int pending = writer->rewrite_count;
    if (tokens_read(&tokens, buffer_text(text), text->size, writer->tree->language)) {
        write_range(writer, tokens.items, tokens.items, tokens.items + tokens.count, place);
    }
    writer->rewrite_count = pending;
    writer->written = NULL;
    writer->schemata->source.failed |= !tokens.items || text->failed;
    tokens_release(&tokens);
}
