#include "grade/names.h"

#include "run/linkage.h"
#include "source/source.h"
#include "text/write.h"

#include <ctype.h>

bool same_but_for_case(const char *a, const char *b, size_t size)
{
    size_t at = 0;
    while (at < size && a[at] && tolower((unsigned char)a[at]) == tolower((unsigned char)b[at])) {
        at++;
    }
    return at == size || a[at] == b[at];
}

bool is_named(const char *text, size_t size, const char *names)
{
    for (size_t length; *names; names += length + (names[length] == '|')) {
        length = strcspn(names, "|");
        if (length == size && same_but_for_case(names, text, size)) {
            return true;
        }
    }
    return false;
}

const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *ending_of(const char *path)
{
    const char *dot = strrchr(last_part(path), '.');
    return dot ? dot : path + strlen(path);
}

const char *add_trimmed(struct string_list *owner, const char *text, size_t size,
                        const char *unwanted)
{
    for (; size > 0 && strchr(unwanted, *text); text++, size--) {
    }
    for (; size > 0 && strchr(unwanted, text[size - 1]); size--) {
    }
    return string_list_add(owner, "%.*s", (int)size, text);
}

const char *add_printable(struct string_list *owner, const char *text, size_t size)
{
    struct buffer shown = {0};
    write_printable(&shown, text, size);
    owner->failed |= shown.failed;
    const char *added = string_list_add(owner, "%s", buffer_text(&shown));
    buffer_release(&shown);
    return added;
}

bool add_if_new(struct string_list *list, const char *word)
{
    bool is_new = !string_list_contains(list, word);
    if (is_new) {
        string_list_add(list, "%s", word);
    }
    return is_new;
}

void write_file_name(struct buffer *out, const char *text, size_t size)
{
#ifdef _WIN32
    static const char FORBIDDEN[] = "/\\<>:\"|?*";
#else
    static const char FORBIDDEN[] = "/\\";
#endif
    enum { MOST_BYTES = 230 }; /* of the usual 255, which leaves room for a number and an ending */
    if (size > MOST_BYTES) {
        for (size = MOST_BYTES; (text[size] & 0xC0) == 0x80; size--) {
        }
    }
    for (size_t at = 0; at < size; at++) {
        bool ends_badly = at + 1 == size && strchr(". ", text[at]);
        buffer_add_char(out, (char)(ends_badly || strchr(FORBIDDEN, text[at]) ? '_' : text[at]));
    }
    buffer_add_text(out, size == 0 ? "_" : "");
}

/* ---- Kinds of files -------------------------------------------------------------------------- */

/* The ending that comes before `end`, with its dot; or else `end`. */
static const char *ending_before(const char *path, const char *end)
{
    const char *dot = end, *name = last_part(path);
    while (dot > name && *--dot != '.') {
    }
    return *dot == '.' ? dot : end;
}

static enum file_kind kind_of_ending(const char *ending, size_t size)
{
    static const struct {
        enum file_kind kind;
        const char *endings;
    } KINDS[] = {{KIND_TEXT, ".txt"},
                 {KIND_ARCHIVE, ".zip|.rar|.7z|.tar|.gz|.tgz|.bz2|.xz|.zst"},
                 {KIND_FOREIGN, ".cs|.go|.rs|.kt|.pas|.js|.ts|.rb|.swift|.scala|.hs|.ipynb"},
                 {KIND_CODELESS, ".exe|.o|.obj|.pdb|.ilk|.class|.pyc|.in|.out|.ans|.dev|.layout|"
                                 ".win|.cbp|.depend|.sln|.vcxproj|.filters|.user|.iml|.gitignore|"
                                 ".gitkeep"}};
    char name[16] = "";
    strncat(name, ending, size < sizeof name ? size : 0);
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (is_named(ending, size, KINDS[i].endings)) {
            return KINDS[i].kind;
        }
    }
    return is_header(name)                         ? KIND_HEADER
           : language_of(name) != LANGUAGE_COMMAND ? KIND_SOURCE
                                                   : KIND_OTHER;
}

enum file_kind kind_by_name(const char *path)
{
    const char *ending = ending_of(path), *inner = ending_before(path, ending);
    enum file_kind kind = kind_of_ending(ending, strlen(ending));
    enum file_kind inner_kind = kind_of_ending(inner, (size_t)(ending - inner));
    return kind == KIND_TEXT && inner_kind < KIND_TEXT ? inner_kind : kind;
}

size_t stem_size(const char *path)
{
    const char *ending = ending_of(path), *inner = ending_before(path, ending);
    bool has_two = is_named(inner, (size_t)(ending - inner), ".tar") ||
                   (kind_by_name(path) < KIND_TEXT && is_named(ending, strlen(ending), ".txt"));
    return (size_t)((has_two ? inner : ending) - path);
}

bool is_clutter(const char *path)
{
    for (size_t size; *path; path += size + (path[size] == '/')) {
        size = strcspn(path, "/");
        /* Beginners do save their own program directly in a few of these folders. */
        bool holds_source = path + size + 1 == last_part(path) && kind_by_name(path) < KIND_TEXT;
        if (starts_with(path, "._") || starts_with(path, "~$") ||
            (is_named(path, size, ".vscode|.idea|.venv|venv") && !holds_source) ||
            is_named(path, size,
                     "__MACOSX|__pycache__|CMakeFiles|node_modules|site-packages|Thumbs.db|"
                     "desktop.ini|.DS_Store|.git|.github|.svn|.vs|.ipynb_checkpoints")) {
            return true;
        }
    }
    return false;
}
