/* Someone's source, and the copy of it that is repaired and built. No repair changes the number of
 * a line. */
#ifndef THINICE_SOURCE_SOURCE_H
#define THINICE_SOURCE_SOURCE_H

#include "source/outline.h"

/* Adds GBK text as UTF-8. The table for that is the system's, so it is handed in. */
typedef void gbk_decoder(struct buffer *out, const char *bytes, size_t size);

/* All zeros is an empty one. */
struct source {
    const char *name; /* as the user gave it */
    enum language language;
    gbk_decoder *decode_gbk; /* may be NULL */

    struct buffer saved;   /* the bytes of the file */
    struct buffer written; /* the user's own text as UTF-8, for quoting */
    struct buffer text;    /* of the copy */
    struct buffer copy;    /* its file name, which compilers and runtimes mention */

    struct buffer repairs;  /* sentences on what was changed in the copy */
    struct buffer notes;    /* a line on each other thing that was forgiven */
    struct buffer messages; /* the compiler's errors, or else its warnings */
};

/* Fills a source whose first three members are set, from the bytes of its file. */
void source_load(struct source *source, const char *bytes, size_t size);

void source_release(struct source *source);

void source_add_repair(struct source *source, const char *format, ...) PRINTF_LIKE(2, 3);
void source_add_note(struct source *source, const char *format, ...) PRINTF_LIKE(2, 3);

/* What a fix is made in: the user's own bytes, or the copy where those cannot be compiled. */
const struct buffer *source_to_mend(const struct source *source);

/* Adds text from the source or its program as UTF-8. What is not UTF-8 already is taken for GBK,
 * which is what Chinese Windows saves. */
void source_decode(const struct source *source, struct buffer *out, const char *bytes, size_t size);

/* Turns the copy into UTF-8 in that way. */
void source_recode(struct source *source);

#endif
