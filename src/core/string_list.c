#include "core/string_list.h"

#include "core/buffer.h"

#include <stdlib.h>
#include <string.h>

void words_release(struct words *words)
{
    for (size_t index = 0; index < words->count; index++) {
        free(words->items[index]);
    }
    free(words->items);
    *words = (struct words){0};
}

const char *words_add(struct words *words, const char *format, ...)
{
    struct buffer word = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&word, format, arguments);
    va_end(arguments);
    char *copy = buffer_reserve(&word, 0) ? word.bytes : NULL;
    char **items = copy ? realloc(words->items, (words->count + 2) * sizeof *items) : NULL;
    if (!items) {
        buffer_release(&word);
        words->failed = true;
        return "";
    }
    items[words->count++] = copy;
    items[words->count] = NULL;
    words->items = items;
    return copy;
}

void words_split(struct words *words, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, " ");
        words_add(words, "%.*s", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

bool words_contain(const struct words *words, const char *word)
{
    for (size_t index = 0; index < words->count; index++) {
        if (strcmp(words->items[index], word) == 0) {
            return true;
        }
    }
    return false;
}
