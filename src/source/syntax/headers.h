/* The few headers that stand in for bits/stdc++.h, and compile in a third of its time. */
#ifndef THINICE_SOURCE_SYNTAX_HEADERS_H
#define THINICE_SOURCE_SYNTAX_HEADERS_H

#include "source/syntax/tree.h"

/* Adds an #include line for each header that the program seems to use. */
void write_needed_headers(struct buffer *out, const struct tree *tree);

#endif
