/* Finds where a source opens a file, in code that a judge would compile. */
#ifndef THINICE_TESTER_CLUES_FILE_USE_H
#define THINICE_TESTER_CLUES_FILE_USE_H

#include "source/source.h"

/* The line of the first call of each kind, or 0. Whether it is ever reached is not known. */
struct file_uses {
    int reading, writing;
};

struct file_uses find_file_uses(const struct source *source);

/* Whether this line is in no `if`, `try` or the like. */
bool is_unconditional(const struct source *source, int line);

#endif
