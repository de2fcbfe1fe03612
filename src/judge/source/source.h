/* Looking into source text, and mending what editors and web pages do to it. No edit here changes
 * the number of a line. */
#ifndef THINICE_JUDGE_SOURCE_SOURCE_H
#define THINICE_JUDGE_SOURCE_SOURCE_H

#include "core/buffer.h"

enum language { LANGUAGE_COMMAND, LANGUAGE_C, LANGUAGE_CPP, LANGUAGE_PYTHON, LANGUAGE_JAVA };

/* From the file's ending; LANGUAGE_COMMAND if that names none. */
enum language language_of(const char *path);

/* Stores a copy of the text in which comments, strings and characters are blanks. */
void source_outline(struct buffer *outline, const struct buffer *text, enum language language);

/* The first place at or after `from` where the word stands whole in an outline, or NULL. */
const char *outline_find(const struct buffer *outline, const char *from, const char *word);

/* Likewise, where `second` is the next word after `first`. */
const char *outline_find_pair(const struct buffer *outline, const char *first, const char *second);

/* The length of the identifier that begins here. */
size_t word_length(const char *text);

int line_of(const struct buffer *text, const char *place);

/* Mends what can never compile: UTF-16, curly quotes, full-width punctuation, odd spaces, C++'s
 * `void main`, and headers that only Windows has. Adds a sentence for each kind to `repairs`, and
 * returns whether there were any. */
bool source_repair(struct buffer *text, enum language language, struct buffer *repairs);

/* Puts an underscore after the word wherever it is the program's own name for something. */
void source_rename(struct buffer *text, const char *word);

#endif
