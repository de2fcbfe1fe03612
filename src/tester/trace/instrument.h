/* Writes a copy of a program that records what it does. Each expression of interest is wrapped in a
 * call that prints a record and passes the value on; recording.h describes the records. */
#ifndef THINICE_TESTER_TRACE_INSTRUMENT_H
#define THINICE_TESTER_TRACE_INSTRUMENT_H

#include "source/syntax/tree.h"

/* A site is what a record is about: a node, or else a parameter, which has no node. */
static inline int site_count(const struct tree *tree)
{
    return tree->node_count + tree->symbol_count;
}

struct instrumentation {
    const struct tree *tree;
    const char *file;       /* the name by which the compiler's errors are to mention the program */
    const bool *left_alone; /* for each node, whether it is copied as it stands */
    const bool *only;       /* for each site, whether it is recorded; NULL for all */
    bool keeps_headers;     /* bits/stdc++.h stays, though it is slow */
    bool is_cpp;            /* it is compiled as C++, whatever its name says */
    int most_records;
    bool stops; /* the program ends at that limit; if not, it goes on unrecorded */
};

/* Adds the whole program with its recorder. In C, C++ and Java, each line keeps its number. */
void write_instrumented(struct buffer *out, const struct instrumentation *how);

#endif
