/* The students in a class's folder, and the source that each is graded on. */
#ifndef THINICE_CLI_GRADING_ROSTER_H
#define THINICE_CLI_GRADING_ROSTER_H

#include "grade/gradebook.h"

/* What there is to grade of one student. */
struct roster_entry {
    size_t student; /* in the gradebook */
    struct buffer source_path;
    struct string_list headers; /* the paths of the student's own */
};

/* All zeros is an empty one. */
struct roster {
    struct roster_entry *entries;
    size_t count;
};

/* Fills the gradebook's students, in order of name, and has an entry for each who has a source.
 * Paths in `not_students`, which have their links resolved, are passed over. Returns an exit code,
 * and has reported the cause of any but EXIT_DONE; nothing inside the folder is such a cause. */
int roster_read(struct roster *roster, struct gradebook *book, const char *folder,
                const struct string_list *not_students);

void roster_release(struct roster *roster);

/* Adds a file's name as printable UTF-8. Zips made on a Chinese Windows leave names in GBK. */
void write_shown_name(struct buffer *out, const char *name);

#endif
