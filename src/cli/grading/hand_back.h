/* The gradebook that a teacher gives, and all that `grade` writes and prints at its end. Each call
 * returns an exit code, and has reported the cause of any but EXIT_DONE. */
#ifndef THINICE_CLI_GRADING_HAND_BACK_H
#define THINICE_CLI_GRADING_HAND_BACK_H

#include "grade/gradebook.h"

/* `column` may be NULL. */
int gradebook_load(struct gradebook *book, const char *path, const char *column);

/* Adds the results to the package, writes that as the folder, and prints the table. The gradebook
 * may be NULL. Returns EXIT_UNKNOWN if all is written but some student has no score. */
int hand_back(struct cohort *cohort, const struct gradebook *book, struct package *package,
              const char *folder);

#endif
