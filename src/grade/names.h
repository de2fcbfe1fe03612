/* The names of students and of their files. A call that takes an `owner` adds its result to that
 * list, and gives "" if memory ran out. */
#ifndef THINICE_GRADE_NAMES_H
#define THINICE_GRADE_NAMES_H

#include "core/buffer.h"
#include "core/string_list.h"

#define DIGITS "0123456789"

/* Whether these bytes are one of `names`, which have bars between them, in either case. */
bool is_named(const char *text, size_t size, const char *names);

bool same_but_for_case(const char *a, const char *b, size_t size);

/* What follows the last '/'. */
const char *last_part(const char *path);

/* From the last part's last dot on, as in ".cpp"; "" if it has none. */
const char *ending_of(const char *path);

const char *add_trimmed(struct string_list *owner, const char *text, size_t size,
                        const char *unwanted);
const char *add_printable(struct string_list *owner, const char *text, size_t size);

/* Returns whether the list lacked the word. */
bool add_if_new(struct string_list *list, const char *word);

/* Adds printable text as the name of one file or folder, which is short enough for any system and
 * is never "." or "..". */
void write_file_name(struct buffer *out, const char *text, size_t size);

enum file_kind {
    KIND_SOURCE, /* main.cpp.txt too */
    KIND_HEADER,
    KIND_TEXT, /* which may hold a program */
    KIND_ARCHIVE,
    KIND_FOREIGN,  /* a source in a language that we cannot build */
    KIND_CODELESS, /* a built program, test data or an editor's settings */
    KIND_OTHER     /* a report, a picture or anything else that we cannot read */
};

enum file_kind kind_by_name(const char *path);

/* The size of the path without its ending, or without both endings of main.cpp.txt or a.tar.gz. */
size_t stem_size(const char *path);

/* Whether some part of the path is the work of a system or a tool, as __MACOSX is. */
bool is_clutter(const char *path);

#endif
