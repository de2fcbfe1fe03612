/* A growing list of strings, such as a command line. A failed allocation is remembered, so a writer
 * checks once, at the end. All zeros is an empty list. */
#ifndef THINICE_CORE_STRING_LIST_H
#define THINICE_CORE_STRING_LIST_H

#include "core/compiler.h"

#include <stdbool.h>
#include <stddef.h>

struct words {
    char **items; /* unless NULL, ends in NULL */
    size_t count;
    bool failed;
};

void words_release(struct words *words);

/* Adds one word, and returns it; "" on failure. It lasts as long as the list. */
const char *words_add(struct words *words, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds each word of a fixed text that has single blanks between them. */
void words_split(struct words *words, const char *text);

bool words_contain(const struct words *words, const char *word);

#endif
