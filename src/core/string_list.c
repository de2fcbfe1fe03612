#include "core/string_list.h"

#include "core/buffer.h"

#include <stdlib.h>
#include <string.h>

void string_list_release(struct string_list *list)
{
    for (size_t index = 0; index < list->count; index++) {
        free(list->items[index]);
    }
    free(list->items);
    *list = (struct string_list){0};
}

const char *string_list_add(struct string_list *list, const char *format, ...)
{
    struct buffer word = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&word, format, arguments);
    va_end(arguments);
    char *copy = buffer_reserve(&word, 0) ? word.bytes : NULL;
    char **items = copy ? realloc(list->items, (list->count + 2) * sizeof *items) : NULL;
    if (!items) {
        buffer_release(&word);
        list->failed = true;
        return "";
    }
    items[list->count++] = copy;
    items[list->count] = NULL;
    list->items = items;
    return copy;
}

void string_list_split(struct string_list *list, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, " ");
        string_list_add(list, "%.*s", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

bool string_list_contains(const struct string_list *list, const char *word)
{
    for (size_t index = 0; index < list->count; index++) {
        if (strcmp(list->items[index], word) == 0) {
            return true;
        }
    }
    return false;
}
