/* What one file of a program takes from other files, and what it offers them. */
#ifndef THINICE_RUN_LINKAGE_H
#define THINICE_RUN_LINKAGE_H

#include "core/string_list.h"
#include "source/outline.h"

/* All zeros is an empty one. */
struct linkage {
    struct buffer outline;
    struct string_list definitions; /* of the functions or classes that other files can use */
    struct string_list variables;   /* the globals that it defines */
    struct string_list externs;     /* the globals that it expects another file to define */
};

/* Adds what the text defines and mentions to what the linkage holds. */
void linkage_add(struct linkage *linkage, const struct buffer *text, enum language language);

void linkage_release(struct linkage *linkage);

/* Whether the file defines something that the program mentions and does not define. */
bool linkage_supplies(const struct linkage *file, const struct linkage *program);

/* Whether both define one function or class. */
bool linkage_clashes(const struct linkage *file, const struct linkage *program);

/* Whether the file's name is that of a header of C or C++. */
bool is_header(const char *path);

/* Whether a program can start in this text: it has a `main`, or it is a script that asks whether it
 * is the main one. */
bool has_main(const struct buffer *text, enum language language);

/* Adds the relative paths that the text's includes or imports may mean. For C and C++ they are as
 * written. For Python they are modules' files, and begin with a dot if the import does. For Java
 * they are packages' folders. */
void list_imports(struct string_list *paths, const struct buffer *text, enum language language);

#endif
