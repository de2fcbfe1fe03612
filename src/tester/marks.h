/* Partial credit: a mark for each given file. */
#ifndef THINICE_TESTER_MARKS_H
#define THINICE_TESTER_MARKS_H

#include "tester/assessment.h"

/* Fills `marks` and `files_passed`, and counts the files in the findings. Nothing that the program
 * printed is kept. */
void mark_files(struct assessment *assessment);

/* Whether showing this input would give away a given file, or a board of one that is too large to
 * be a coincidence. */
bool reveals_given_file(const struct exam *exam, struct batch shown);

#endif
