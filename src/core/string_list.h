/* A growing list of strings, such as a command line. A failed allocation is remembered, so a writer
 * checks once, at the end. All zeros is an empty list. */
#ifndef THINICE_CORE_STRING_LIST_H
#define THINICE_CORE_STRING_LIST_H

#include "core/compiler.h"

#include <stdbool.h>
#include <stddef.h>

struct string_list {
    char **items; /* unless NULL, ends in NULL */
    size_t count;
    bool failed;
};

void string_list_release(struct string_list *list);

/* Adds one word, and returns it; "" on failure. It lasts as long as the list. */
const char *string_list_add(struct string_list *list, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds each word of a fixed text that has single blanks between them. */
void string_list_split(struct string_list *list, const char *text);

bool string_list_contains(const struct string_list *list, const char *word);

#endif
