/* Writing cases, answers, characters and JSON strings. */
#ifndef THINICE_TEXT_WRITE_H
#define THINICE_TEXT_WRITE_H

#include "core/buffer.h"
#include "thinice.h"

/* The case in the judge's exact layout. */
void write_case(struct buffer *out, const thinice_board *board);

/* The line that ends an input file. */
void write_terminator(struct buffer *out, thinice_puzzle puzzle);

/* The judge's line for a result, or UNKNOWN, without a newline. */
void write_answer(struct buffer *out, thinice_puzzle puzzle, thinice_status status, long moves);

void write_utf8(struct buffer *out, int32_t character);

/* Any bytes as a quoted JSON string. Bytes that are not UTF-8 become U+FFFD. */
void write_json_string(struct buffer *out, const char *bytes, size_t size);
void write_json_text(struct buffer *out, const char *text);

/* Adds a comma, the key and the text. If the text ran out of memory, so has `out`. */
void write_json_member(struct buffer *out, const char *key, const struct buffer *text);

/* Any bytes as text that is safe on a terminal: control characters, the newline and those that
 * reverse text among them, and bytes that are not UTF-8 become escapes such as \x1b. */
void write_printable(struct buffer *out, const char *bytes, size_t size);

#endif
