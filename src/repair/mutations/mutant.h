/* Turns edits into text, laid out as the program's author would have written it. */
#ifndef THINICE_REPAIR_MUTATIONS_APPLY_H
#define THINICE_REPAIR_MUTATIONS_APPLY_H

#include "repair/mutations/mutations.h"

enum { MOST_COMBINED = 3, MOST_CHANGED_LINES = 4 };

/* Edits that are made together, as indices into their list. All zeros is the program as it is. */
struct change {
    int count;
    size_t edits[MOST_COMBINED];
};

/* Bytes of the source, and what takes their place. */
struct splice {
    size_t from, to;
    size_t text, size; /* in `texts` */
};

/* All zeros is an empty one. */
struct splices {
    struct splice items[2 * MOST_COMBINED * MOST_PATCHES]; /* in the order of the source */
    int count;
    struct buffer texts;
};

/* Replaces what `splices` held. Release its `texts` when done. */
void change_splices(const struct edit_list *list, struct change change, struct splices *splices);

/* Stores the changed source, and returns how many lines that changes, adds or removes. */
int change_apply(const struct edit_list *list, struct change change, struct buffer *out);

/* Stores the user's own file with the same change. It has the lines of the list's source, which is
 * that file as it was repaired for the compiler. */
void change_apply_to_original(const struct edit_list *list, struct change change,
                              const struct buffer *original, struct buffer *out);

#endif
