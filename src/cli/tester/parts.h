/* The other files of a program: its headers, its modules, and the sources that it is linked with.
 * Those that it needs are copied into its scratch folder, and so a sandbox shows nothing else of
 * the user's. */
#ifndef THINICE_CLI_TESTER_PARTS_H
#define THINICE_CLI_TESTER_PARTS_H

#include "cli/tester/program.h"
#include "run/linkage.h"

enum { MOST_SOURCE_BYTES = 4 << 20 };

/* Set the first three members, and leave the rest as zeros. */
struct parts {
    struct program *program;
    const struct source *main;       /* loaded, and not yet repaired */
    const struct string_list *files; /* all that it may use; NULL for whatever lies near it */

    struct string_list allowed;   /* the same files, with links resolved */
    struct string_list originals; /* the files taken so far, with links resolved; main is first */
    struct string_list copies;    /* the copy of each */
    struct string_list packages;  /* the folders that Java's imports name */
    struct linkage linkage;       /* of all that are taken */
    size_t imports_tried;
    struct string_list strings; /* owns the paths that are worked out on the way */
};

/* Copies the files that the main source includes or imports, and those that they do. They can then
 * be found from the program's `parts_folder`, which is NULL if there are none. */
void parts_take_imports(struct parts *parts, const char *main_path);

/* Copies the other sources that define what the program lacks, and adds the copies' paths. */
void parts_take_sources(struct parts *parts, struct string_list *sources);

void parts_release(struct parts *parts);

#endif
