/* A class as the files of its folder of results. Students who are still waiting are left out. */
#ifndef THINICE_GRADE_RESULTS_H
#define THINICE_GRADE_RESULTS_H

#include "grade/cohort.h"

/* Adds marks.csv, index.html, feedback/ and sources/. */
void package_results(struct package *package, const struct cohort *cohort);

/* Adds the feedback of the students who came from Moodle, under the names that its importer takes.
 */
void package_moodle_feedback(struct package *package, const struct cohort *cohort);

/* The table for a terminal. */
void write_marks_table(struct buffer *out, const struct cohort *cohort);

#endif
