/* Forgetting: keys for the visited set that leave out the early throws of a line, so that one
 * search serves every line that differs only there. Without it, a choice between two equal ways
 * doubles the search of all that follows. It needs the chain's table to stay as it is. */
#ifndef THINICE_CURLING_SEARCH_MEMO_SUFFIX_H
#define THINICE_CURLING_SEARCH_MEMO_SUFFIX_H

#include "curling/search/stack.h"

/* Fills `earliest`, an int for each cell, from the pass that has just run from the start. */
void memo_suffix_prepare(int *earliest, const struct forward *forward);

/* Sets the top position's `forgettable`, once its throws are weighed. The sweep must then lower it
 * to that of each position below, when that one is finished. */
void memo_suffix_measure(struct stack *stack, const int *earliest);

/* As memo_find and memo_add, for the top position. A find lowers its `forgettable`. */
bool memo_suffix_find(struct stack *stack, const struct memo *memo, route_count *routes);
void memo_suffix_add(const struct stack *stack, struct memo *memo, uint64_t effort);

#endif
