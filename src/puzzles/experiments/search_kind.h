#ifndef THINICE_PUZZLES_EXPERIMENTS_SEARCH_KIND_H
#define THINICE_PUZZLES_EXPERIMENTS_SEARCH_KIND_H

#include "puzzles/mistakes/diagnose.h"

/* A rough look at a source in any of our languages: does some function call itself, or else is
 * there a queue? It never names a mistake alone. False if out of memory. */
bool find_search_kind(const char *source, enum search_kind *kind);

#endif
