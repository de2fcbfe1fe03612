/* Makes C or C++ in which we choose what each unset value is, so that an experiment can tell the
 * one that matters from those that a compiler merely warns of. */
#ifndef THINICE_TESTER_CLUES_UNSET_H
#define THINICE_TESTER_CLUES_UNSET_H

#include "source/diagnostics.h"

enum { MOST_UNSET_VALUES = 40 };

/* A local number that is declared with no value, or the result of a function that can end without
 * its `return`. */
struct unset_value {
    int line;
    char name[LONGEST_QUOTED_NAME]; /* "" for such a result */

    /* It is a count that starts from nothing, or a flag that is raised and never lowered. */
    bool is_doubtful;
};

struct unset_values {
    struct unset_value items[MOST_UNSET_VALUES];
    int count;
};

/* Every such value is 0, unless the environment has this setting with a choice after it. */
#define UNSET_SETTING "THINICE_UNSET="

/* The choice that puts one value far above zero, or far below. */
static inline int unset_choice(int index, bool negative)
{
    return 2 * index + negative;
}

/* Stores the source's text with every such value set, on the same lines. */
void set_unset_values(const struct source *source, struct buffer *text,
                      struct unset_values *values);

/* The line at which the compiler warned that a function can end without its `return`, at or after
 * `*messages`, or 0. */
int next_missing_return(const struct source *source, const char **messages);

#endif
