#include "puzzles/experiments/search_kind.h"

#include "source/source.h"

#include <ctype.h>
#include <string.h>

static const char BLANKS[] = " \t\r\n";

static bool is_word(const char *text, size_t length, const char *word)
{
    return length == strlen(word) && strncmp(text, word, length) == 0;
}

/* Just past the bracket that closes the one at `at`, or the end of the text. */
static const char *past_brackets(const char *at, char open, char close)
{
    for (int depth = 0; *at; at++) {
        depth += (*at == open) - (*at == close);
        if (depth == 0) {
            return at + 1;
        }
    }
    return at;
}

/* The end of the Python block that opens on the line of `at`. */
static const char *end_of_indented(const char *start, const char *at)
{
    const char *line = at;
    while (line > start && line[-1] != '\n') {
        line--;
    }
    size_t indent = strspn(line, " \t");
    do {
        line += strcspn(line, "\n");
        line += *line != '\0';
    } while (*line && (strspn(line, " \t") > indent || strchr("\r\n", line[strspn(line, " \t")])));
    return line;
}

/* Where the body ends, if the word at `name` names a function that is defined there; else NULL.
 * A type must come before it, which tells it from a loop or a macro. */
static const char *end_of_definition(const char *start, const char *before, const char *name)
{
    const char *at = name + word_length(name);
    at += strspn(at, BLANKS);
    size_t length = before ? word_length(before) : 0;
    if (*at != '(' || length == 0 || is_word(before, length, "else") ||
        before + length + strspn(before + length, " \t\r\n*&>[]:") != name) {
        return NULL;
    }
    if (is_word(before, length, "def")) {
        return end_of_indented(start, name);
    }
    at = past_brackets(at, '(', ')');
    at += strcspn(at, "{;()=");
    return *at == '{' ? past_brackets(at, '{', '}') : NULL;
}

static bool is_called(const char *name, const char *end)
{
    size_t length = word_length(name);
    for (const char *at = name + length; at<end; at += word_length(at)> 0 ? word_length(at) : 1) {
        if (word_length(at) == length && strncmp(at, name, length) == 0 &&
            at[length + strspn(at + length, BLANKS)] == '(') {
            return true;
        }
    }
    return false;
}

static bool suggests_queue(const char *word)
{
    static const char *const WHOLE[] = {"q", "que", "front", "rear", "head", "tail", "frontier"};
    static const char *const PARTS[] = {"queue", "deque", "bfs", "linkedlist"};
    char lower[32] = {0};
    for (size_t at = 0; at < word_length(word) && at + 1 < sizeof lower; at++) {
        lower[at] = (char)tolower((unsigned char)word[at]);
    }
    bool found = false;
    for (size_t index = 0; index < COUNT_OF(WHOLE); index++) {
        found |= strcmp(lower, WHOLE[index]) == 0 ||
                 (index < COUNT_OF(PARTS) && strstr(lower, PARTS[index]));
    }
    return found;
}

static enum search_kind kind_of_outline(const char *start)
{
    bool has_queue = false;
    const char *before = NULL;
    for (const char *at = start; *at;) {
        size_t length = word_length(at);
        if (*at == '#' || is_word(at, length, "import")) {
            at += strcspn(at, "\n");
            before = NULL;
        } else if (length == 0) {
            at++;
        } else {
            const char *end = end_of_definition(start, before, at);
            if (end && is_called(at, end)) {
                return SEARCH_RECURSIVE;
            }
            has_queue |= suggests_queue(at);
            before = at;
            at += length;
        }
    }
    return has_queue ? SEARCH_WITH_QUEUE : SEARCH_UNKNOWN;
}

bool find_search_kind(const char *source, enum search_kind *kind)
{
    struct buffer text = {0}, outline = {0};
    buffer_add_text(&text, source);
    source_outline(&outline, &text,
                   strstr(source, "main") && strchr(source, ';') ? LANGUAGE_CPP : LANGUAGE_PYTHON);
    *kind = kind_of_outline(buffer_text(&outline));
    bool failed = text.failed || outline.failed;
    buffer_release(&text);
    buffer_release(&outline);
    return !failed;
}
