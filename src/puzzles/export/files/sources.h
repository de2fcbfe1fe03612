/* The programs of a package, each as one file that is set to the problem's limits. They are
 * C89, except that the fast one is C99. */
#ifndef THINICE_PUZZLES_EXPORT_FILES_SOURCES_H
#define THINICE_PUZZLES_EXPORT_FILES_SOURCES_H

#include "board/problem.h"
#include "core/buffer.h"
#include "puzzles/mistakes/mistakes.h"

void write_validator_source(struct buffer *out, const struct problem *problem);
void write_accepted_source(struct buffer *out, const struct problem *problem);
void write_fast_source(struct buffer *out, const struct problem *problem);
void write_rejected_source(struct buffer *out, const struct problem *problem, enum mistake mistake);

#endif
