#include "tester/clues/file_use.h"

#include "source/diagnostics.h"

#include <stdio.h>

enum { DEEPEST_CONDITION = 32, LONGEST_CALL = 256 };

static const char OPENERS[] =
    "freopen freopen_s fopen fopen_s open _open ifstream fstream ofstream File FileReader "
    "FileInputStream RandomAccessFile FileWriter FileOutputStream Files Path read_text loadtxt";
static const char WRITERS[] = "ofstream FileWriter FileOutputStream";

/* ---- The preprocessor ------------------------------------------------------------------------ */

/* The name of the directive on this line, or "". */
static const char *directive_of(const char *line)
{
    line = skip_spaces(line);
    return *line == '#' ? skip_spaces(line + 1) : "";
}

static bool same_word(const char *a, const char *b)
{
    return word_length(a) == word_length(b) && strncmp(a, b, word_length(a)) == 0;
}

/* The lines before `name` have been blanked where they are not compiled. */
static bool is_macro(const struct buffer *outline, const char *name)
{
    for (const char *line = outline->bytes; line < name; line = next_line_start(line)) {
        const char *directive = directive_of(line);
        if (is_one_of(directive, "define") && same_word(skip_spaces(next_token(directive)), name)) {
            return true;
        }
    }
    return is_one_of(name, "ONLINE_JUDGE");
}

/* Reads conditions as simple as `#ifdef LOCAL`, `#if 0` and `#if !defined(ONLINE_JUDGE)`. */
static bool condition_holds(const struct buffer *outline, const char *directive)
{
    bool negated = is_one_of(directive, "ifndef");
    const char *at = next_token(directive);
    while (*at && *at != '\n' && (!is_word_letter(*at) || is_one_of(at, "defined"))) {
        negated ^= *at == '!';
        at = next_token(at);
    }
    return negated != ((*at >= '1' && *at <= '9') || is_macro(outline, at));
}

static void blank_uncompiled_lines(struct buffer *outline)
{
    bool holds[DEEPEST_CONDITION];
    int depth = 0;
    for (size_t at = 0; at < outline->size;) {
        char *line = outline->bytes + at;
        const char *directive = directive_of(line);
        if (is_one_of(directive, "if ifdef ifndef") && depth < DEEPEST_CONDITION) {
            holds[depth++] = condition_holds(outline, directive);
        } else if (is_one_of(directive, "else elif") && depth > 0) {
            holds[depth - 1] = !holds[depth - 1];
        } else if (is_one_of(directive, "endif") && depth > 0) {
            depth--;
        }
        size_t length = strcspn(line, "\n");
        for (int level = 0; level < depth; level++) {
            memset(line, ' ', holds[level] ? 0 : length);
        }
        at += length + 1;
    }
}

/* ---- Calls ----------------------------------------------------------------------------------- */

/* The parenthesis of the call that begins here, as in `fopen(`, `ifstream in(` or `Files.lines(`.
 */
static const char *arguments_of(const char *word)
{
    const char *at = skip_spaces(next_token(word));
    if (is_one_of(word, "ifstream fstream ofstream")) {
        at = is_word_letter(*at) ? skip_spaces(next_token(at)) : at;
        return *at == '(' || *at == '{' ? at : NULL;
    }
    at = is_one_of(word, "Files") && *at == '.' ? next_token(at + 1) : at;
    return *at == '(' ? at : NULL;
}

/* Where the code takes effect: a call in a macro counts where the macro is first used, if it is. */
static const char *place_of_effect(const char *line, const char *call)
{
    const char *directive = directive_of(line);
    if (!is_one_of(directive, "define")) {
        return *directive ? NULL : call;
    }
    const char *name = skip_spaces(next_token(directive)), *at = next_line_start(call);
    while (*at && !same_word(at, name)) {
        at = next_token(at);
    }
    return *at ? at : NULL;
}

struct file_uses find_file_uses(const struct source *source)
{
    struct file_uses uses = {0};
    struct buffer outline = {0};
    source_outline(&outline, &source->text, source->language);
    blank_uncompiled_lines(&outline);
    const char *line = buffer_text(&outline);
    for (const char *at = line; *at; at = next_token(at)) {
        line = *at == '\n' ? at + 1 : line;
        const char *open = is_one_of(at, OPENERS) ? arguments_of(at) : NULL;
        const char *place = open ? place_of_effect(line, at) : NULL;
        if (!place) {
            continue;
        }
        char call[LONGEST_CALL];
        snprintf(call, sizeof call, "%.*s", (int)(closing_bracket(open) - open + 1),
                 source->text.bytes + (open - outline.bytes));
        bool writes = is_one_of(at, WRITERS) ||
                      mentions(call + strcspn(call, ","), "\"w|'w|\"a|'a|stdout|::out");
        bool names_file = !mentions(call, "(0)|(0,|(1,|/dev/|fileno|FileDescriptor|stderr") &&
                          (strpbrk(call, "\"'") || !is_one_of(at, "open") ||
                           source->language == LANGUAGE_PYTHON || at[-(at > line)] == '.');
        int *first = writes ? &uses.writing : &uses.reading;
        *first = *first || !names_file ? *first : line_of(&outline, place);
    }
    buffer_release(&outline);
    return uses;
}
