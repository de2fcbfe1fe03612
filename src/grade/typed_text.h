/* Programs that were typed or pasted into a web page or a text file. */
#ifndef THINICE_GRADE_TYPED_TEXT_H
#define THINICE_GRADE_TYPED_TEXT_H

#include "source/language.h"

/* Adds the text that a page of HTML shows, or only that in its <pre> elements. */
void write_page_text(struct buffer *out, const char *html, bool only_preformatted);

/* Stores the whole program that a text holds, without the words before and after it, and returns
 * its language. Returns LANGUAGE_COMMAND if there is none. */
enum language find_typed_program(struct buffer *program, const struct buffer *text);

#endif
