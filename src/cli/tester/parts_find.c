#include "cli/tester/parts_find.h"

#include "os/folder.h"
#include "os/path.h"

#include <ctype.h>

enum { MOST_CANDIDATES = 500 };

bool names_match(const char *first, const char *second, size_t length)
{
    first = path_name(first), second = path_name(second);
    size_t same = 0;
    while (same < length && first[same] &&
           tolower((unsigned char)first[same]) == tolower((unsigned char)second[same])) {
        same++;
    }
    return same == length || first[same] == second[same];
}

bool is_sibling_source(const struct parts *parts, const char *path)
{
    enum language language = language_of(path);
    return language == parts->main->language ||
           (traits(parts)->is_native && traits_of(language)->is_native);
}

/* Returns the file's resolved path if the program may use it, or else NULL. Only code is ever
 * copied. Otherwise a source could have a compiler quote any file of the user's. */
static const char *usable(struct parts *parts, const char *path)
{
    const char *real = path_kind(path) == PATH_FILE ? path_resolved(&parts->strings, path) : NULL;
    bool is_code =
        real && ((traits(parts)->is_native && is_header(real)) || is_sibling_source(parts, real));
    const struct string_list *secrets = parts->program->secrets;
    if (is_code && secrets && string_list_contains(secrets, real)) {
        return NULL;
    }
    return is_code && (!parts->files || string_list_contains(&parts->allowed, real)) ? real : NULL;
}

static void list_folder(struct parts *parts, const char *base, const char *name,
                        struct string_list *paths)
{
    struct string_list names = {0};
    const char *folder =
        path_resolved(&parts->strings, string_list_add(&parts->strings, "%s/%s", base, name));
    if (folder && folder_list(folder, &names) == 0) {
        for (size_t index = 0; index < names.count && paths->count < MOST_CANDIDATES; index++) {
            const char *real =
                usable(parts, path_join(&parts->strings, folder, names.items[index]));
            if (real && !string_list_contains(paths, real)) {
                string_list_add(paths, "%s", real);
            }
        }
    }
    string_list_release(&names);
}

void list_candidates(struct parts *parts, struct string_list *paths)
{
    static const char *const NEAR[] = {".", "include", "../include", "src", "../src"};
    static const char *const PACKAGE_ROOTS[] = {".", "..", "../..", "../../..", "../../../.."};
    for (size_t index = 0; index < parts->allowed.count && index < MOST_CANDIDATES; index++) {
        string_list_add(paths, "%s", parts->allowed.items[index]);
    }
    if (parts->files) {
        return;
    }
    const char *home = path_folder(&parts->strings, parts->originals.items[0]);
    for (size_t index = 0; index < COUNT_OF(NEAR); index++) {
        list_folder(parts, home, NEAR[index], paths);
    }
    for (size_t index = 1; index < parts->originals.count; index++) {
        list_folder(parts, path_folder(&parts->strings, parts->originals.items[index]), ".", paths);
    }
    for (size_t root = 0; root < COUNT_OF(PACKAGE_ROOTS); root++) {
        for (size_t index = 0; index < parts->packages.count; index++) {
            list_folder(parts, string_list_add(&parts->strings, "%s/%s", home, PACKAGE_ROOTS[root]),
                        parts->packages.items[index], paths);
        }
    }
}

size_t nearness(const char *first, const char *second)
{
    size_t shared = 0;
    for (size_t at = 0; first[at] && first[at] == second[at]; at++) {
        shared = is_path_separator(first[at]) ? at : shared;
    }
    return 2 * shared + (path_name(first) == first + shared + 1);
}

/* An editor's project may have told the compiler where to look, Windows ignores case, and a course
 * system may have flattened the folders. So a file is also found by its name alone. */
static const char *find_by_name(struct parts *parts, const char *path, const char *importer)
{
    struct string_list candidates = {0};
    const char *best = NULL;
    list_candidates(parts, &candidates);
    for (size_t index = 0; index < candidates.count; index++) {
        const char *each = candidates.items[index];
        if (names_match(each, path, SIZE_MAX) &&
            (!best || nearness(each, importer) > nearness(best, importer))) {
            best = each;
        }
    }
    best = best ? usable(parts, best) : NULL;
    string_list_release(&candidates);
    return best;
}

const char *find_original(struct parts *parts, const char *import, const char *importer)
{
    const char *path =
        string_list_add(&parts->strings, "%s/%s", path_folder(&parts->strings, importer), import);
    for (char *slash = strchr(path + strlen(path) - strlen(import), '\\'); slash;
         slash = strchr(slash + 1, '\\')) {
        *slash = '/';
    }
    const char *found = usable(parts, path);
    /* A module elsewhere must not hide one of Python's own, unless the program asks for that. */
    bool looks_further =
        traits(parts)->is_native ||
        (strstr(buffer_text(&parts->linkage.outline), "sys.path") && !strstr(import, "__init__"));
    return found || !looks_further ? found : find_by_name(parts, path, importer);
}
