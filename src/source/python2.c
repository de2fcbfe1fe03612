#include "source/python2.h"

#include "source/edit.h"

enum { TAB_STOP = 8, DEEPEST_NESTING = 64 };

static bool is_attribute(const struct text_edit *edit, const char *word)
{
    return word > edit->outline.bytes && word[-1] == '.';
}

/* Where the simple statement ends that goes on from here, less any comment and blanks. */
static const char *statement_end(const struct text_edit *edit, const char *at)
{
    const char *end = at;
    while (*at && !strchr(";\n", *at) && *edit_original(edit, at) != '#') {
        size_t string = inert_length(edit_original(edit, at), LANGUAGE_PYTHON);
        if (string > 0) {
            end = at += string;
        } else if (*at == '\\') {
            at = next_line_start(at);
        } else {
            at = strchr("([{", *at) ? closing_bracket(at) : at;
            end = strchr(" \t\r", *at) ? end : at + 1;
            at += *at != '\0';
        }
    }
    return end;
}

/* With one pair of parentheses round all that it prints, it is a call in either version. */
static bool is_print_statement(const struct text_edit *edit, const char *word)
{
    if (!is_one_of(word, "print") || is_attribute(edit, word)) {
        return false;
    }
    const char *rest = next_token(word), *first = skip_spaces(edit_original(edit, rest));
    return (is_word_letter(*first) && !is_one_of(first, "if else and or for in is as")) ||
           (*first && strchr("\"'-[", *first)) || starts_with(first, ">>");
}

static bool is_defined(const struct buffer *outline, const char *word)
{
    for (const char *at = buffer_text(outline); (at = outline_find(outline, at, word)); at++) {
        const char *next = skip_spaces(next_token(at));
        if ((*next == '=' && next[1] != '=') ||
            (at - outline->bytes >= 4 && starts_with(at - 4, "def "))) {
            return true;
        }
    }
    return false;
}

int python2_line(const struct buffer *text)
{
    struct buffer borrowed = *text; /* nothing is replaced, so it stays as it is */
    struct text_edit edit;
    const char *start = edit_begin(&edit, &borrowed, LANGUAGE_PYTHON), *at = start;
    const struct buffer *outline = &edit.outline;
    bool adapts = outline_find(outline, start, "NameError") ||
                  outline_find(outline, start, "version_info") ||
                  is_defined(outline, "raw_input") || is_defined(outline, "xrange");
    while (*at && !is_print_statement(&edit, at) &&
           (adapts || !is_one_of(at, "raw_input xrange maxint iteritems itervalues"))) {
        at = next_token(at);
    }
    int line = *at ? line_of(outline, at) : 0;
    edit_end(&edit);
    return line;
}

/* ---- Translating ----------------------------------------------------------------------------- */

static bool has_fractions(const struct buffer *outline)
{
    for (const char *at = buffer_text(outline); *at; at = next_token(at)) {
        bool digits = *at >= '0' && *at <= '9';
        if (is_one_of(at, "float math cmath sqrt Fraction Decimal complex time random") ||
            (digits && (*next_token(at) == '.' || memchr(at, 'e', word_length(at)))) ||
            (*at == '.' && at[1] >= '0' && at[1] <= '9')) {
            return true;
        }
    }
    return false;
}

/* False if a `/` might meet a fraction. */
static bool translate_division(struct buffer *text)
{
    struct text_edit edit;
    const char *at = edit_begin(&edit, text, LANGUAGE_PYTHON);
    bool exact = outline_find(&edit.outline, at, "division");
    bool fractions = has_fractions(&edit.outline), safe = true;
    for (; !exact && (at = strchr(at, '/')); at += strspn(at, "/")) {
        if (at[1] != '/' && fractions) {
            safe = false;
        } else if (at[1] != '/') {
            edit_replace(&edit, at, 1, "//");
        }
    }
    edit_end(&edit);
    return safe;
}

static void translate_prints(struct buffer *text)
{
    struct text_edit edit;
    for (const char *at = edit_begin(&edit, text, LANGUAGE_PYTHON); *at; at = next_token(at)) {
        if (!is_one_of(at, "print") || is_attribute(&edit, at)) {
            continue;
        }
        const char *rest = next_token(at), *end = statement_end(&edit, rest);
        const char *first = rest + strspn(edit_original(&edit, rest), " \t");
        bool redirected = starts_with(first, ">>");
        if (*first == '(' && closing_bracket(first) + 1 >= end) {
            continue;
        }
        if (redirected) { /* only ever to standard error, which is not judged */
            edit_replace(&edit, at, (size_t)(first + 2 - at), "(");
        } else {
            edit_replace(&edit, rest, first < end ? (size_t)(first - rest) : 0, "(");
        }
        edit_replace(&edit, end, 0, !redirected && end[-1] == ',' ? " end=' ')" : ")");
    }
    edit_end(&edit);
}

/* Python 2 gives lists where Python 3 gives iterators, and its `input` evaluates the line. */
static void translate_calls(struct buffer *text)
{
    struct text_edit edit;
    const char *closers[DEEPEST_NESTING];
    int open = 0;
    const char *at = edit_begin(&edit, text, LANGUAGE_PYTHON);
    bool own_input = is_defined(&edit.outline, "input");
    for (; *at; at = next_token(at)) {
        const char *next = skip_spaces(next_token(at)), *before = NULL;
        bool lists = is_one_of(at, "map filter zip range");
        if (open > 0 && at == closers[open - 1]) {
            edit_replace(&edit, closers[--open], 0, ")");
        }
        if (*next == '(' && (lists || (!own_input && is_one_of(at, "input")))) {
            before = at - edit.outline.bytes >= 4 ? at - 4 : "";
        }
        if (before && open < DEEPEST_NESTING && !is_attribute(&edit, at) &&
            !starts_with(before, "def ") && !starts_with(before, " in ")) {
            edit_replace(&edit, at, 0, lists ? "list(" : "eval(");
            closers[open++] = closing_bracket(next);
        }
    }
    edit_end(&edit);
}

static void translate_names(struct buffer *text)
{
    static const char *const NAMES[][2] = {{"raw_input", "input"},     {"xrange", "range"},
                                           {"maxint", "maxsize"},      {"iteritems", "items"},
                                           {"itervalues", "values"},   {"iterkeys", "keys"},
                                           {"has_key", "__contains__"}};
    struct text_edit edit;
    for (const char *at = edit_begin(&edit, text, LANGUAGE_PYTHON); *at; at = next_token(at)) {
        for (size_t index = 0; index < COUNT_OF(NAMES); index++) {
            if (is_one_of(at, NAMES[index][0])) {
                edit_replace(&edit, at, word_length(at), NAMES[index][1]);
            }
        }
        const char *rest = skip_spaces(next_token(at)), *mark = rest + strcspn(rest, "(,:\n");
        if (starts_with(at, "<>")) {
            edit_replace(&edit, at, 2, "!=");
        } else if (is_one_of(at, "except") && *mark == ',') {
            edit_replace(&edit, mark, 1, " as ");
        } else if (is_one_of(at, "from") && is_one_of(rest, "Queue")) {
            edit_replace(&edit, rest, word_length(rest), "queue");
        } else if (is_one_of(at, "import") && is_one_of(rest, "Queue") &&
                   (at == edit.outline.bytes || at[-1] == '\n')) {
            edit_replace(&edit, rest, 0, "queue as ");
        }
    }
    edit_end(&edit);
}

/* Python 2 lets tabs and blanks mix. */
static void expand_tabs(struct buffer *text)
{
    static const char BLANKS[TAB_STOP + 1] = "        ";
    struct text_edit edit;
    for (const char *line = edit_begin(&edit, text, LANGUAGE_COMMAND); *line;
         line = next_line_start(line)) {
        for (int column = 0; *line == ' ' || *line == '\t'; line++) {
            if (*line == '\t') {
                edit_replace(&edit, line, 1, &BLANKS[column % TAB_STOP]);
            }
            column += *line == '\t' ? TAB_STOP - column % TAB_STOP : 1;
        }
    }
    edit_end(&edit);
}

bool python2_translate(struct buffer *text)
{
    if (!translate_division(text)) {
        return false;
    }
    translate_prints(text);
    translate_calls(text);
    translate_names(text);
    expand_tabs(text);
    return true;
}
