#include "source/outline.h"

int line_end_size(const char *at)
{
    return at[0] == '\r' ? 1 + (at[1] == '\n') : at[0] == '\n';
}

size_t comment_length(const char *text, enum language language)
{
    const struct language_traits *traits = traits_of(language);
    const char *at = text;
    if (traits->has_block_comments && starts_with(text, "/*")) {
        const char *close = strstr(text + 2, "*/");
        return close ? (size_t)(close + 2 - text) : strlen(text);
    }
    if (starts_with(text, traits->line_comment)) {
        while (*at && !line_end_size(at)) { /* a preprocessor joins lines at a backslash */
            at += 1 + (traits->has_preprocessor && *at == '\\' ? line_end_size(at + 1) : 0);
        }
    }
    return (size_t)(at - text);
}

size_t inert_length(const char *text, enum language language)
{
    if (*text != '"' && *text != '\'') {
        return comment_length(text, language);
    }
    bool triple = traits_of(language)->has_triple_quotes && text[1] == *text && text[2] == *text;
    size_t quotes = triple ? 3 : 1;
    const char *at = text + quotes;
    for (; *at && (triple || !line_end_size(at)); at++) {
        if (strncmp(at, text, quotes) == 0) {
            return (size_t)(at - text) + quotes;
        }
        if (*at == '\\' && at[1]) {
            at += line_end_size(at + 1) == 2 ? 2 : 1;
        }
    }
    return (size_t)(at - text);
}

void source_outline(struct buffer *outline, const struct buffer *text, enum language language)
{
    buffer_clear(outline);
    for (size_t at = 0; at < text->size;) {
        size_t inert = inert_length(text->bytes + at, language);
        if (inert == 0) {
            buffer_add_char(outline, text->bytes[at++]);
        }
        for (; inert > 0; inert--) {
            buffer_add_char(outline, text->bytes[at++] == '\n' ? '\n' : ' ');
        }
    }
}

bool is_word_letter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_';
}

size_t word_length(const char *text)
{
    size_t length = 0;
    while (is_word_letter(text[length])) {
        length++;
    }
    return length;
}

const char *next_token(const char *text)
{
    size_t length = word_length(text);
    return text + (length > 0 ? length : *text != '\0');
}

bool is_in_words(const char *text, size_t size, const char *words)
{
    while (*words) {
        size_t length = strcspn(words, " ");
        if (length == size && memcmp(text, words, size) == 0) {
            return true;
        }
        words += length + (words[length] == ' ');
    }
    return false;
}

bool is_one_of(const char *text, const char *words)
{
    return is_in_words(text, word_length(text), words);
}

static const char *find_word(const struct buffer *outline, const char *from, const char *word,
                             size_t size)
{
    for (const char *at = from; size > 0 && (at = strchr(at, *word)); at++) {
        if (strncmp(at, word, size) == 0 && (at == outline->bytes || !is_word_letter(at[-1])) &&
            !is_word_letter(at[size])) {
            return at;
        }
    }
    return NULL;
}

const char *outline_find(const struct buffer *outline, const char *from, const char *word)
{
    return find_word(outline, from, word, strlen(word));
}

int outline_count(const struct buffer *outline, const char *words)
{
    int count = 0;
    for (size_t size; *words; words += size + (words[size] == ' ')) {
        size = strcspn(words, " ");
        count += find_word(outline, buffer_text(outline), words, size) != NULL;
    }
    return count;
}

bool outline_has(const struct buffer *outline, const char *word, const char *followers)
{
    for (const char *at = buffer_text(outline); (at = outline_find(outline, at, word)); at++) {
        char next = *skip_blanks(at + strlen(word));
        if (next && strchr(followers, next)) {
            return true;
        }
    }
    return false;
}

const char *outline_before(const struct buffer *outline, const char *place)
{
    while (outline->bytes && place > outline->bytes) {
        if (!strchr(" \t\r\n", *--place)) {
            return place;
        }
    }
    return NULL;
}

const char *closing_bracket(const char *open)
{
    const char *at = open;
    for (int depth = 0; *at; at++) {
        depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
        if (depth <= 0) {
            break;
        }
    }
    return at;
}

int line_of(const struct buffer *text, const char *place)
{
    int line = 1;
    for (const char *at = buffer_text(text); at < place; at++) {
        line += *at == '\n';
    }
    return line;
}

const char *line_start(const struct buffer *text, int line)
{
    const char *at = buffer_text(text);
    for (; line > 1 && *at; line--) {
        at = next_line_start(at);
    }
    return at;
}
