/* Looks among the user's files for the other parts of a program. Only parts.c uses this. */
#ifndef THINICE_CLI_TESTER_PARTS_FIND_H
#define THINICE_CLI_TESTER_PARTS_FIND_H

#include "cli/tester/parts.h"

static inline const struct language_traits *traits(const struct parts *parts)
{
    return traits_of(parts->main->language);
}

/* Compares at most `length` characters of two files' names, in either case. */
bool names_match(const char *first, const char *second, size_t length);

/* Whether the file is in the main source's language; C and C++ count as one. */
bool is_sibling_source(const struct parts *parts, const char *path);

/* Lists the files that were given or, with none given, those in the folders where a project would
 * keep the rest of this program. */
void list_candidates(struct parts *parts, struct string_list *paths);

/* Grows with the folder that both paths lie in. A file directly in that folder is nearer than one
 * below it, which may be a backup. */
size_t nearness(const char *first, const char *second);

/* Returns the resolved path of the file that an import in `importer` means, or NULL. */
const char *find_original(struct parts *parts, const char *import, const char *importer);

#endif
