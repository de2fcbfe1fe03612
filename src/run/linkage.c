#include "run/linkage.h"

#include <ctype.h>

bool is_header(const char *path)
{
    const char *dot = strrchr(path, '.');
    char ending[sizeof ".longer"] = "";
    for (size_t index = 0; dot && dot[index] && index + 1 < sizeof ending; index++) {
        ending[index] = (char)tolower((unsigned char)dot[index]);
    }
    return is_in_words(ending, strlen(ending),
                       ".h .hh .hpp .hxx .h++ .inc .inl .ipp .tpp .tcc .def");
}

bool has_main(const struct buffer *text, enum language language)
{
    if (traits_of(language)->is_interpreted) {
        return strstr(buffer_text(text), "__main__");
    }
    struct buffer outline = {0};
    source_outline(&outline, text, language);
    bool found = outline_count(&outline, "main _tmain") > 0;
    buffer_release(&outline);
    return found;
}

/* ---- Definitions ----------------------------------------------------------------------------- */

/* Names are compared pair by pair, so the lists stop at a length that no student's program needs.
 */
static void add_name(struct string_list *names, const char *name, size_t length)
{
    enum { MOST_NAMES = 1000 };
    if (names->count < MOST_NAMES) {
        string_list_add(names, "%.*s", (int)length, name);
    }
}

static const char *past_brackets(const char *open)
{
    const char *close = closing_bracket(open);
    return close + (*close != '\0');
}

/* The length of a name with its qualifiers, such as Maze::solve or Maze::~Maze. */
static size_t qualified_length(const char *name)
{
    const char *end = name + word_length(name);
    while (starts_with(end, "::")) {
        end += strspn(end, ":~");
        end += word_length(end);
    }
    return (size_t)(end - name);
}

static const char *past_directive(const char *at)
{
    const char *end = next_line_start(at);
    while (*end && (end[-2] == '\\' || (end[-2] == '\r' && end[-3] == '\\'))) {
        end = next_line_start(end);
    }
    return end;
}

/* Reads one declaration at file level in C or C++, and returns what follows it. */
static const char *read_declaration(struct linkage *linkage, const char *at)
{
    bool is_private = false, is_extern = false;
    const char *function = NULL;
    while (*at && !strchr(";{}#", *at)) {
        size_t length = qualified_length(at);
        const char *next = skip_blanks(length ? at + length : at + 1);
        if (is_one_of(at, "namespace extern") &&
            next[word_length(next) + strspn(next + word_length(next), " \t\r\n")] == '{') {
            return strchr(next, '{') + 1; /* what is inside these braces is at file level too */
        }
        is_private |= is_one_of(at, "static typedef using template inline");
        is_extern |= is_one_of(at, "extern");
        if (length && !function && *next == '(') {
            function = at;
        } else if (length && !function && !is_private && *next && strchr("[=,;", *next)) {
            add_name(is_extern ? &linkage->externs : &linkage->variables, at, length);
        }
        at = *at == '(' || *at == '[' ? skip_blanks(past_brackets(at)) : next;
    }
    if (*at == '{' && function && !is_private) {
        add_name(&linkage->definitions, function, qualified_length(function));
    }
    return *at == '{' ? past_brackets(at) : *at == '#' ? past_directive(at) : at + (*at != '\0');
}

static void read_classes(struct linkage *linkage, const char *at)
{
    while (*at) {
        if (is_one_of(at, "class interface enum record")) {
            const char *name = skip_blanks(next_token(at));
            add_name(&linkage->definitions, name, word_length(name));
        }
        at = *at == '{' ? past_brackets(at) : next_token(at);
    }
}

void linkage_add(struct linkage *linkage, const struct buffer *text, enum language language)
{
    struct buffer outline = {0};
    source_outline(&outline, text, language);
    const char *at = buffer_text(&outline);
    if (traits_of(language)->lives_in_classes) {
        read_classes(linkage, at);
    }
    while (traits_of(language)->is_native && *at) {
        at = read_declaration(linkage, skip_blanks(at));
    }
    buffer_printf(&linkage->outline, "%s\n", buffer_text(&outline));
    buffer_release(&outline);
}

void linkage_release(struct linkage *linkage)
{
    buffer_release(&linkage->outline);
    string_list_release(&linkage->definitions);
    string_list_release(&linkage->variables);
    string_list_release(&linkage->externs);
}

static bool have_one_in_common(const struct string_list *first, const struct string_list *second)
{
    bool found = false;
    for (size_t index = 0; index < first->count && !found; index++) {
        found = string_list_contains(second, first->items[index]);
    }
    return found;
}

bool linkage_supplies(const struct linkage *file, const struct linkage *program)
{
    for (size_t index = 0; index < file->definitions.count; index++) {
        const char *name = file->definitions.items[index], *colon = strrchr(name, ':');
        const char *last = colon ? colon + strspn(colon, ":~") : name;
        if (*last && !string_list_contains(&program->definitions, name) &&
            outline_find(&program->outline, buffer_text(&program->outline), last)) {
            return true;
        }
    }
    for (size_t index = 0; index < file->variables.count; index++) {
        const char *name = file->variables.items[index];
        if (string_list_contains(&program->externs, name) &&
            !string_list_contains(&program->variables, name)) {
            return true;
        }
    }
    return false;
}

bool linkage_clashes(const struct linkage *file, const struct linkage *program)
{
    return have_one_in_common(&file->definitions, &program->definitions);
}

/* ---- Imports --------------------------------------------------------------------------------- */

/* `text` is the same place as `at`, but in the text, where the quoted name has not been blanked. */
static void read_include(struct string_list *paths, const char *at, const char *text)
{
    const char *word = skip_spaces(at + 1);
    if (is_one_of(word, "include")) {
        const char *quote = skip_spaces(text + (next_token(word) - at));
        if (*quote == '"') {
            string_list_add(paths, "%.*s", (int)strcspn(quote + 1, "\"\n"), quote + 1);
        }
    }
}

/* Reads a dotted name such as a.b onto the end of `path`. At each of its words it adds the path so
 * far, once with each of the two endings. Returns what follows the name. */
static const char *read_dotted(struct string_list *paths, struct buffer *path, const char *at,
                               const char *const endings[2])
{
    for (size_t length; (length = word_length(at)) > 0 && !is_one_of(at, "import");) {
        buffer_add(path, at, length);
        for (int which = 0; which < 2 && endings[which]; which++) {
            string_list_add(paths, "%s%s", buffer_text(path), endings[which]);
        }
        buffer_add_char(path, '/');
        at += length + (at[length] == '.');
    }
    return skip_spaces(at);
}

/* Reads `import a.b as c, d` or `from ..a import (b, c)`, and returns what follows it. */
static const char *read_python_import(struct string_list *paths, const char *at)
{
    static const char *const ENDINGS[] = {".py", "/__init__.py"};
    struct buffer package = {0}, path = {0};
    if (is_one_of(at, "from")) {
        for (at = skip_spaces(next_token(at)); *at == '.'; at++) {
            buffer_add_text(&package, package.size == 0 ? "./" : "../");
        }
        at = read_dotted(paths, &package, at, ENDINGS);
    }
    for (bool more = is_one_of(at, "import"); more; more = *at == ',') {
        at = next_token(at);
        buffer_clear(&path);
        buffer_add_text(&path, buffer_text(&package));
        at = read_dotted(paths, &path, at + strspn(at, " \t\r\n(\\"), ENDINGS);
        at = is_one_of(at, "as") ? skip_spaces(next_token(skip_spaces(next_token(at)))) : at;
    }
    buffer_release(&package);
    buffer_release(&path);
    return at;
}

static void read_java_import(struct string_list *paths, const char *at)
{
    static const char *const ENDINGS[] = {"", NULL};
    struct buffer path = {0};
    at = skip_blanks(next_token(at));
    read_dotted(paths, &path, is_one_of(at, "static") ? skip_blanks(next_token(at)) : at, ENDINGS);
    buffer_release(&path);
}

void list_imports(struct string_list *paths, const struct buffer *text, enum language language)
{
    const struct language_traits *traits = traits_of(language);
    struct buffer outline = {0};
    source_outline(&outline, text, language);
    for (const char *start = buffer_text(&outline), *at = start; *at;) {
        const char *next = next_token(at);
        if (traits->has_preprocessor && *at == '#') {
            read_include(paths, at, buffer_text(text) + (at - start));
        } else if (traits->lives_in_classes && is_one_of(at, "import")) {
            read_java_import(paths, at);
        } else if (traits->is_interpreted && is_one_of(at, "import from")) {
            next = read_python_import(paths, at);
        }
        at = next;
    }
    buffer_release(&outline);
}
