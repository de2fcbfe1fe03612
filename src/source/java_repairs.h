/* The names that a Java source gives itself, and repairs to what javac refuses in it. */
#ifndef THINICE_SOURCE_JAVA_REPAIRS_H
#define THINICE_SOURCE_JAVA_REPAIRS_H

#include "source/source.h"

/* Stores the name that its file must have, and the full name of the class, interface, enum or
 * record that holds `main`. */
void java_names(const struct buffer *text, struct buffer *file, struct buffer *main_class);

/* Mends several public classes in one file, imports that an editor added and this system lacks, and
 * the commonest imports left out. Returns whether javac's `messages` called for any. */
bool repair_java(struct source *source, const char *messages);

#endif
