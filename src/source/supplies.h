/* Supplies missing includes. With another compiler, one header may have brought in others, so
 * that the source worked there without them. */
#ifndef THINICE_SOURCE_SUPPLIES_H
#define THINICE_SOURCE_SUPPLIES_H

#include "source/source.h"

struct supply {
    const char *names;
    const char *followers; /* one of these follows the name where it is the library's; or NULL */
    const char *text;
    int languages; /* a bit for each */
};

/* The exported autograder is given this table too. */
extern const struct supply SUPPLIES[];
extern const size_t SUPPLY_COUNT;

/* Adds to the prelude, which is compiled before the source, whatever the compiler's `messages` show
 * to be missing, with a note on each. Returns whether there was anything new. */
bool supply_missing_names(struct source *source, enum language compiled_as, const char *messages,
                          struct buffer *prelude);

/* Adds the headers that bits/stdc++.h is used for, if the compiler says that it has no such file.
 * Returns whether it did. */
bool supply_standard_headers(struct source *source, const char *messages, struct buffer *prelude);

#endif
