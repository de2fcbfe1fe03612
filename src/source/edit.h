/* One pass of replacements over a text, from its start to its end. */
#ifndef THINICE_SOURCE_EDIT_H
#define THINICE_SOURCE_EDIT_H

#include "source/outline.h"

struct text_edit {
    struct buffer *text;   /* stays as it is until the end */
    struct buffer outline; /* of that text */
    struct buffer result;
    size_t copied;  /* bytes of the text that the result accounts for */
    int first_line; /* of the first replacement, or 0 */
};

/* Returns the start of the outline. LANGUAGE_COMMAND makes that a plain copy of the text. */
const char *edit_begin(struct text_edit *edit, struct buffer *text, enum language language);

/* What the text holds at this place in the outline. */
const char *edit_original(const struct text_edit *edit, const char *place);

/* Replaces `length` bytes at a place in the outline, but keeps any line ends among them. A place
 * before the end of the last replacement is ignored. */
void edit_replace(struct text_edit *edit, const char *place, size_t length, const char *with);

/* Stores the result in the text. Returns the line of the first replacement, or 0 if none was made.
 */
int edit_end(struct text_edit *edit);

#endif
