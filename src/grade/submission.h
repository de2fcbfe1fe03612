/* The files that one student handed in, and the choice of the source to grade. */
#ifndef THINICE_GRADE_SUBMISSION_H
#define THINICE_GRADE_SUBMISSION_H

#include "core/buffer.h"
#include "core/string_list.h"
#include "thinice.h"

enum handed_kind {
    HANDED_SOURCE,
    HANDED_HEADER,
    HANDED_ARCHIVE,
    HANDED_OTHER,      /* a report, a picture, a built program */
    HANDED_LINK,       /* never followed, as it may lead to the tests or to another's work */
    HANDED_UNREADABLE, /* or too large, too deep, or no ordinary file */
    HANDED_KIND_COUNT
};

/* One of the first four kinds, by its name alone. */
enum handed_kind kind_by_name(const char *name);

/* Whether a file or folder of this name is the work of a system or a tool, as __MACOSX is. */
bool is_clutter(const char *name);

struct handed_file {
    const char *path;  /* for the system */
    const char *shown; /* from the class's folder on, in printable UTF-8 */
    enum handed_kind kind;
    unsigned merits; /* of a source, from source_merits */
};

/* What speaks for a source being the solution to this puzzle. More is better. `name` is its path
 * within the student's own folder. */
unsigned source_merits(const char *name, const struct buffer *text, thinice_puzzle puzzle);

/* All zeros is an empty one. */
struct submission {
    struct handed_file *files;
    size_t count, capacity;
    struct string_list strings; /* owns the files' text; `failed` stands for the whole */
};

void submission_add(struct submission *submission, struct handed_file file);
void submission_release(struct submission *submission);

/* The source to grade, or NULL. It depends on the files' names and text alone, never on their
 * dates. Adds a line to `notes` on the choice, if there was one, and on what was passed over. */
const struct handed_file *submission_choose(const struct submission *submission,
                                            struct buffer *notes);

/* Adds the names of the first few files of a kind, but not that of `except`. Returns how many
 * there are. */
size_t submission_name_files(struct buffer *out, const struct submission *submission,
                             enum handed_kind kind, const struct handed_file *except);

#endif
