#include "puzzles/export/files/markup.h"

#include <string.h>

void write_markup_text(struct buffer *out, const char *text)
{
    static const char SPECIAL[] = "&<>\"'";
    static const char *const ENTITIES[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    while (*text) {
        size_t plain = strcspn(text, SPECIAL);
        buffer_add(out, text, plain);
        text += plain;
        if (*text) {
            buffer_add_text(out, ENTITIES[strchr(SPECIAL, *text++) - SPECIAL]);
        }
    }
}
