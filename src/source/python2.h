/* Python 2, which many older solutions are written in. */
#ifndef THINICE_SOURCE_PYTHON2_H
#define THINICE_SOURCE_PYTHON2_H

#include "source/source.h"

/* The first line that only Python 2 can run, or 0. */
int python2_line(const struct buffer *text);

/* Rewrites the text as Python 3. False, with the text unchanged, if that might change what it
 * does: a `/` may divide whole numbers or fractions. */
bool python2_translate(struct buffer *text);

#endif
