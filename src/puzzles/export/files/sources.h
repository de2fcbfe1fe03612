/* The programs of a package, each as one file of C89 that is set to the problem's limits. */
#ifndef THINICE_PUZZLES_EXPORT_FILES_SOURCES_H
#define THINICE_PUZZLES_EXPORT_FILES_SOURCES_H

#include "board/problem.h"
#include "core/buffer.h"
#include "puzzles/mistakes/mistakes.h"

void write_validator_source(struct buffer *out, const struct problem *problem);
void write_accepted_source(struct buffer *out, const struct problem *problem);
void write_rejected_source(struct buffer *out, const struct problem *problem, enum mistake mistake);

#endif
