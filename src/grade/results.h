/* A gradebook as text. Students who are still waiting get no row and no feedback. */
#ifndef THINICE_GRADE_RESULTS_H
#define THINICE_GRADE_RESULTS_H

#include "grade/gradebook.h"
#include "puzzles/export/files/package.h"

/* Adds marks.csv, index.html and the feedback. */
void package_results(struct package *package, const struct gradebook *book);

/* The table for a terminal. */
void write_marks_table(struct buffer *out, const struct gradebook *book);

#endif
