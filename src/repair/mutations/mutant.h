/* A mutant is the program with some mutations made. Its text is laid out as the author would have
 * written it. */
#ifndef THINICE_REPAIR_MUTATIONS_MUTANT_H
#define THINICE_REPAIR_MUTATIONS_MUTANT_H

#include "repair/mutations/mutations.h"

enum { MOST_COMBINED = 8, MOST_CHANGED_LINES = 6 };

/* Mutations that are made together, as indices into their list. All zeros is the program as it is.
 */
struct mutant {
    int count;
    size_t mutations[MOST_COMBINED];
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
void mutant_splices(const struct mutation_list *list, struct mutant mutant,
                    struct splices *splices);

/* Stores the changed source, and returns how many lines that changes, adds or removes. */
int mutant_apply(const struct mutation_list *list, struct mutant mutant, struct buffer *out);

#endif
