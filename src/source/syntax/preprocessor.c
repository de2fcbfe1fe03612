#include "source/syntax/preprocessor.h"

#include <stdlib.h>

enum { DEEPEST_CONDITION = 64 };

struct if_reader {
    const struct tokens *before;
    enum language language;
    const char *at;
    int depth;
};

struct macro_value {
    bool is_defined;
    long number; /* 0 unless it is defined; 1 if it is defined as anything but a number */
};

/* Judges define ONLINE_JUDGE, and none of the names that people use for their own machines. */
static struct macro_value look_up(const struct if_reader *reader, const char *name)
{
    const struct token word = {.text = name, .size = (int)word_length(name)};
    for (int index = reader->before->count - 1; index >= 0; index--) {
        const struct token *token = &reader->before->items[index];
        if (token->kind == TOKEN_DEFINE && tokens_equal(token + 1, &word)) {
            return (struct macro_value){
                true, token[2].kind == TOKEN_NUMBER ? strtol(token[2].text, NULL, 0) : 1};
        }
        if (token->kind == TOKEN_DIRECTIVE && is_one_of(directive_name(token->text), "undef")) {
            const char *undefined = skip_spaces(next_token(directive_name(token->text)));
            if (word_length(undefined) == (size_t)word.size &&
                strncmp(undefined, name, (size_t)word.size) == 0) {
                return (struct macro_value){0};
            }
        }
    }
    if (token_is(&word, "__cplusplus") && reader->language == LANGUAGE_CPP) {
        return (struct macro_value){true, 201703};
    }
    bool is_defined = token_in(&word, "ONLINE_JUDGE __GNUC__");
    return (struct macro_value){is_defined, is_defined};
}

static bool accept(struct if_reader *reader, const char *text)
{
    reader->at = skip_spaces(reader->at);
    bool found = starts_with(reader->at, text);
    reader->at += found ? strlen(text) : 0;
    return found;
}

static const char *take_word(struct if_reader *reader)
{
    const char *word = skip_spaces(reader->at);
    reader->at = word + word_length(word);
    return word;
}

static long read_either(struct if_reader *reader);

static long read_operand(struct if_reader *reader)
{
    if (reader->depth == DEEPEST_CONDITION) {
        return 0;
    }
    long value;
    reader->depth++;
    if (accept(reader, "!")) {
        value = !read_operand(reader);
    } else if (accept(reader, "(")) {
        value = read_either(reader);
        accept(reader, ")");
    } else {
        const char *word = take_word(reader);
        if (is_one_of(word, "defined")) {
            bool bracketed = accept(reader, "(");
            value = look_up(reader, take_word(reader)).is_defined;
            accept(reader, bracketed ? ")" : "");
        } else {
            bool is_number = *word >= '0' && *word <= '9';
            value = is_number ? strtol(word, NULL, 0) : look_up(reader, word).number;
        }
    }
    reader->depth--;
    return value;
}

static long read_comparison(struct if_reader *reader)
{
    long left = read_operand(reader);
    return accept(reader, "==")   ? left == read_operand(reader)
           : accept(reader, "!=") ? left != read_operand(reader)
           : accept(reader, "<=") ? left <= read_operand(reader)
           : accept(reader, ">=") ? left >= read_operand(reader)
           : accept(reader, "<")  ? left < read_operand(reader)
           : accept(reader, ">")  ? left > read_operand(reader)
                                  : left;
}

static long read_both(struct if_reader *reader)
{
    long value = read_comparison(reader);
    while (accept(reader, "&&")) {
        value = read_comparison(reader) && value;
    }
    return value;
}

/* Arithmetic is not followed: the condition ends at its first such operator. */
static long read_either(struct if_reader *reader)
{
    long value = read_both(reader);
    while (accept(reader, "||")) {
        value = read_both(reader) || value;
    }
    return value;
}

/* Whether the branch that this directive opens is compiled, given that no earlier one was. */
static bool is_taken(const struct tokens *before, const char *name, enum language language)
{
    struct if_reader reader = {before, language, next_token(name), 0};
    if (is_one_of(name, "ifdef ifndef")) {
        return look_up(&reader, take_word(&reader)).is_defined == is_one_of(name, "ifdef");
    }
    return is_one_of(name, "else") || read_either(&reader);
}

/* A comment or a backslash can carry a line on. */
static const char *logical_line_end(const char *at, enum language language)
{
    while (*at && !line_end_size(at)) {
        size_t comment = comment_length(at, language);
        at += comment > 0 ? comment : 1 + (size_t)(*at == '\\' ? line_end_size(at + 1) : 0);
    }
    return at;
}

const char *skip_directive(const struct tokens *before, const char *hash, enum language language)
{
    const char *name = directive_name(hash), *at = logical_line_end(hash, language);
    /* The lexer meets an #else or an #elif only at the end of the branch that was taken. */
    bool was_taken = is_one_of(name, "else elif");
    bool skips =
        was_taken || (is_one_of(name, "if ifdef ifndef") && !is_taken(before, name, language));
    for (int depth = 0; skips && *at; at = logical_line_end(at, language)) {
        at = skip_blanks(at);
        name = *at == '#' ? directive_name(at) : "";
        depth += is_one_of(name, "if ifdef ifndef") - is_one_of(name, "endif");
        skips = depth > 0 || (depth == 0 && (was_taken || !is_one_of(name, "else elif") ||
                                             !is_taken(before, name, language)));
    }
    return at;
}
