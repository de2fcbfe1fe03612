/* Someone's source, and the copy of it that is repaired and built. No repair changes the number of
 * a line. */
#ifndef THINICE_SOURCE_SOURCE_H
#define THINICE_SOURCE_SOURCE_H

#include "source/encoding.h"
#include "source/outline.h"

/* All zeros is an empty one. */
struct source {
    const char *name; /* as the user gave it */
    enum language language;
    gbk_converter *convert_gbk; /* may be NULL */

    enum saved_as saved_as;
    struct buffer written; /* the user's own text, for quoting */
    struct buffer text;    /* of the copy */
    struct buffer copy;    /* its file name, which compilers and runtimes mention */

    struct buffer repairs;  /* sentences on what was changed in the copy */
    struct buffer notes;    /* a line on each other thing that was forgiven */
    struct buffer messages; /* the compiler's errors, or else its warnings */
};

/* From the file's ending; LANGUAGE_COMMAND if that names none. */
enum language language_of(const char *path);

/* From the words of a text that has no name; LANGUAGE_COMMAND if it looks like none. */
enum language language_of_text(const struct buffer *text);

/* Fills a source whose first three members are set, from the bytes of its file. This is the one
 * place where they are decoded. */
void source_load(struct source *source, const char *bytes, size_t size);

void source_release(struct source *source);

void source_add_repair(struct source *source, const char *format, ...) PRINTF_LIKE(2, 3);
void source_add_note(struct source *source, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a mended text in the encoding that the user's file has, so that saving it changes only the
 * mended lines. */
void source_encode(const struct source *source, struct buffer *out, const struct buffer *text);

/* Adds what the source's compiler or program printed, as UTF-8. */
void source_decode(const struct source *source, struct buffer *out, const char *bytes, size_t size);

#endif
