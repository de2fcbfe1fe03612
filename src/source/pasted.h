/* Undoes what web pages, word processors and input methods do to a source in any language. */
#ifndef THINICE_SOURCE_PASTED_H
#define THINICE_SOURCE_PASTED_H

#include "source/source.h"

/* Stores the character that the escape of HTML here stands for, with a blank for a hard one.
 * Returns the escape's length, or 0 if there is none. */
size_t read_escape(const char *text, int32_t *character);

/* For a source that does not compile: mends HTML escapes, line numbers, a page's buttons and
 * fences, curly quotes, full-width punctuation and odd spaces. Returns whether there were any. */
bool repair_pasted(struct source *source);

#endif
