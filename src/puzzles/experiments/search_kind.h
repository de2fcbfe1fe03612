#ifndef THINICE_PUZZLES_EXPERIMENTS_SEARCH_KIND_H
#define THINICE_PUZZLES_EXPERIMENTS_SEARCH_KIND_H

#include "puzzles/mistakes/diagnose.h"
#include "source/outline.h"

/* Finds whether some function of the source calls itself, or else whether there seems to be a
 * queue. This alone never names a mistake. False if out of memory. */
bool find_search_kind(const struct buffer *source, enum language language, enum search_kind *kind);

#endif
