/* Beginners paste a block once for each direction, slips and all. Mending one copy may then help
 * little, so the same mutation is also made in all the copies at once. */
#ifndef THINICE_REPAIR_SEARCH_COPIES_H
#define THINICE_REPAIR_SEARCH_COPIES_H

#include "repair/mutations/mutant.h"

/* Whether the two make the same change to like statements. */
bool are_copies(const struct mutation_list *list, const struct mutation *a,
                const struct mutation *b);

/* Adds a struct mutant for each change that fits several statements. */
void list_copies(const struct mutation_list *list, struct buffer *mutants);

#endif
