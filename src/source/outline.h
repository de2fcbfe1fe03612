/* Where comments, strings and words begin and end, for the lexer and for the repairs. A repair
 * works on an outline, which is the text with its comments and strings blanked, because the text
 * that it mends may be too damaged to parse. */
#ifndef THINICE_SOURCE_OUTLINE_H
#define THINICE_SOURCE_OUTLINE_H

#include "source/language.h"

#include <string.h>

/* The bytes of the line end that begins here: 0, 1, or 2 for CRLF. */
int line_end_size(const char *at);

/* The length of the comment that begins here, or 0. */
size_t comment_length(const char *text, enum language language);

/* The length of the comment, string or character that begins here, or 0. */
size_t inert_length(const char *text, enum language language);

/* Stores a copy of the text in which comments, strings and characters are blanks. */
void source_outline(struct buffer *outline, const struct buffer *text, enum language language);

/* The first place at or after `from` where the word stands whole in an outline, or NULL. */
const char *outline_find(const struct buffer *outline, const char *from, const char *word);

/* How many of the words, which have single blanks between them, stand whole in an outline. */
int outline_count(const struct buffer *outline, const char *words);

/* Whether the word stands there with one of the characters `followers` next, blanks aside. */
bool outline_has(const struct buffer *outline, const char *word, const char *followers);

/* The last character before `place` that is not blank, or NULL. */
const char *outline_before(const struct buffer *outline, const char *place);

/* The bracket that closes the one at `open`, or the end of the text. */
const char *closing_bracket(const char *open);

bool is_word_letter(char letter);

/* The length of the identifier or number that begins here. */
size_t word_length(const char *text);

/* Past that word, or else past one character. */
const char *next_token(const char *text);

/* Whether these bytes are one of `words`, which have single blanks between them. */
bool is_in_words(const char *text, size_t size, const char *words);

/* The same for the word that begins here. */
bool is_one_of(const char *text, const char *words);

int line_of(const struct buffer *text, const char *place);

/* The start of a line, counted from 1; the end of the text if there are fewer. */
const char *line_start(const struct buffer *text, int line);

/* The start of the line after the one that `text` is in, or the end of the text. */
static inline const char *next_line_start(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

static inline const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

/* As skip_blanks, but never past the end of the line. */
static inline const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t\r");
}

static inline bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

#endif
